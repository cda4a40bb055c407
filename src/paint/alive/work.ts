/** All that a child decides about a drawing that is coming alive. Points are in the picture's pixels. */
import * as v from 'valibot';
import { between, type Point } from '../../maths/point.ts';
import { list, namesOf, point } from '../../scene/file/schemas/parts.ts';
import { JOINT_NAMES, PLANS, type JointName, type PlanName } from '../../scene/skeleton/plans.ts';

export type Dots = Readonly<Partial<Record<JointName, Point>>>;

/** One stroke that puts some of the picture into the figure, or takes it out. */
export interface Rub {
  readonly adds: boolean;
  readonly width: number;
  readonly points: readonly Point[];
}

export interface Work {
  readonly plan: PlanName;
  readonly dots: Dots;
  readonly isFlipped: boolean;
  readonly rubs: readonly Rub[];
  /** What the child has set is never guessed again. */
  readonly settled: 'nothing' | 'plan' | 'dots';
}

const MOST_STORED = 10_000;
const rub = v.object({
  adds: v.boolean(),
  width: v.number(),
  points: list(point, MOST_STORED, ''),
});

export const storedWork: v.GenericSchema<unknown, Work> = v.object({
  plan: v.picklist(namesOf(PLANS)),
  dots: v.record(v.picklist(JOINT_NAMES), point),
  isFlipped: v.boolean(),
  rubs: list(rub, MOST_STORED, ''),
  settled: v.picklist(['nothing', 'plan', 'dots']),
});

/** Just the plan's own joints: where the limbs leave the trunk follows from these. */
export const dotsAmong = (plan: PlanName, places: Dots): Dots =>
  Object.fromEntries(
    JOINT_NAMES.filter((name) => PLANS[plan].places.includes(name) && places[name]).map((name) => [
      name,
      places[name],
    ]),
  );

/** An animal goes where its head is. */
export function facesLeft({ plan, dots: { neck, hip }, isFlipped }: Work): boolean {
  return plan === 'four_legs' && neck && hip ? neck.x < hip.x : isFlipped;
}

const OTHER_END: Readonly<Record<JointName, JointName>> = {
  ...{ head: 'head', neck: 'hip', hip: 'neck' },
  ...{ left_elbow: 'left_knee', left_hand: 'left_foot' },
  ...{ left_knee: 'left_elbow', left_foot: 'left_hand' },
  ...{ right_elbow: 'right_knee', right_hand: 'right_foot' },
  ...{ right_knee: 'right_elbow', right_foot: 'right_hand' },
};

/** Looking the other way. An animal's head and its front legs go to its other end. */
export function flipped(work: Work, width: number): Work {
  const { head, neck, hip } = work.dots;
  if (work.plan !== 'four_legs' || !head || !neck || !hip)
    return { ...work, isFlipped: !work.isFlipped };
  const swapped = Object.fromEntries(JOINT_NAMES.map((name) => [name, work.dots[OTHER_END[name]]]));
  const x = Math.min(width, Math.max(0, 2 * between(hip, neck, 0.5).x - head.x));
  return { ...work, dots: { ...swapped, head: { x, y: head.y } }, settled: 'dots' };
}
