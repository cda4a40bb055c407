import type { Point } from '../../maths/point.ts';
import { MOVE_STYLES, type MoveStyle } from '../../scene/choices.ts';
import { addAction } from '../../scene/commands/queue.ts';
import type { Stickman } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import { pickPlace, placeOverlays } from '../errands/pick-place.ts';
import type { EditorParts } from '../parts.ts';
import type { Tool } from '../tool.ts';
import { stopsOf } from '../waypoints.ts';

/** Move To in three taps: the place, the style and Add. Nothing is added or remembered before Add. */
export class QuickMove {
  @tracked target?: Point;
  @tracked style: MoveStyle;
  private closed = false;

  constructor(
    private readonly parts: EditorParts,
    private readonly figure: Stickman,
    style: MoveStyle,
    /** Told the style, if a move was added. */
    private readonly close: (added?: MoveStyle) => void,
  ) {
    this.style = style;
  }

  /** While the panel is open, the stage only shows the place and waits for a tap outside. */
  readonly tool: Tool = {
    tap: () => {
      this.cancel();
    },
    overlays: () =>
      this.target
        ? placeOverlays(
            this.parts.document.scene,
            { at: this.target, allowed: true },
            this.question,
          )
        : [],
  };

  private get question() {
    return { figure: this.figure, from: stopsOf(this.figure).at(-1) };
  }

  begin(): void {
    const errand = pickPlace(this.parts, {
      ...this.question,
      hint: MOVE_STYLES[this.style].hint,
      chosen: (target) => (this.target = target),
      cancelled: () => this.cancel(),
    });
    this.parts.errands.start(errand);
  }

  setStyle(style: MoveStyle): void {
    this.style = style;
  }

  add(): void {
    const { target, style } = this;
    if (this.closed || !target) return;
    this.closed = true;
    this.close(style);
    this.parts.document.apply(addAction(this.figure.id, { id: 0, type: 'move_to', target, style }));
  }

  cancel(): void {
    this.closed = true;
    this.close();
  }
}
