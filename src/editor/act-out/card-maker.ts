import { addActedCards } from '../../scene/commands/acted.ts';
import { inScene } from '../../scene/commands/story.ts';
import { withoutParts } from '../../scene/game/parts.ts';
import { figureIn, propIn, thingsInAction } from '../../scene/lookup.ts';
import type { ActedRow, Performance } from '../../scene/performance.ts';
import type { Id, Scene, Story } from '../../scene/types.ts';
import { cardsOf } from '../../sim/timeline/cards-of.ts';
import type { Draft } from '../../state/draft.ts';
import { Emitter } from '../../state/emitter.ts';
import { batch, derived, effect, tracked, untracked } from '../../state/signals.ts';
import type { PerformanceState } from '../drafts/states.ts';
import type { ActOutHost } from './host.ts';

type Acted = Draft<PerformanceState>;
/** A performance, and the story that it is the next step of. */
interface Step {
  readonly draft: Acted;
  readonly story: Story;
}

const castOf = ({ inputs, lines }: Performance, scene: Scene): Id[] =>
  [...new Set([...inputs, ...lines].map(({ id }) => id))].filter((id) => figureIn(scene, id));

/**
 * Makes cards of each performance that is put by. That takes the worker a moment, in which the
 * performance is a step for Undo and Redo that the story does not have yet.
 */
export class CardMaker {
  /** Sent with the scene as it was without the cards, and the first figure that got any. */
  readonly added = new Emitter<{ readonly before: Scene; readonly id?: Id }>();
  /** Those that the story had no room for. */
  @tracked private refused: readonly Acted[] = [];
  @tracked private coming?: Step;
  @tracked private undone?: Step;

  constructor(private readonly editor: ActOutHost) {
    effect(() => {
      const { due: draft } = this;
      untracked(() => {
        this.coming = draft && { draft, story: editor.document.story };
        if (this.coming) void this.make(this.coming);
      });
    });
    editor.document.edited.listen(() => (this.undone = undefined));
  }

  get isBusy(): boolean {
    return this.due !== undefined;
  }

  @derived get canUndo(): boolean {
    return this.coming?.story === this.editor.document.story;
  }

  @derived get canRedo(): boolean {
    return this.undone?.story === this.editor.document.story;
  }

  undo(): void {
    batch(() => {
      this.undone = this.coming;
      if (this.undone) this.editor.drafts.forget(this.undone.draft);
    });
  }

  redo(): void {
    const { drafts } = this.editor;
    batch(() => {
      if (this.undone) drafts.resume(this.undone.draft);
      drafts.settle();
      this.undone = undefined;
    });
  }

  /** Opens again one that there was no room for in the scene on stage, so that it can be shortened. */
  resumeRefused(): Acted | undefined {
    const { drafts } = this.editor;
    const draft = drafts.here('performance').find((each) => this.refused.includes(each));
    this.refused = this.refused.filter((each) => each !== draft);
    return draft && drafts.resume(draft);
  }

  /** One whose scene or whole cast was removed waits, since Undo may bring them back. */
  @derived private get due(): Acted | undefined {
    if (!this.editor.simulator) return undefined;
    return this.editor.drafts.putByOf('performance').find((draft) => {
      const scene = this.sceneOf(draft);
      const hasCast = scene && castOf(draft.state.performance, scene).length > 0;
      return hasCast && !this.refused.includes(draft);
    });
  }

  private sceneOf({ state }: Acted): Scene | undefined {
    return this.editor.document.story.scenes.find(({ key }) => key === state.sceneKey);
  }

  private async make(step: Step): Promise<void> {
    const { draft } = step;
    const [scene, jobs] = [this.sceneOf(draft), this.editor.simulator?.jobs];
    if (!scene || !jobs) return;
    const { performance } = draft.state;
    // A page that closes may have stored a line and not its voice.
    const lines = performance.lines.filter((line) => line.recording in this.editor.document.voices);
    const rows = await cardsOf(jobs, withoutParts(scene), { ...performance, lines });
    if (this.coming === step) this.add(draft, scene, rows);
  }

  /** An edit made meanwhile counts as made afterwards: what it removed takes its cards along. */
  private add(draft: Acted, actedIn: Scene, made: readonly ActedRow[]): void {
    const { document, drafts } = this.editor;
    const before = this.sceneOf(draft);
    if (!before) return;
    const cast = castOf(draft.state.performance, before);
    const stays = (id: Id) =>
      figureIn(actedIn, id)
        ? figureIn(before, id) !== undefined
        : propIn(before, id)?.kind === propIn(actedIn, id)?.kind;
    const rows = made
      .filter(({ id }) => cast.includes(id))
      .map(({ id, cards }) => ({ id, cards: cards.filter((c) => thingsInAction(c).every(stays)) }));
    batch(() => {
      const index = document.story.scenes.indexOf(before);
      if (document.applyToStory(inScene(index, addActedCards(rows))))
        return void (this.refused = [...this.refused, draft]);
      drafts.forget(draft);
      this.added.send({ before, id: rows.find(({ cards }) => cards.length > 0)?.id });
    });
  }
}
