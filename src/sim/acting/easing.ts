/** Eases a figure toward the bends that it wants, never so fast that a joint seems to jump. */
import { approach } from '../../maths/easing.ts';
import { mix } from '../../maths/number.ts';
import { distance, ORIGIN, subtract } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import { upperJoints } from '../rig/locomotion/standing.ts';
import type { Proportions } from '../rig/skeleton.ts';
import { UPPER_BONES, type UpperBody } from '../rig/stance.ts';
import { FIGURE } from '../tuning.ts';
import { noBends, type Actor } from './state.ts';

/** The share of the way that a bone goes in a tick. Forearms trail, and an act takes over quickly. */
const EAGER = { trunk: 0.2, arm: 0.24, forearm: 0.2, yielding: 1.7 };
const MIRRORS_IN = 10;
/** Radians too few to see. */
const TINY = 0.002;

export const isBent = (by: UpperBody): boolean =>
  by.torso !== 0 ||
  by.head !== 0 ||
  by.left_arm !== 0 ||
  by.left_forearm !== 0 ||
  by.right_arm !== 0 ||
  by.right_forearm !== 0;

const ease = (from: number, to: number, share: number): number =>
  Math.abs(to - from) < TINY ? to : from + (to - from) * share;

/** The angles that are drawn, written into `drawn`. */
function sum(drawn: UpperBody, own: UpperBody, { added, mirrored }: Actor): void {
  const way = 1 - 2 * mirrored;
  drawn.torso = own.torso * way + added.torso;
  drawn.head = own.head * way + added.head;
  drawn.left_arm = own.left_arm * way + added.left_arm;
  drawn.left_forearm = own.left_forearm * way + added.left_forearm;
  drawn.right_arm = own.right_arm * way + added.right_arm;
  drawn.right_forearm = own.right_forearm * way + added.right_forearm;
}

/** px that a hand moves at most, at scale 1, when its bones turn by these. */
const sweepOf = (torso: number, arm: number, forearm: number): number =>
  Math.abs(torso) * BODY.torso +
  Math.abs(torso + arm) * BODY.upperArm +
  Math.abs(torso + arm + forearm) * BODY.forearm;

const MOVING = ['head', 'left_elbow', 'left_hand', 'right_elbow', 'right_hand'] as const;

/** The angles as far along from one tick's to the next as the joints can go. */
function withinStep(from: UpperBody, to: UpperBody, body: Proportions): UpperBody {
  const torso = to.torso - from.torso;
  const farthest = Math.max(
    sweepOf(torso, to.left_arm - from.left_arm, to.left_forearm - from.left_forearm),
    sweepOf(torso, to.right_arm - from.right_arm, to.right_forearm - from.right_forearm),
  );
  if (body.skeleton.isUsual && farthest * body.scale <= FIGURE.jointStep) return to;
  // In a turn its shoulders are on the move too.
  const step = FIGURE.jointStep * (body.skeleton.isUsual || Math.abs(body.breadth) === 1 ? 1 : 0.6);
  const before = upperJoints(ORIGIN, from, body);
  let next = to;
  for (let share = 1, tries = 0; tries < 4; tries++) {
    const moved = upperJoints(ORIGIN, next, body);
    const jump = Math.max(...MOVING.map((joint) => distance(moved[joint], before[joint])));
    // The body's own steps are up to this long too, and must not be held back by rounding.
    if (jump <= step + 0.5) break;
    share *= (0.9 * step) / jump;
    next = noBends();
    for (const bone of UPPER_BONES) next[bone] = mix(from[bone], to[bone], share);
  }
  return next;
}

/** A body with no legs stretches and squashes too, so acting has only what that leaves of a step. */
function keepToSpareStep({ added, figure }: Actor, torso: number, head: number): void {
  const [{ joints }, { before }] = [figure.locomotion, figure];
  const own = distance(subtract(joints.head, joints.hip), subtract(before.head, before.hip));
  const swept =
    Math.abs(added.torso - torso) * distance(joints.hip, joints.head) +
    Math.abs(added.head - head) * distance(joints.neck, joints.head);
  const spare = Math.max(0, FIGURE.jointStep - own);
  if (swept <= spare) return;
  added.torso = mix(torso, added.torso, spare / swept);
  added.head = mix(head, added.head, spare / swept);
}

const [was, wanted] = [noBends(), noBends()];

export function easeBends(actor: Actor, to: UpperBody, isYielding: boolean): void {
  const { added, figure, ownUpper } = actor;
  const { upper, pelvis, hopping } = figure.locomotion;
  const { torso, head } = added;
  // In the tick after a flop, the fall itself may move a joint as far as it can go.
  if (figure.ragdoll && figure.ragdoll.age < 2) return;
  const haste = isYielding ? EAGER.yielding : 1;
  sum(was, ownUpper ?? upper, actor);
  added.torso = ease(added.torso, pelvis ? 0 : to.torso, EAGER.trunk * haste);
  added.head = ease(added.head, to.head, EAGER.trunk * haste);
  added.left_arm = ease(added.left_arm, to.left_arm, EAGER.arm * haste);
  added.left_forearm = ease(added.left_forearm, to.left_forearm, EAGER.forearm * haste);
  added.right_arm = ease(added.right_arm, to.right_arm, EAGER.arm * haste);
  added.right_forearm = ease(added.right_forearm, to.right_forearm, EAGER.forearm * haste);
  actor.mirrored = approach(actor.mirrored, actor.way ? 1 : 0, haste / MIRRORS_IN);
  sum(wanted, upper, actor);
  const reached = withinStep(was, wanted, figure.locomotion);
  if (reached !== wanted)
    for (const bone of UPPER_BONES) added[bone] += reached[bone] - wanted[bone];
  if (hopping && !figure.ragdoll) keepToSpareStep(actor, torso, head);
  // Wide hips would turn with the back, and take the feet along.
  if (pelvis) added.torso = 0;
  actor.isAdding = actor.mirrored !== 0 || isBent(added);
}
