import { perObject } from '../maths/memory.ts';
import type { Point } from '../maths/point.ts';
import { carriedBy, farEndOf } from '../scene/geometry/joint-ends.ts';
import type { Id, Joint, Prop, Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';

export interface JointPlace {
  readonly joint: Joint;
  /** Its ends in the world. */
  readonly onA: Point;
  readonly onB: Point;
  /** One of its props is out of the world. */
  readonly hidden: boolean;
}

export const indexesOf = perObject(
  (props: readonly Prop[]) => new Map(props.map(({ id }, at) => [id, at])),
);

/** Every joint that has not been cut, where it is in a frame. */
export function jointPlacesIn(scene: Scene, frame: Pick<Frame, 'props' | 'cut'>): JointPlace[] {
  const cut = new Set(frame.cut);
  const endOn = (id: Id | undefined, point: Point) => {
    const index = indexesOf(scene.props).get(id ?? 0) ?? -1;
    const [prop, now] = [scene.props[index], frame.props[index]];
    return { at: prop && now ? carriedBy(prop, now, point) : point, hidden: now?.hidden ?? false };
  };
  return (scene.joints ?? []).flatMap((joint) => {
    if (cut.has(joint.id)) return [];
    const [a, b] = [endOn(joint.a_id, joint.position), endOn(joint.b_id, farEndOf(joint))];
    return { joint, onA: a.at, onB: b.at, hidden: a.hidden || b.hidden };
  });
}
