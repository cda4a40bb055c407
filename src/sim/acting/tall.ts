/** A figure that has turned round stands tall, so that its knees point neither way. */
import { clamp } from '../../maths/number.ts';
import { distance, subtract } from '../../maths/point.ts';
import type { Joints } from '../frame.ts';
import { highestHip } from '../rig/locomotion/standing.ts';
import type { LocomotionState } from '../rig/locomotion/state.ts';
import { kneeBetween, LEG_LENGTH } from '../rig/skeleton.ts';
import { FIGURE } from '../tuning.ts';
import type { Actor } from './state.ts';

type Legs = Pick<Joints, 'hip' | 'left_knee' | 'right_knee'>;

/** px by which a figure at ease is short of its full height. */
const SOFT_KNEES = 2;
/** Shares of that, from which it picks how far to sink in a tick. */
const SINKS_TO = [0, 0.25, 0.5, 1, 2, 3];

/** With the hip `rise` px higher, as far as the legs reach. */
export function raisedLegs(own: Joints, { scale, knees }: LocomotionState, rise: number): Legs {
  if (rise === 0) return own;
  const { left_foot, right_foot } = own;
  const [{ x, y }, reach] = [own.hip, LEG_LENGTH * scale - 0.02];
  const top = Math.max(highestHip(x, left_foot, reach), highestHip(x, right_foot, reach));
  const hip = { x, y: y - clamp(y - top, 0, rise) };
  return {
    hip,
    left_knee: kneeBetween(hip, left_foot, knees.left, scale),
    right_knee: kneeBetween(hip, right_foot, knees.right, scale),
  };
}

const kneeStep = (from: Legs, to: Legs): number =>
  Math.max(
    distance(subtract(from.left_knee, from.hip), subtract(to.left_knee, to.hip)),
    distance(subtract(from.right_knee, from.hip), subtract(to.right_knee, to.hip)),
  );

/** When its legs are wanted it sinks at once, unless that would make a knee jump. */
export function standTall(actor: Actor): void {
  const { locomotion, before, ragdoll } = actor.figure;
  const full = SOFT_KNEES * locomotion.scale;
  if (actor.way || actor.rise === 0 || ragdoll) {
    actor.rise = actor.way ? full * actor.mirrored : 0;
    return;
  }
  const from = raisedLegs(before, locomotion, actor.rise);
  const isSmooth = (share: number) =>
    kneeStep(from, raisedLegs(locomotion.joints, locomotion, share * full)) <= FIGURE.jointStep + 1;
  actor.rise = full * (SINKS_TO.find(isSmooth) ?? 0);
}
