/** The shapes of a limp figure's bodies. */
import type { Point } from '../../../maths/point.ts';
import type { Shape } from '../../physics/shapes.ts';
import { buildOf } from '../build.ts';
import { hang, type Bone, type Proportions } from '../skeleton.ts';

/** A quarter of a rounded box, as shares of its half width and half height. */
const ROUNDED = [
  [0.55, 1],
  [0.87, 0.87],
  [1, 0.55],
] as const;

/** Clockwise, with four flat sides to lie on. */
export function roundedBox({ x, y }: Point, halfWidth: number, halfHeight: number): Point[] {
  const corner = (across: number, down: number) => {
    const points = ROUNDED.map(([a, b]) => ({
      x: x + across * a * halfWidth,
      y: y + down * b * halfHeight,
    }));
    return across === down ? points.reverse() : points;
  };
  return [...corner(1, -1), ...corner(1, 1), ...corner(-1, 1), ...corner(-1, -1)];
}

/** Hanging at angle 0 from its joint. Limbs taper, so a foot on the ground is not in it. */
export function shapeOf(
  { name, length }: Bone,
  from: Point,
  { skeleton, scale }: Proportions,
): Shape {
  const { plan, isUsual, girth, headRadius } = skeleton;
  const to = hang(from, 0, length * scale);
  const cheeks = plan === 'four_legs' ? 1.12 : 1;
  if (name === 'head') return { centre: to, radius: headRadius * cheeks * scale };
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  if (name === 'torso' && !isUsual) {
    // An animal's chest and rump reach past its spine.
    const past = plan === 'four_legs' ? 0.4 * girth * scale : 0;
    const middle = { x: from.x, y: (top + bottom) / 2 };
    return { corners: roundedBox(middle, (girth * scale) / 2, (bottom - top) / 2 + past) };
  }
  const half = (Math.min(buildOf(name, plan).width, 0.8 * Math.abs(length)) * scale) / 2;
  const side = (x: number) => [
    { x: from.x + x, y: top + half },
    { x: from.x + x, y: bottom - half },
  ];
  return {
    corners: [
      { x: from.x, y: top },
      ...side(half),
      { x: from.x, y: bottom },
      ...side(-half).reverse(),
    ],
  };
}
