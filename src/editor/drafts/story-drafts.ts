import type { Story } from '../../scene/types.ts';
import type { Draft } from '../../state/draft.ts';
import { Drafts, type KeptDrafts } from '../../state/drafts.ts';
import { batch } from '../../state/signals.ts';
import type { OpenDocument } from '../document.ts';
import type { DRAFT_RULES } from './rules.ts';
import type { StoryDraft } from './states.ts';
import { sameData } from '../../state/same-data.ts';

/** The drafts of the open story. */
export class StoryDrafts extends Drafts<StoryDraft> {
  /** Without them a draft is only put by, as it is. */
  rules?: typeof DRAFT_RULES;

  constructor(private readonly document: OpenDocument) {
    super((state) => this.rules?.commit(document, state) ?? false);
    document.edited.listen((before) => this.letGoOfReusedIds(before));
  }

  /** Those of a kind that are put by in the scene on stage. */
  here<Kind extends StoryDraft['kind']>(kind: Kind) {
    return this.putByOf(kind).filter(({ state }) => state.sceneKey === this.document.scene.key);
  }

  /** Opens one that was put by, and says whether its subject is still there. */
  carryOn(draft: Draft<StoryDraft>): boolean {
    const fitted = this.waiting.includes(draft) && this.refitted(draft.state);
    if (!fitted) return false;
    batch(() => {
      this.forget(draft);
      // Its earlier steps may name what has gone since, so its undo begins afresh.
      this.begin(fitted);
    });
    return true;
  }

  override restore({ open, putBy }: KeptDrafts<StoryDraft>): void {
    super.restore({
      open: open && this.refitted(open),
      putBy: putBy.flatMap((state) => this.refitted(state) ?? []),
    });
  }

  /** Takes each key of a title, a name or a sign. */
  type(text: string, thingId?: number, namesProp?: boolean): void {
    const open = this.openOf('text');
    const sceneKey = this.document.scene.key;
    const state = { kind: 'text', sceneKey, thingId, namesProp, text } as const;
    if (open && open.state.thingId === thingId && open.state.namesProp === namesProp)
      open.change(state, 'typing');
    else this.begin(state);
  }

  /** A draft goes on naming what was removed, since Undo may bring it back, until its id is another's. */
  private letGoOfReusedIds(before: Story): void {
    for (const draft of this.waiting) {
      const fitted = this.refitted(draft.state, before);
      if (sameData(fitted, this.refitted(draft.state))) continue;
      if (fitted) draft.change(fitted);
      else this.forget(draft);
    }
  }

  private refitted(state: StoryDraft, story = this.document.story): StoryDraft | undefined {
    const scene = story.scenes.find(({ key }) => key === state.sceneKey);
    return scene && (this.rules ? this.rules.refit(state, { story, scene }) : state);
  }
}
