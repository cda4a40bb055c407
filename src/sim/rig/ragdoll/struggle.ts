/** A limp figure that kicks. Weak motors turn its joints, so it still hangs, swings and gives way. */
import { radians } from '../../../maths/angle.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { TICK } from '../../tuning.ts';
import { limitsOf } from '../build.ts';
import type { BoneName } from '../skeleton.ts';
import type { RagdollState } from './ragdoll.ts';

interface Thrash {
  /** The two shares of the way between its limits that a joint swings between, facing right. */
  readonly span: readonly [number, number];
  readonly perSecond: number;
  /** The share of a swing by which it is ahead. */
  readonly lead: number;
  readonly torque: number;
}

const thrash = (span: Thrash['span'], perSecond: number, torque: number) => (lead: number) => ({
  span,
  perSecond,
  torque,
  lead,
});
const thigh = thrash([0.25, 0.95], 2.6, 1_700_000);
const shin = thrash([0.05, 0.8], 2.6, 700_000);
const arm = thrash([0.2, 0.85], 2.1, 520_000);
const forearm = thrash([0.35, 0.95], 2.1, 220_000);

/** It pedals, and its arms thresh at a pace of their own. */
const THRASHES: Readonly<Partial<Record<BoneName, Thrash>>> = {
  head: thrash([0.25, 0.75], 1.3, 200_000)(0),
  left_thigh: thigh(0),
  left_shin: shin(0.3),
  right_thigh: thigh(0.5),
  right_shin: shin(0.8),
  left_arm: arm(0.5),
  left_forearm: forearm(0.3),
  right_arm: arm(0),
  right_forearm: forearm(0.8),
};

/** Per second: how eagerly a joint makes for its angle. Then its greatest speed. */
const [EAGERNESS, FASTEST] = [22, radians(900)];

/** A limb that a finger pulls on hangs straight, and does not fight. */
const isBearing = ({ gripped }: RagdollState, bone: BoneName): boolean =>
  gripped.some((each) => each === bone || ROOTS[each] === bone || ROOTS[bone] === each);

const ROOTS: Readonly<Partial<Record<BoneName, BoneName>>> = {
  left_forearm: 'left_arm',
  right_forearm: 'right_arm',
  left_shin: 'left_thigh',
  right_shin: 'right_thigh',
};

/** For the coming tick. */
export function struggle(ragdoll: RagdollState, age: number): void {
  const { hinges, facing, scale, skeleton } = ragdoll;
  for (const { bone, joint } of hinges) {
    const how = isBearing(ragdoll, bone) ? undefined : THRASHES[bone];
    joint.motor = undefined;
    if (!how) continue;
    const swing = sin(2 * Math.PI * (age * TICK * how.perSecond + how.lead));
    const share = mix(...how.span, (1 + swing) / 2);
    const goal = mix(...limitsOf(bone, facing, skeleton), facing === 'left' ? 1 - share : share);
    const speed = clamp((goal - joint.b.angle + joint.a.angle) * EAGERNESS, -FASTEST, FASTEST);
    joint.motor = { speed, torque: how.torque * scale * scale * scale };
  }
}

export function relax({ hinges }: RagdollState): void {
  for (const { joint } of hinges) joint.motor = undefined;
}
