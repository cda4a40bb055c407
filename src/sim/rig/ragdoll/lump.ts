/** A limp figure with no legs is one rigid body. */
import { atan2 } from '../../../maths/exact.ts';
import { add, between, rotate, times, type Point } from '../../../maths/point.ts';
import type { Joints } from '../../frame.ts';
import { jointsBy, type Proportions } from '../skeleton.ts';

export interface Lie {
  readonly centre: Point;
  readonly angle: number;
}

/** By its base, which a squash leaves where it is. */
export function lieOf({ left_foot, right_foot }: Joints, body: Proportions): Lie {
  const { skeleton, scale, breadth } = body;
  const way = breadth < 0 ? -1 : 1;
  const angle = atan2((left_foot.y - right_foot.y) * way, (left_foot.x - right_foot.x) * way);
  const up = rotate({ x: 0, y: (-skeleton.height * scale) / 2 }, angle);
  return { centre: add(between(left_foot, right_foot, 0.5), up), angle };
}

export function lumpJoints({ centre, angle }: Lie, body: Proportions): Joints {
  const { rest, height } = body.skeleton;
  return jointsBy((name) => {
    const offset = { x: rest[name].x * body.breadth, y: rest[name].y + height / 2 };
    return add(centre, rotate(times(offset, body.scale), angle));
  });
}
