import type { PaintRequest } from '../../editor/edit/paint-request.ts';
import type { Point } from '../../maths/point.ts';
import type { Paper } from '../../paint/paper.ts';
import { isBlank } from '../../paint/painting.ts';
import type { Picture } from '../../scene/pictures.ts';
import type { Stickman } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import type { Origin, PaintDraft, Screen } from './paint-draft.ts';

/** The painting that is open, and how far it has come. */
export class Easel {
  @tracked screen: Screen = 'paper';
  @tracked showsCamera = false;
  /** The paper as one picture, on every screen after its own. */
  @tracked sheet?: Picture;
  /** Drawn on the stage, and not yet on the paper. */
  @tracked lines: readonly (readonly Point[])[] = [];
  /** The figure on stage whose drawing or face this is. */
  figure?: Stickman;
  /** The figure maker waits for this face. A reload forgets it, and "What is it?" is then asked. */
  forMaker?: Extract<PaintRequest, { kind: 'face' }>;
  /** Aborted when it is put by, for the screens that show themselves. */
  readonly inHand = new AbortController();

  constructor(
    readonly paper: Paper,
    readonly origin: Origin,
    readonly shelfId: string,
    /** It came with something that is kept nowhere else. */
    private readonly cameWithWork: boolean,
  ) {}

  get holdsWork(): boolean {
    return (this.cameWithWork || this.paper.canUndo) && !isBlank(this.paper.painting);
  }

  async turn(): Promise<void> {
    await this.paper.turn();
    this.sheet = await this.paper.flatten();
  }

  /** Nothing while there is no work in it. */
  get draft(): PaintDraft | undefined {
    const { paper, origin, screen } = this;
    return this.holdsWork ? { painting: paper.painting, origin, screen } : undefined;
  }
}
