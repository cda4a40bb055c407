import { distance, type Point } from '../../../src/maths/point.ts';
import type { Id } from '../../../src/scene/types.ts';
import { tracked } from '../../../src/state/signals.ts';
import { readingSign, sightOf, SIZES } from './geometry.ts';

/** px. A young finger slides this far in a tap. */
const SLOP = 14;
/** Within this of the board's edge, it scrolls by `SCROLL_STEP` on each frame. */
const EDGE = 28;
const SCROLL_STEP = 9;

/** Points are px along the line and down the rows. */
export interface Carried {
  readonly cardId: Id;
  readonly from: Point;
  readonly to: Point;
  /** The finger has left the script, and would drop nothing. */
  readonly isAway: boolean;
}

interface Press {
  readonly pointerId: number;
  readonly cardId: Id;
  readonly from: Point;
  readonly onScreen: Point;
  now: Point;
}

/** Follows one finger that carries a card over the board. */
export class CardDrag {
  @tracked carried?: Carried;
  /** The click that ends a drag is no tap. */
  hasMoved = false;
  private press?: Press;

  constructor(
    private readonly board: () => HTMLElement,
    private readonly drop: (carried: Carried) => void,
  ) {}

  /** With no id, the card stays and can only be tapped. */
  begin(event: PointerEvent, cardId?: Id): void {
    if (this.press) return;
    this.hasMoved = false;
    if (cardId === undefined || event.button !== 0) return;
    // Safari gives a pressed button no focus, so its own keys would not do.
    window.addEventListener('keydown', this.escape, true);
    const { pointerId, clientX: x, clientY: y } = event;
    const now = { x, y };
    this.press = { pointerId, cardId, from: this.onBoard(now), onScreen: now, now };
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(pointerId);
  }

  readonly move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const { press } = this;
    if (press?.pointerId !== pointerId) return;
    press.now = { x, y };
    if (this.hasMoved) this.carry(press);
    else if (distance(press.now, press.onScreen) > SLOP) {
      this.hasMoved = true;
      this.keepScrolling(press);
    }
  };

  readonly end = ({ pointerId, type }: PointerEvent): void => {
    if (this.press?.pointerId !== pointerId) return;
    const { carried } = this;
    if (carried && !carried.isAway && type === 'pointerup') this.drop(carried);
    this.cancel();
  };

  cancel(): void {
    this.press = this.carried = undefined;
    window.removeEventListener('keydown', this.escape, true);
  }

  private readonly escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.cancel();
  };

  private onBoard({ x, y }: Point): Point {
    const board = this.board();
    const [box, sight] = [board.getBoundingClientRect(), sightOf(board)];
    const along = readingSign() > 0 ? x - box.left : box.right - x;
    return { x: sight.from + along - SIZES.head, y: sight.top + y - box.top - SIZES.ruler };
  }

  private carry({ cardId, from, now }: Press): void {
    const isAway = now.y < this.board().getBoundingClientRect().top - SIZES.lane;
    this.carried = { cardId, from, to: this.onBoard(now), isAway };
  }

  private keepScrolling(press: Press): void {
    if (this.press !== press) return;
    const board = this.board();
    const [{ x, y }, sight] = [this.onBoard(press.now), sightOf(board)];
    const push = (at: number, start: number, end: number) =>
      SCROLL_STEP * (Number(at > end) - Number(at < start));
    const along = push(x, sight.from + EDGE, sight.to - EDGE);
    const down = push(y, sight.top, sight.bottom - EDGE / 2);
    board.scrollBy(readingSign() * along, down);
    if (along || down || !this.carried) this.carry(press);
    requestAnimationFrame(() => this.keepScrolling(press));
  }
}
