/** A coarse copy of a mask, with a blank margin, so that work on it is quick and need not mind the edges. */
import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { blankMask, type Mask, type Size } from '../pixels.ts';

export interface Grid {
  readonly mask: Mask;
  /** The source's pixels along one cell. */
  readonly cell: number;
  /** Where its top left corner is in the source. */
  readonly origin: Point;
  /** Cells along the longer side of what it holds. */
  readonly span: number;
}

export const placeOf = ({ width }: Size, at: number): Point => ({
  x: at % width,
  y: Math.floor(at / width),
});

export const indexOf = ({ width }: Size, { x, y }: Point): number =>
  Math.round(y) * width + Math.round(x);

/** Steps to the eight neighbours, clockwise from the one above. */
export const stepsAround = ({ width }: Size): number[] => [
  ...[-width, 1 - width, 1, width + 1],
  ...[width, width - 1, -1, -width - 1],
];

/** `right` and `bottom` are just beyond it. A blank mask has none. */
export function boxOf({ width, height, data }: Mask): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, row.lastIndexOf(1) + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return right > 0 ? { left, top, right, bottom } : undefined;
}

export const longSideOfBox = ({ left, top, right, bottom }: Box): number =>
  Math.max(right - left, bottom - top);

/** A cell is set if any of its pixels is, so the thinnest line survives. `margin` is a share of the span. */
export function gridOf(source: Mask, box: Box, mostCells: number, margin = 0): Grid {
  const cell = Math.max(1, longSideOfBox(box) / mostCells);
  const span = longSideOfBox(box) / cell;
  const pad = 3 + Math.ceil(margin * span);
  const mask = blankMask({
    width: Math.ceil((box.right - box.left) / cell) + 2 * pad,
    height: Math.ceil((box.bottom - box.top) / cell) + 2 * pad,
  });
  for (let y = box.top; y < box.bottom; y++) {
    const row = (pad + Math.floor((y + 0.5 - box.top) / cell)) * mask.width + pad;
    for (let x = box.left; x < box.right; x++) {
      if (source.data[y * source.width + x])
        mask.data[row + Math.floor((x + 0.5 - box.left) / cell)] = 1;
    }
  }
  return { mask, cell, span, origin: { x: box.left - pad * cell, y: box.top - pad * cell } };
}

/** The middle of a cell, in the source's pixels. */
export const inSource = ({ cell, origin }: Grid, { x, y }: Point): Point => ({
  x: origin.x + (x + 0.5) * cell,
  y: origin.y + (y + 0.5) * cell,
});

/** A mask of the grid's cells at the source's size, with the steps of its edge smoothed. */
export function enlarged({ width, height, data }: Mask, { cell, origin }: Grid, size: Size): Mask {
  const large = blankMask(size);
  const first = (start: number) => Math.max(0, Math.ceil(start + cell));
  const right = Math.min(size.width, origin.x + (width - 2) * cell);
  const bottom = Math.min(size.height, origin.y + (height - 2) * cell);
  for (let y = first(origin.y); y < bottom; y++) {
    const row = (y + 0.5 - origin.y) / cell - 0.5;
    const down = row % 1;
    for (let x = first(origin.x); x < right; x++) {
      const column = (x + 0.5 - origin.x) / cell - 0.5;
      const at = (row | 0) * width + (column | 0);
      const across = column - (column | 0);
      const upper = data[at]! + (data[at + 1]! - data[at]!) * across;
      const lower = data[at + width]! + (data[at + width + 1]! - data[at + width]!) * across;
      if (upper + (lower - upper) * down > 0.4) large.data[y * size.width + x] = 1;
    }
  }
  return large;
}
