import type { Point } from './point.ts';

/** Right, down, left and up: each is a quarter turn clockwise from the one before. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

/** The edge of the first patch of 1s on a grid with a blank margin: clockwise, a point for each side of a cell. */
export function contourOf(painted: Uint8Array, columns: number): Point[] {
  const start = painted.indexOf(1);
  // From the top left corner of the first painted cell, walk round with the paint on the right.
  const outline: Point[] = [];
  let [x, y, turns] = [start % columns, Math.floor(start / columns), 0];
  do {
    const ahead = HEADINGS[turns % 4] ?? HEADINGS[0];
    outline.push({ x: x + ahead.x / 2, y: y + ahead.y / 2 });
    x += ahead.x;
    y += ahead.y;
    const isPainted = (side: 1 | -1) =>
      painted[
        (y + (ahead.y + side * ahead.x - 1) / 2) * columns + x + (ahead.x - side * ahead.y - 1) / 2
      ] === 1;
    if (isPainted(-1)) turns += 3;
    else if (!isPainted(1)) turns += 1;
  } while (y * columns + x !== start);
  return outline;
}
