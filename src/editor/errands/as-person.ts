import { add, subtract, times, type Point } from '../../maths/point.ts';
import { BODY, type Pose, type PoseHandle } from '../../scene/body.ts';
import { skeletonOf, type Anatomy } from '../../scene/skeleton/skeleton.ts';
import { socketIn } from '../../sim/frame.ts';
import { posedJoints } from '../../sim/resting.ts';

const AT_ORIGIN = { position: { x: 0, y: 0 }, facing: 'right' } as const;

/**
 * A pose is kept in a person's measures, so that it suits any figure. This gives the place in such a
 * pose that takes a handle of this figure to `place`. Both are at scale 1, facing right.
 */
export function asPerson(figure: Anatomy, pose: Pose, handle: PoseHandle, place: Point): Point {
  const skeleton = skeletonOf(figure);
  const { isUsual, legShare, lengths, rest } = skeleton;
  if (isUsual) return place;
  if (handle === 'hip')
    return { x: place.x / legShare, y: (place.y * (BODY.thigh + BODY.shin)) / -rest.hip.y };
  const joints = posedJoints(pose, { ...AT_ORIGIN, skeleton });
  if (handle === 'head') return add(pose.hip, subtract(place, joints.hip));
  const side = handle.startsWith('left') ? 'left' : 'right';
  const own = { skeleton, joints, scale: 1 };
  if (handle.endsWith('foot')) {
    const aside = socketIn(own, `${side}_hip`).x - joints.hip.x;
    return times({ x: place.x - aside, y: place.y }, 1 / legShare);
  }
  const share =
    (BODY.upperArm + BODY.forearm) / (lengths[`${side}_arm`] + lengths[`${side}_forearm`]);
  const reach = subtract(place, socketIn(own, `${side}_shoulder`));
  return add(posedJoints(pose, AT_ORIGIN).neck, times(reach, share));
}
