/** The view under fingers that hold something. If it followed what they hold, that would move the fingers. */
import { grow, type Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import type { Point } from '../maths/point.ts';
import { toWorld, type View } from '../maths/view.ts';
import { endsOf } from '../scene/geometry/mainland.ts';
import type { Scene } from '../scene/types.ts';
import { everythingBox } from './framing.ts';
import { lowestTop } from './hero.ts';

/** px of the screen: how near an edge a finger pushes the view, and how far a second at the very edge. */
const EDGE = { width: 72, speed: 900 };
/** px of the world that can be seen beyond all that was built, and under the lowest ground. */
const BEYOND = { built: 900, ground: 120 };

/** From -1 to 1. A finger that was at the edge all along does not push. */
function pushOf(from: number, to: number, least: number, most: number): number {
  const [low, high] = [Math.min(least + EDGE.width, from), Math.max(most - EDGE.width, from)];
  return clamp((to - clamp(to, low, high)) / EDGE.width, -1, 1);
}

/** It holds still, but for sliding on where a finger has gone to the edge of the clear part. */
export function carriedView(
  view: View,
  scene: Scene,
  pulls: readonly { readonly from: Point; readonly to: Point }[],
  clear: Box,
  seconds: number,
): View {
  const [built, ends] = [grow(everythingBox(scene), BEYOND.built), endsOf(scene)];
  const slide = (axis: 'x' | 'y', low: number, high: number, least: number, most: number) => {
    const pushes = pulls.map(({ from, to }) => pushOf(from[axis], to[axis], low, high));
    const push = Math.max(0, ...pushes) + Math.min(0, ...pushes);
    const seen = (edge: number) => toWorld(view, { x: edge, y: edge })[axis];
    const [first, last] = axis === 'x' ? [0, view.size.x] : [low, high];
    const step = (push * EDGE.speed * seconds) / view.zoom;
    return (
      view.centre[axis] +
      clamp(step, Math.min(0, least - seen(first)), Math.max(0, most - seen(last)))
    );
  };
  const [left, right] = [Math.max(built.left, ends.left), Math.min(built.right, ends.right)];
  const floor = scene.terrain.length > 0 ? lowestTop(scene) + BEYOND.ground : built.bottom;
  const x = slide('x', clear.left, clear.right, left, right);
  return { ...view, centre: { x, y: slide('y', clear.top, clear.bottom, built.top, floor) } };
}
