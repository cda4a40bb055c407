/** Finds room for rectangles on a square page, and takes it back. */

/** A length, of which stretches are lent. */
class Line {
  /** In order, and never touching. */
  readonly #gaps: { from: number; to: number }[];

  constructor(private readonly length: number) {
    this.#gaps = [{ from: 0, to: length }];
  }

  get isEmpty(): boolean {
    return this.#gaps[0]?.from === 0 && this.#gaps[0].to === this.length;
  }

  take(length: number): number | undefined {
    const gap = this.#gaps.find(({ from, to }) => to - from >= length);
    if (!gap) return undefined;
    gap.from += length;
    if (gap.from === gap.to) this.#gaps.splice(this.#gaps.indexOf(gap), 1);
    return gap.from - length;
  }

  giveBack(from: number, length: number): void {
    const gaps = this.#gaps;
    const index = gaps.findLastIndex((gap) => gap.from < from) + 1;
    const before = gaps[index - 1]?.to === from ? gaps[index - 1] : undefined;
    const after = gaps[index]?.from === from + length ? gaps[index] : undefined;
    const joined = { from: before?.from ?? from, to: after?.to ?? from + length };
    gaps.splice(before ? index - 1 : index, (before ? 1 : 0) + (after ? 1 : 0), joined);
  }
}

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly leave: () => void;
}

/** Rows come in four heights to each doubling, so that rectangles of nearly one height share them. */
function rowHeightFor(height: number): number {
  const grain = Math.max(16, 2 ** (Math.floor(Math.log2(height)) - 2));
  return Math.ceil(height / grain) * grain;
}

export class Packing {
  readonly #down: Line;
  readonly #rows = new Set<{ y: number; height: number; across: Line }>();

  constructor(private readonly side: number) {
    this.#down = new Line(side);
  }

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  /** Nothing, if there is no room. */
  take(width: number, ownHeight: number): Place | undefined {
    const height = rowHeightFor(ownHeight);
    for (const row of this.#rows) {
      const x = row.height === height ? row.across.take(width) : undefined;
      if (x === undefined) continue;
      const leave = () => {
        row.across.giveBack(x, width);
        if (row.across.isEmpty && this.#rows.delete(row)) this.#down.giveBack(row.y, height);
      };
      return { x, y: row.y, leave };
    }
    const y = width <= this.side ? this.#down.take(height) : undefined;
    if (y === undefined) return undefined;
    this.#rows.add({ y, height, across: new Line(this.side) });
    return this.take(width, height);
  }
}
