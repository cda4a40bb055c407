/** What a joint has hold of, and where, as its props now stand. */
import { add, distance, rotate, subtract, type Point } from '../../../maths/point.ts';
import { carriedBy, farEndOf, isOnTiltingPart } from '../../../scene/geometry/joint-ends.ts';
import { PROPS } from '../../../scene/props.ts';
import type { Id, Joint, Prop } from '../../../scene/types.ts';
import type { Body } from '../../physics/body.ts';
import { frameOf } from '../prop-frame.ts';
import { placeOf, type PropState } from '../state.ts';

export type FindProp = (id: Id) => PropState | undefined;

/** With no `prop` it is on the background. */
export interface End {
  readonly prop?: PropState;
  /** In the world, as the scene has it. */
  readonly placedAt: Point;
}

/** px. Glue or a hinge whose ends are farther apart than this when a prop comes back does not hold. */
const TORN = 16;

/** On `a`, and on `b`. */
export const endsOf = (joint: Joint, find: FindProp): [End, End] => [
  { prop: find(joint.a_id), placedAt: joint.position },
  { prop: find(joint.b_id ?? 0), placedAt: farEndOf(joint) },
];

export const pointOf = ({ prop, placedAt }: End): Point =>
  prop ? carriedBy(prop.start, frameOf(prop), placedAt) : placedAt;

/** The body that it is on, if that can move. Any other end is as good as the background. */
export function heldBodyOf({ prop, placedAt }: End): Body | undefined {
  const body = prop?.bodies[0];
  if (!body || body.isStatic) return undefined;
  return !PROPS[prop.start.kind].tilts || isOnTiltingPart(prop.start, placedAt) ? body : undefined;
}

export const isTorn = ({ kind }: Joint, [a, b]: [End, End]): boolean =>
  kind !== 'spring' &&
  (a.prop?.age === 0 || b.prop?.age === 0) &&
  distance(pointOf(a), pointOf(b)) > TORN;

/** Where a prop that is coming back must be for a joint to hold. Glue also says how it is turned. */
export function placeToRejoin(prop: PropState, placed: Prop, joint: Joint, other: End): Prop {
  const { position, rotation: began = 0 } = prop.start;
  const turned = other.prop ? placeOf(other.prop).rotation - (other.prop.start.rotation ?? 0) : 0;
  const rotation = joint.kind === 'glue' ? began + turned : (placed.rotation ?? 0);
  const arm = rotate(subtract(position, joint.position), rotation - began);
  return { ...placed, position: add(pointOf(other), arm), rotation };
}
