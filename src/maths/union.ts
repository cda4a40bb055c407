/** The outlines of shapes that overlap, found on a grid, which no touching edge or corner can upset. */
import simplify from 'simplify-js';
import { boxAround } from './box.ts';
import { contourOf } from './contour.ts';
import type { Point } from './point.ts';
import { edgesOf, type Polygon } from './polygon.ts';

/** px along a cell's side, unless the grid would then have more cells along its own. */
const GRID = { cell: 2, most: 512 };

/** Sets each cell whose middle is inside. */
function paint(cells: Uint8Array, columns: number, polygon: Polygon, value: number): void {
  const crossings = new Map<number, number[]>();
  for (const [from, to] of edgesOf(polygon))
    for (let row = Math.round(Math.min(from.y, to.y)); row + 0.5 <= Math.max(from.y, to.y); row++) {
      const x = from.x + ((to.x - from.x) * (row + 0.5 - from.y)) / (to.y - from.y);
      crossings.set(row, [...(crossings.get(row) ?? []), Math.round(x)]);
    }
  for (const [row, sides] of crossings) {
    sides.sort((a, b) => a - b);
    for (let at = 0; at + 1 < sides.length; at += 2)
      cells.fill(value, row * columns + (sides[at] ?? 0), row * columns + (sides[at + 1] ?? 0));
  }
}

/** Clockwise, to within a cell or so, and without their holes. There is one for each group that touches. */
export function unionOf(shapes: readonly Polygon[]): Polygon[] {
  const { left, top, right, bottom } = boxAround(shapes.flat());
  const cell = Math.max(GRID.cell, Math.max(right - left, bottom - top) / GRID.most);
  const onGrid = ({ x, y }: Point) => ({ x: (x - left) / cell + 1, y: (y - top) / cell + 1 });
  const offGrid = ({ x, y }: Point) => ({ x: (x - 1) * cell + left, y: (y - 1) * cell + top });
  const far = onGrid({ x: right, y: bottom });
  const columns = Math.ceil(far.x) + 2;
  const cells = new Uint8Array(columns * (Math.ceil(far.y) + 2));
  for (const shape of shapes) paint(cells, columns, shape.map(onGrid), 1);
  const outlines: Polygon[] = [];
  while (outlines.length < shapes.length && cells.includes(1)) {
    const contour = contourOf(cells, columns);
    paint(cells, columns, contour, 0);
    outlines.push(simplify(contour, 1.5, true).map(offGrid));
  }
  return outlines;
}
