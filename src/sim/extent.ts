import { boxAround, grow, cornersOf, type Box } from '../maths/box.ts';
import { add, between, distance, subtract, times, type Point } from '../maths/point.ts';
import { skeletonIn, type FigureFrame } from './frame.ts';

/** The box that a figure fills, however it stands or lies. */
export function extentOf(figure: FigureFrame): Box {
  const { joints, scale, breadth = 1 } = figure;
  const { plan, isUsual, headRadius, girth, height, rest } = skeletonIn(figure);
  const all = Object.values(joints);
  if (isUsual) return grow(boxAround(all), headRadius * scale);
  const around = (at: Point, radius: number) => cornersOf(grow(boxAround([at]), radius * scale));
  if (plan !== 'no_legs') {
    const head = around(joints.head, Math.max(headRadius, distance(rest.head, rest.mouth)));
    const trunk = [joints.hip, joints.neck].flatMap((at) => around(at, girth / 2));
    return boxAround([...all, ...head, ...trunk]);
  }
  const { left_foot: left, right_foot: right } = joints;
  const along = times(subtract(left, right), 1 / Math.max(1, distance(left, right)));
  const up = times({ x: along.y, y: -along.x }, Math.sign(breadth) * height * scale);
  const base = [-0.5, 0.5].map((share) =>
    add(between(left, right, 0.5), times(along, share * girth * scale)),
  );
  return boxAround([...all, ...base, ...base.map((corner) => add(corner, up))]);
}
