/** The hollows of a shape, which keep water out for as long as both their lips are above it. */
import { boxAround } from '../../maths/box.ts';
import { clippedTo } from '../../maths/clip.ts';
import { perObject } from '../../maths/memory.ts';
import { cross, subtract, type Point } from '../../maths/point.ts';
import { signedAreaOf, type Polygon } from '../../maths/polygon.ts';
import { unionOf } from '../../maths/union.ts';

/** px². A smaller hollow is a wobble of the finger. */
const LEAST_HOLD = 1000;

/** The places in the list of the corners that a band stretched round them would touch. */
function outermostOf(outline: Polygon): number[] {
  const sorted = outline
    .map((at, index) => ({ at, index }))
    .sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
  const turns = (a: Point, b: Point, c: Point) => cross(subtract(b, a), subtract(c, b)) >= 0;
  const sides = [sorted, [...sorted].reverse()].flatMap((corners) => {
    const side: typeof sorted = [];
    for (const next of corners) {
      for (let a, b; (a = side.at(-2)) && (b = side.at(-1)) && !turns(a.at, b.at, next.at);)
        side.pop();
      side.push(next);
    }
    return side.map(({ index }) => index);
  });
  return [...new Set(sides)].sort((a, b) => a - b);
}

/** The largest first. Each is clockwise, and its first and last corners are its lips. */
export const holdsOf = perObject((outline: Polygon): readonly Polygon[] => {
  const outermost = outermostOf(outline);
  const twice = [...outline, ...outline];
  return outermost
    .map((from, at) =>
      twice.slice(from, (outermost[at + 1] ?? outline.length + (outermost[0] ?? 0)) + 1),
    )
    .map((hold) => (signedAreaOf(hold) < 0 ? hold.reverse() : hold))
    .filter((hold) => signedAreaOf(hold) >= LEAST_HOLD)
    .sort((a, b) => signedAreaOf(b) - signedAreaOf(a));
});

/** Those of shapes that are glued into one. */
export const holdsAmong = (shapes: readonly Polygon[]): readonly Polygon[] =>
  unionOf(shapes)
    .flatMap((outline) => holdsOf(outline))
    .sort((a, b) => signedAreaOf(b) - signedAreaOf(a));

export const lipsOf = (hold: Polygon): Point[] => [...hold.slice(0, 1), ...hold.slice(-1)];

/** px² of a hold that are below both its lips. */
export function roomIn(hold: Polygon): number {
  const top = Math.max(...lipsOf(hold).map(({ y }) => y));
  return Math.abs(signedAreaOf(clippedTo(hold, { ...boxAround(hold), top })));
}

/** A U's does, and so do those beside a mast. The hollow of an arch does not. */
export function opensUpward(hold: Polygon): boolean {
  const [from, to] = lipsOf(hold);
  return !!from && !!to && from.x > to.x;
}
