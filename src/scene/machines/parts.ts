/** A machine is the props that joints connect. To a child it is one thing, and its joints go with it. */
import { perObject, remembered } from '../../maths/memory.ts';
import { distance, tidied, type Point } from '../../maths/point.ts';
import { inDrawing } from '../geometry/joint-ends.ts';
import { propToWorld } from '../geometry/outlines.ts';
import { machinesOf, propsOfJoint } from '../joints.ts';
import { PROPS } from '../props.ts';
import type { Id, Joint, Prop, Scene } from '../types.ts';

export type Parts = Pick<Scene, 'props' | 'joints'>;

/** px from the middle of a round thing, within which a joint is at its hub. */
const HUB = 2;

const byId = perObject((props: readonly Prop[]) => new Map(props.map((prop) => [prop.id, prop])));

export const partIn = ({ props }: Parts, id?: Id): Prop | undefined => byId(props).get(id ?? 0);

/** All that a thing is joined to, however far round, and itself. */
export const machineOf = ({ joints }: Parts, id: Id): readonly Id[] =>
  (joints && machinesOf(joints).get(id)) ?? [id];

export const withWholeMachines = (scene: Parts, ids: readonly Id[]): Id[] =>
  [...new Set(ids.map((id) => machineOf(scene, id)))].flat();

const indexesByProp = perObject((joints: readonly Joint[]) => {
  const indexes = new Map<Id, number[]>();
  joints.forEach((joint, index) => {
    for (const id of propsOfJoint(joint)) remembered(indexes, id, () => []).push(index);
  });
  return indexes;
});

/** In the order of the scene. */
export function jointsOn({ joints }: Parts, ids: readonly Id[]): Joint[] {
  if (!joints) return [];
  const indexes = new Set(ids.flatMap((id) => indexesByProp(joints).get(id) ?? []));
  return [...indexes].sort((a, b) => a - b).flatMap((index) => joints[index] ?? []);
}

/** The round thing that a hinge or a spot of glue is at the hub of. Of two, it is `a`. */
export const wheelOf = (scene: Parts, joint: Joint): Prop | undefined =>
  propsOfJoint(joint)
    .map((id) => partIn(scene, id))
    .find(
      (prop) =>
        prop &&
        joint.kind !== 'spring' &&
        PROPS[prop.kind].round &&
        distance(prop.position, joint.position) < HUB,
    );

/** The prop that a joint's `position` stays on when the other is moved by itself. */
export const bearerOf = (scene: Parts, joint: Joint): Id => wheelOf(scene, joint)?.id ?? joint.a_id;

/** Nothing for the background. */
export const otherEndOf = ({ a_id, b_id }: Joint, id: Id): Id | undefined =>
  id === a_id ? b_id : a_id;

/** The joints go where their props have gone. The motors of a mirrored machine turn the other way. */
export function withJointsCarried(before: Parts, after: Scene): Scene {
  if (!after.joints || before.props === after.props) return after;
  const carried = (id: Id | undefined, point: Point): Point => {
    const [old, now] = [partIn(before, id), partIn(after, id)];
    return old && now && old !== now
      ? { ...point, ...tidied(propToWorld(now, inDrawing(old, point))) }
      : point;
  };
  const hasFlipped = (id: Id) => !partIn(before, id)?.flip !== !partIn(after, id)?.flip;
  const joints = after.joints.map((joint) => {
    const ends = propsOfJoint(joint);
    if (ends.every((id) => partIn(before, id) === partIn(after, id))) return joint;
    const { position, b_position = position, motor } = joint;
    // The end on the background goes along, or a weight could not be moved without its spring growing.
    const far = () => ({ b_position: carried(joint.b_id ?? joint.a_id, b_position) });
    return {
      ...joint,
      position: carried(bearerOf(before, joint), position),
      ...(joint.kind === 'spring' && far()),
      ...(motor && ends.every(hasFlipped) && { motor: -motor }),
    };
  });
  return { ...after, joints };
}
