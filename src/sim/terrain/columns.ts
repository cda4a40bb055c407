import { overlap, type Box } from '../../maths/box.ts';
import { remembered } from '../../maths/memory.ts';

/** px. An item is listed in the narrowest kind of column that is wider than itself. */
const COLUMN_WIDTHS = [256, 2048, 16_384, 131_072, 8_388_608];

/** Things that never move, filed by where they are along the x axis. */
export class Columns<Item extends { readonly box: Box }> {
  readonly #items: readonly Item[];
  readonly #grids: { readonly width: number; readonly columns: Map<number, number[]> }[] = [];

  constructor(items: readonly Item[]) {
    this.#items = items;
    items.forEach(({ box }, index) => {
      const width = COLUMN_WIDTHS.find((each) => each > box.right - box.left) ?? Number.MAX_VALUE;
      let grid = this.#grids.find((each) => each.width === width);
      if (!grid) this.#grids.push((grid = { width, columns: new Map() }));
      remembered(grid.columns, Math.floor(box.left / width), () => []).push(index);
    });
  }

  /** Calls `visit` for each item whose box overlaps this one, always in the same order. */
  visit(box: Box, visit: (item: Item, index: number) => void): void {
    for (const { width, columns } of this.#grids) {
      const last = Math.floor(box.right / width);
      for (let column = Math.floor(box.left / width) - 1; column <= last; column++) {
        const listed = columns.get(column);
        if (!listed) continue;
        for (const index of listed) {
          const item = this.#items[index];
          if (item && overlap(item.box, box)) visit(item, index);
        }
      }
    }
  }
}
