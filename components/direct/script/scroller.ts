import { sameData } from '../../../src/state/same-data.ts';
import { tracked, untracked } from '../../../src/state/signals.ts';
import { pagesAround, readingSign, sightOf, type Sight } from './geometry.ts';

/** Scrolls the script's board, and says which part of it to draw. */
export class Scroller {
  @tracked drawn: Sight = pagesAround({ from: 0, to: innerWidth, top: 0, bottom: 1 });
  @tracked overflows = false;
  /** As last measured, since measuring on each frame of Play is dear. */
  private sight?: Sight;

  constructor(private readonly board: () => HTMLElement) {}

  readonly measure = (): void => {
    const board = this.board();
    this.sight = sightOf(board);
    this.overflows = board.scrollWidth > board.clientWidth + 1;
    const drawn = pagesAround(this.sight);
    if (
      !sameData(
        drawn,
        untracked(() => this.drawn),
      )
    )
      this.drawn = drawn;
  };

  /** No farther than it takes to show the part, or its beginning. */
  show(part: Partial<Sight>): void {
    const board = this.board();
    const sight = sightOf(board);
    const { from, to, top, bottom } = { ...sight, ...part };
    const shift = (start: number, end: number) =>
      start < 0 ? start : Math.max(0, Math.min(start, end));
    board.scrollBy(
      readingSign() * shift(from - sight.from, to - sight.to),
      shift(top - sight.top, bottom - sight.bottom),
    );
    this.measure();
  }

  /** A page at a time, since words that slide are hard to read. */
  keepUpWith(at: number): void {
    const { sight } = this;
    if (!sight) return;
    const margin = (sight.to - sight.from) / 6;
    if (at < sight.from || at > sight.to - margin)
      this.board().scrollTo({ left: readingSign() * Math.max(0, at - margin) });
  }

  turnPage(direction: number): void {
    const { from, to } = sightOf(this.board());
    this.board().scrollBy({
      left: readingSign() * direction * (to - from) * 0.8,
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth',
    });
  }
}
