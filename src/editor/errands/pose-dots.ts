import type { Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { add, distance, subtract, times, type Point } from '../../maths/point.ts';

/** Screen pixels between the middles of two dots, so that each keeps a whole target. */
export const DOT_SPACING = 52;
const MOST_ROUNDS = 60;

/** Where dots go on the screen: as near their joints as they can be, apart, and inside `room`. */
export function spreadDots(wanted: readonly Point[], room: Box): Point[] {
  const half = DOT_SPACING / 2;
  const inside = ({ x, y }: Point) => ({
    x: clamp(x, room.left + half, room.right - half),
    y: clamp(y, room.top + half, room.bottom - half),
  });
  let dots = wanted.map(inside);
  for (let round = 0, isCrowded = true; isCrowded && round < MOST_ROUNDS; round++) {
    isCrowded = false;
    const before = dots;
    dots = before.map((dot, index) =>
      before.reduce((moved, other, otherIndex) => {
        const gap = distance(dot, other);
        if (otherIndex === index || gap >= DOT_SPACING) return moved;
        isCrowded = true;
        const away =
          gap > 0
            ? times(subtract(dot, other), 1 / gap)
            : { x: index - otherIndex > 0 ? 1 : -1, y: 0 };
        return inside(add(moved, times(away, (DOT_SPACING + 1 - gap) / 2)));
      }, dot),
    );
  }
  return dots;
}
