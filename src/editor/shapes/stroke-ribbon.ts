/** The outline of a line drawn with a thick brush, with whatever it encloses filled in. */
import { boxAround, grow } from '../../maths/box.ts';
import { contourOf } from '../../maths/contour.ts';
import { between, distance, type Point } from '../../maths/point.ts';

/** The line is painted on a grid with at most about this many cells along a side. */
const MOST_CELLS = 300;

/** Clockwise, in small steps. A very long line comes out thicker than asked. */
export function ribbonAlong(line: readonly Point[], leastRadius: number): Point[] {
  const box = boxAround(line);
  const cell = Math.max(1, Math.max(box.right - box.left, box.bottom - box.top) / MOST_CELLS);
  const radius = Math.max(leastRadius, 2 * cell);
  const { left, top, right, bottom } = grow(box, radius + 2 * cell);
  const columns = Math.ceil((right - left) / cell) + 1;
  const painted = new Uint8Array(columns * (Math.ceil((bottom - top) / cell) + 1));
  const inWorld = (x: number, y: number): Point => ({ x: left + x * cell, y: top + y * cell });

  /** Each row of a disc is one run of cells. */
  function dab({ x, y }: Point) {
    const [column, row, reach] = [(x - left) / cell, (y - top) / cell, radius / cell];
    for (let at = Math.ceil(row - reach - 0.5); at + 0.5 < row + reach; at += 1) {
      const half = Math.sqrt(Math.max(0, reach * reach - (at + 0.5 - row) ** 2));
      painted.fill(
        1,
        at * columns + Math.round(column - half),
        at * columns + Math.round(column + half),
      );
    }
  }

  line.forEach((to, index) => {
    const from = line[index - 1] ?? to;
    const dabs = Math.max(1, Math.ceil((3 * distance(from, to)) / radius));
    for (let count = 1; count <= dabs; count += 1) dab(between(from, to, count / dabs));
  });

  return contourOf(painted, columns).map(({ x, y }) => inWorld(x, y));
}
