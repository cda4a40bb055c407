import { add, rotate, subtract, type Point } from '../../maths/point.ts';
import { skeletonIn, type FigureFrame } from '../../sim/frame.ts';

export const holdsInMouth = (figure: FigureFrame): boolean =>
  skeletonIn(figure).plan === 'four_legs';

/** Where an animal's teeth hold a handle, and radians clockwise from the right that its muzzle points. */
export function biteOf(figure: FigureFrame): { at: Point; heading: number } {
  const { joints, headTilt, scale, breadth = 1 } = figure;
  const { rest } = skeletonIn(figure);
  const { x, y } = subtract(rest.mouth, rest.head);
  const at = add(joints.head, rotate({ x: (x + 8) * breadth * scale, y: y * scale }, headTilt));
  return { at, heading: headTilt + (breadth < 0 ? Math.PI : 0) };
}
