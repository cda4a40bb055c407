import { msg } from '../../i18n/words.ts';
import { addActedCards } from '../../scene/commands/acted.ts';
import { inScene } from '../../scene/commands/story.ts';
import { withoutParts } from '../../scene/game/parts.ts';
import { scriptOf } from '../../scene/script/script.ts';
import type { Id, Scene, Stickman } from '../../scene/types.ts';
import { cardsOf } from '../../sim/timeline/cards-of.ts';
import type { Draft } from '../../state/draft.ts';
import { Emitter } from '../../state/emitter.ts';
import { batch, derived, effect, tracked, untracked, watch } from '../../state/signals.ts';
import type { PerformanceState } from '../drafts/states.ts';
import type { ActOutHost, Listen } from './host.ts';
import { cannotBeLed, LivePerformance } from './live.ts';
import { freeAt } from './turns.ts';

const NOTHING_YET = { inputs: [], lines: [], ticks: 0 };

/**
 * Act it out. However a performance ends, its draft is put by, since making cards of it takes the
 * worker a moment. Every one that is put by then becomes cards, so a reload is no special case.
 */
export class ActOut {
  @tracked live?: LivePerformance;
  /** Sent with the number of cards that a performance came to, which may be none. */
  readonly ended = new Emitter<number>();
  @tracked private making?: Promise<void>;
  @tracked private made?: { readonly scene: Scene; readonly cardIds: ReadonlySet<Id> };
  /** The scene as the last performance left it, and who was acted. */
  private lastActed?: { readonly scene: Scene; readonly id?: Id };
  /** Those that the story had no room for. They open again at the next Act it out. */
  private readonly refused = new WeakSet<Draft<PerformanceState>>();

  constructor(
    private readonly editor: ActOutHost,
    private readonly listen: Listen,
  ) {
    effect(() => {
      const due = editor.drafts.putByOf('performance').find((draft) => !this.refused.has(draft));
      if (due && editor.simulator && !this.making)
        this.making = untracked(() => this.makeCards(due)).finally(() => (this.making = undefined));
    });
    watch(
      () => editor.playback,
      () => (this.made = undefined),
    );
  }

  get isMakingCards(): boolean {
    return this.making !== undefined;
  }

  /** The cards of the last performance, until they are played or anything is changed. */
  @derived get freshCards(): ReadonlySet<Id> | undefined {
    return this.made?.scene === this.editor.scene ? this.made.cardIds : undefined;
  }

  begin(): void {
    const { editor } = this;
    const { direct, drafts, simulator } = editor;
    if (this.live ?? this.making ?? editor.playback) return;
    batch(() => {
      direct.closeAll();
      const figure = this.nextToAct();
      if (!figure || !simulator) return;
      if (freeAt(editor, figure) === undefined)
        return editor.document.notices.send({
          kind: 'refused',
          why: cannotBeLed(editor.scene, figure.id),
        });
      const [unfinished] = drafts.here('performance');
      const draft = unfinished
        ? drafts.resume(unfinished)
        : drafts.begin<PerformanceState>({
            kind: 'performance',
            sceneKey: editor.scene.key,
            performance: NOTHING_YET,
          });
      this.refused.delete(draft);
      const options = { jobs: simulator.jobs, listen: this.listen, figureId: figure.id };
      this.putOnStage(new LivePerformance(editor, draft, options));
    });
  }

  done(): void {
    const { live, editor } = this;
    if (!live) return;
    editor.errands.end(() => editor.drafts.settle());
    if (!live.hasWork) this.ended.send(0);
  }

  /** The chosen figure; but straight after its performance, anyone who has no part yet. */
  private nextToAct(): Stickman | undefined {
    const { scene, direct } = this.editor;
    const isJustActed = this.lastActed?.scene === scene && this.lastActed.id === direct.figure?.id;
    const waiting = isJustActed
      ? scene.stickmen.find(({ queue }) => queue.length === 0)
      : undefined;
    return waiting ?? direct.figure;
  }

  private putOnStage(live: LivePerformance): void {
    const { editor } = this;
    const { camera, scene } = editor;
    const viewBefore = camera.view;
    const stopWatching = watch(
      () => live.secondsLeft === 0 || editor.scene !== scene,
      () => this.done(),
    );
    this.live = live;
    editor.errands.start({
      live,
      canUndo: true,
      hint: () => msg('Lead with your finger!'),
      claim: (at) => live.claim(at),
      tap: (at) => live.claim(at).end(),
      overlays: () => live.overlays(),
      leave: () => {
        stopWatching();
        editor.gestures.cancel();
        live.close();
        this.live = undefined;
        camera.restore(viewBefore);
      },
      cancelled: () => editor.drafts.discard(),
    });
  }

  private async makeCards(draft: Draft<PerformanceState>): Promise<void> {
    const { editor } = this;
    const { document, drafts, simulator } = editor;
    const { sceneKey, performance } = draft.state;
    const sceneNow = () => document.story.scenes.find(({ key }) => key === sceneKey);
    const scene = sceneNow();
    if (!scene || !simulator) return void this.refused.add(draft);
    const rows = await cardsOf(simulator.jobs, withoutParts(scene), performance);
    // If it is still wanted it is made again, of the scene as that is now.
    if (scene !== sceneNow() || !drafts.putByOf('performance').includes(draft)) return;
    batch(() => {
      const index = document.story.scenes.indexOf(scene);
      if (document.applyToStory(inScene(index, addActedCards(rows))))
        return void this.refused.add(draft);
      drafts.forget(draft);
      if (editor.scene.key === sceneKey)
        this.show(scene, rows.find(({ cards }) => cards.length > 0)?.id);
    });
  }

  private show(before: Scene, id: Id | undefined): void {
    const { scene, direct, drafts, errands, playback } = this.editor;
    const cardIds = new Set(
      [...scriptOf(scene).keys()].filter((each) => !scriptOf(before).has(each)),
    );
    this.ended.send(cardIds.size);
    if (id === undefined) return;
    this.lastActed = { scene, id };
    if (!drafts.open && !errands.current) direct.chooseRow(id);
    // Play was pressed to see this very performance.
    if (playback) playback.restart();
    else this.made = { scene, cardIds };
  }
}
