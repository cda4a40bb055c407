/** A figure's marks as pixels, drawn by an unsteady hand. */
import { boxAround } from '../../../src/maths/box.ts';
import { clamp } from '../../../src/maths/number.ts';
import { between, distance, type Point } from '../../../src/maths/point.ts';
import { edgesOf } from '../../../src/maths/polygon.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import type { Size } from '../../../src/lift/pixels.ts';

/** Hears of each pixel, and how much of it is covered. */
export type Brush = (at: number, cover: number) => void;

/** In steps of about 3 px. */
export function traced(points: readonly Point[], isClosed: boolean): Point[] {
  const edges = edgesOf(points).slice(0, isClosed ? undefined : -1);
  const steps = edges.flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / 3);
    return upTo(count).map((step) => between(from, to, step / count));
  });
  return [...steps, isClosed ? points[0]! : points.at(-1)!];
}

export function stroke(size: Size, points: readonly Point[], width: number, brush: Brush): void {
  const reach = width / 2 + 1;
  const covers = new Map<number, number>();
  points.forEach((to, index) => {
    for (const { x, y } of [
      between(points[index - 1] ?? to, to, 0.33),
      between(points[index - 1] ?? to, to, 0.67),
      to,
    ]) {
      for (
        let row = Math.max(0, Math.ceil(y - reach));
        row < Math.min(size.height, y + reach);
        row++
      ) {
        for (
          let column = Math.max(0, Math.ceil(x - reach));
          column < Math.min(size.width, x + reach);
          column++
        ) {
          const cover = Math.min(
            1,
            width / 2 + 0.5 - Math.sqrt((column - x) ** 2 + (row - y) ** 2),
          );
          const at = row * size.width + column;
          if (cover > (covers.get(at) ?? 0)) covers.set(at, cover);
        }
      }
    }
  });
  for (const [at, cover] of covers) brush(at, cover);
}

export function fill(size: Size, ring: readonly Point[], brush: Brush): void {
  const { top, bottom } = boxAround(ring);
  const edges = edgesOf(ring);
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(size.height, bottom); y++) {
    const crossings = edges
      .filter(([from, to]) => from.y > y !== to.y > y)
      .map(([from, to]) =>
        clamp(between(from, to, (y - from.y) / (to.y - from.y)).x, 0, size.width),
      )
      .sort((a, b) => a - b);
    for (let pair = 0; pair < crossings.length; pair += 2)
      for (let x = Math.ceil(crossings[pair]!); x < crossings[pair + 1]!; x++)
        brush(y * size.width + x, 1);
  }
}
