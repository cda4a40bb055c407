/** What the joints of a scene connect. */
import { msg, type Words } from '../i18n/words.ts';
import { perObject } from '../maths/memory.ts';
import type { Id, Joint, Scene } from './types.ts';

export const JOINT_KINDS = ['glue', 'hinge', 'spring'] as const;
export type JointKind = (typeof JOINT_KINDS)[number];

export const jointIn = (scene: Scene, id?: Id): Joint | undefined =>
  scene.joints?.find((joint) => joint.id === id);

/** Only a hinge can have one. A motor with no speed is a brake. */
export const hasMotor = (joint: Joint): boolean =>
  joint.kind === 'hinge' && joint.motor !== undefined;

/** To a child, a motor is a joint of its own sort. */
export type JointSort = JointKind | 'motor';

export const sortOf = (joint: Joint): JointSort => (hasMotor(joint) ? 'motor' : joint.kind);

export const JOINT_NAMES: Readonly<Record<JointSort, Words>> = {
  glue: () => msg('Glue'),
  hinge: () => msg('Hinge'),
  motor: () => msg('Motor'),
  spring: () => msg('Spring'),
};

/** The props that it holds: one, if its other end is on the background. */
export const propsOfJoint = ({ a_id, b_id }: Joint): Id[] =>
  b_id === undefined ? [a_id] : [a_id, b_id];

/** For each prop with a joint: all that it is joined to, however far round, and itself. */
export function connectedBy(
  joints: readonly Pick<Joint, 'a_id' | 'b_id'>[],
): ReadonlyMap<Id, readonly Id[]> {
  const machines = new Map<Id, Id[]>();
  for (const { a_id, b_id = a_id } of joints) {
    const [one, other] = [machines.get(a_id) ?? [a_id], machines.get(b_id) ?? [b_id]];
    const [larger, smaller] = one.length >= other.length ? [one, other] : [other, one];
    machines.set(a_id, larger).set(b_id, larger);
    if (one === other || a_id === b_id) continue;
    for (const id of smaller) machines.set(id, larger);
    larger.push(...smaller);
  }
  return machines;
}

/** The same for a scene's own list, worked out once. */
export const machinesOf = perObject((joints: readonly Joint[]) => connectedBy(joints));
