import { boxAround, grow } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import { BODY } from '../scene/body.ts';
import { boxCandidate, nearest, propCandidate } from '../scene/geometry/hit.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';

/** The figure or prop that a viewer's tap means, where it is in a frame of the run. */
export function thingShownAt(scene: Scene, frame: Frame, at: Point, reach: number): Id | undefined {
  const figures = frame.figures
    .filter(({ out }) => !out)
    .map(({ id, joints }) =>
      boxCandidate(id, grow(boxAround(Object.values(joints)), BODY.headRadius), at),
    );
  const props = frame.props.flatMap(({ position, rotation, hidden }, index) => {
    const prop = scene.props[index];
    return prop && !hidden ? [propCandidate({ ...prop, position, rotation }, at)] : [];
  });
  return nearest([...props, ...figures], reach);
}
