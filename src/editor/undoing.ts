import { derived } from '../state/signals.ts';
import type { OpenDocument } from './document.ts';
import type { Errand } from './tool.ts';

type Steps = Pick<OpenDocument, 'canUndo' | 'canRedo' | 'undo' | 'redo'>;

interface UndoHost {
  readonly document: Steps;
  readonly errand: Errand | undefined;
  /** The draft that is open, and the same while it has anything in it. */
  readonly drafts: { readonly open?: Steps };
  readonly draftInHand: Steps | undefined;
  /** A performance's cards that are on their way are the last step. */
  readonly actOut?: { readonly cards: Steps };
  readonly gestures: { cancel(): void };
  /** Takes a step outside any draft. */
  stepInHistory(step: () => void): void;
}

/** Decides whose step Undo and Redo take: a draft's, a performance's or the story's. */
export class Undoing {
  constructor(private readonly host: UndoHost) {}

  @derived get canUndo(): boolean {
    const { errand, draftInHand: draft } = this.host;
    if (draft) return draft.canUndo && (!errand || errand.canUndo === true);
    return this.historyThat('canUndo').canUndo;
  }

  @derived get canRedo(): boolean {
    const { errand, drafts, draftInHand } = this.host;
    if (!draftInHand && !drafts.open?.canRedo) return this.historyThat('canRedo').canRedo;
    return drafts.open?.canRedo === true && (!errand || errand.canUndo !== undefined);
  }

  /** Inside a draft, Undo takes back the draft's last step, and never reaches past its first. */
  undo(): void {
    const { host } = this;
    host.gestures.cancel();
    if (!this.canUndo) return;
    if (host.draftInHand) host.draftInHand.undo();
    else host.stepInHistory(() => this.historyThat('canUndo').undo());
  }

  redo(): void {
    const { host } = this;
    host.gestures.cancel();
    if (!this.canRedo) return;
    if (host.drafts.open?.canRedo) host.drafts.open.redo();
    else host.stepInHistory(() => this.historyThat('canRedo').redo());
  }

  private historyThat(can: 'canUndo' | 'canRedo'): Steps {
    const { actOut, document } = this.host;
    return actOut?.cards[can] ? actOut.cards : document;
  }
}
