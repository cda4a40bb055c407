/** Two hinges between the same two things hold them as glue does. Solved as hinges, they would only fight. */
import { distance } from '../maths/point.ts';
import { connectedBy } from './joints.ts';
import type { Id, Joint } from './types.ts';

/** px. Hinges nearer to each other than this are one axle. */
const ONE_AXLE = 0.5;

/** `partsOf` names what each end of a joint is on, with 0 for anything that stays where it is. */
export function withNailsAsGlue(
  joints: readonly Joint[],
  partsOf: (joint: Joint) => readonly Id[],
): readonly Joint[] {
  const ends = joints.map((joint) => {
    const [a_id = 0, b_id = 0] = partsOf(joint);
    return { a_id, b_id };
  });
  const units = connectedBy(ends.filter((_, index) => joints[index]?.kind === 'glue'));
  const axles = new Map<string, Joint>();
  const nailed = joints.map((joint, index): Joint => {
    const [a, b] = Object.values(ends[index] ?? {}).map((id) => units.get(id)?.[0] ?? id);
    if (joint.kind !== 'hinge' || a === b) return joint;
    const key = [a, b].sort().join();
    const axle = axles.get(key) ?? joint;
    axles.set(key, axle);
    return distance(axle.position, joint.position) > ONE_AXLE ? { ...joint, kind: 'glue' } : joint;
  });
  // What has become one thing may now have two hinges to another.
  return nailed.some((joint, index) => joint !== joints[index])
    ? withNailsAsGlue(nailed, partsOf)
    : joints;
}
