import { msg } from '../../i18n/words.ts';
import { scriptOf } from '../../scene/script/script.ts';
import type { Id, Scene, Stickman } from '../../scene/types.ts';
import { Emitter } from '../../state/emitter.ts';
import { batch, derived, tracked, watch } from '../../state/signals.ts';
import type { PerformanceState } from '../drafts/states.ts';
import { CardMaker } from './card-maker.ts';
import type { ActOutHost, Listen } from './host.ts';
import { LivePerformance } from './live.ts';
import { whyNotLed } from './turns.ts';

const NOTHING_YET = { inputs: [], lines: [], ticks: 0 };

/**
 * Act it out. However a performance ends, its draft is put by, since making cards of it takes the
 * worker a moment. Every one that is put by then becomes cards, so a reload is no special case.
 */
export class ActOut {
  @tracked live?: LivePerformance;
  /** Sent with the number of cards that a performance came to, which may be none. */
  readonly ended = new Emitter<number>();
  readonly cards: CardMaker;
  @tracked private made?: { readonly scene: Scene; readonly cardIds: ReadonlySet<Id> };
  /** The scene as the last performance left it, and who was acted. */
  private lastActed?: { readonly scene: Scene; readonly id?: Id };

  constructor(
    private readonly editor: ActOutHost,
    private readonly listen: Listen,
  ) {
    this.cards = new CardMaker(editor);
    this.cards.added.listen(({ before, id }) => {
      if (before.key === editor.scene.key) this.show(before, id);
    });
    watch(
      () => editor.playback,
      () => (this.made = undefined),
    );
  }

  /** The cards of the last performance, until they are played or anything is changed. */
  @derived get freshCards(): ReadonlySet<Id> | undefined {
    return this.made?.scene === this.editor.scene ? this.made.cardIds : undefined;
  }

  begin(): void {
    const { editor } = this;
    const { direct, drafts, simulator } = editor;
    if (this.live || this.cards.isBusy || editor.playback) return;
    batch(() => {
      direct.closeAll();
      const figure = this.nextToAct();
      if (!figure || !simulator) return;
      const why = whyNotLed(editor, figure);
      if (why) return editor.document.notices.send({ kind: 'refused', why });
      const draft =
        this.cards.resumeRefused() ??
        drafts.begin<PerformanceState>({
          kind: 'performance',
          sceneKey: editor.scene.key,
          performance: NOTHING_YET,
        });
      const options = { jobs: simulator.jobs, listen: this.listen, figureId: figure.id };
      this.putOnStage(new LivePerformance(editor, draft, options));
    });
  }

  done(): void {
    const { live, editor } = this;
    if (!live) return;
    editor.errands.end(() => editor.drafts.settle());
    const why = () => msg('The story goes to another scene here.');
    if (live.hasLeftScene) editor.document.notices.send({ kind: 'refused', why });
    else if (!live.hasWork) this.ended.send(0);
  }

  /** The chosen figure; but straight after its performance, anyone who has no part yet. */
  private nextToAct(): Stickman | undefined {
    const { scene, direct } = this.editor;
    const isJustActed = this.lastActed?.scene === scene && this.lastActed.id === direct.figure?.id;
    const waiting = isJustActed
      ? scene.stickmen.find(({ queue, hidden }) => queue.length === 0 && !hidden)
      : undefined;
    return waiting ?? direct.figure;
  }

  private putOnStage(live: LivePerformance): void {
    const { editor } = this;
    const { camera, scene } = editor;
    const viewBefore = camera.view;
    const stopWatching = watch(
      () => live.secondsLeft === 0 || live.hasLeftScene || editor.scene !== scene,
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

  private show(before: Scene, id: Id | undefined): void {
    const { scene, direct, drafts, errands, playback } = this.editor;
    const cardIds = new Set(
      [...scriptOf(scene).keys()].filter((each) => !scriptOf(before).has(each)),
    );
    this.ended.send(cardIds.size);
    if (id === undefined) return;
    this.lastActed = { scene, id };
    if (!drafts.open && !errands.current) direct.chooseRow(id);
    if (playback) playback.restart();
    else this.made = { scene, cardIds };
  }
}
