/** From however it lies: gather the legs, push off the ground, stand. */
import { radians, unwind } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { add, between, ORIGIN, type Point } from '../../../maths/point.ts';
import { FOOT_JOINTS, PLANS, type PlanName } from '../../../scene/skeleton/plans.ts';
import type { Joints } from '../../frame.ts';
import { floorAt, isInside, type Solid } from '../../terrain/solid.ts';
import type { GettingUp } from '../doings.ts';
import { stanceNow } from '../locomotion/anchor.ts';
import { headroomOf, type LocomotionState, type Wish } from '../locomotion/state.ts';
import { isSheer, roomAbove } from '../locomotion/way.ts';
import { hang, jointsBy } from '../skeleton.ts';
import { arm, armTo, blendInto, wholeStance, type Stance } from '../stance.ts';
import { comeRound } from '../water/coming-round.ts';
import { keepAboveGround } from './above-ground.ts';
import type { Falling } from './falling.ts';

interface Key {
  readonly ticks: number;
  /** It ends standing when absent. */
  readonly stance?: Partial<Stance>;
}

/** A body with both hands on the ground, or wherever they are put. */
function propped(hipX: number, hipY: number, lean: number, hands: Point): Partial<Stance> {
  const trunk = { hipX, hipY, torso: radians(lean) };
  return {
    ...trunk,
    ...armTo('left', { x: hands.x + 14, y: hands.y }, trunk),
    ...armTo('right', hands, trunk),
  };
}

const feet = (leftX: number, rightX: number) => ({ leftX, leftY: 0, rightX, rightY: 0 });

const FROM_THE_BACK: readonly Key[] = [
  {
    ticks: 30,
    stance: { ...propped(-34, -13, -24, { x: -104, y: -6 }), head: radians(24), ...feet(36, 18) },
  },
  {
    ticks: 20,
    stance: {
      hipX: -20,
      hipY: -48,
      torso: radians(44),
      head: radians(-14),
      ...arm('left', 118, 18),
      ...arm('right', 100, 24),
    },
  },
  { ticks: 24 },
];

const FROM_THE_FRONT: readonly Key[] = [
  {
    ticks: 30,
    stance: { ...propped(-6, -74, 78, { x: 76, y: -4 }), head: radians(-12), ...feet(-62, -70) },
  },
  {
    ticks: 20,
    stance: { ...propped(-16, -78, 34, { x: 34, y: -80 }), head: radians(-16), leftX: 22 },
  },
  { ticks: 24 },
];

/** px below the body within which ground counts as what it lies on. */
const BENEATH = 120;

/**
 * The ground under the torso or, if that hangs over an edge or lies in a nook, under whichever
 * part of the body has a better place to stand.
 */
export function groundUnder(
  joints: Joints,
  solids: readonly Solid[],
  locomotion: LocomotionState,
): Point | undefined {
  const { hip, neck, head, left_knee, right_knee, left_foot, right_foot } = joints;
  const { plan, isUsual, height } = locomotion.skeleton;
  const beneath = (isUsual ? BENEATH : Math.max(BENEATH, 0.8 * height)) * locomotion.scale;
  const parts = [
    between(hip, neck, plan === 'four_legs' ? 0.5 : 0.25),
    hip,
    neck,
    left_knee,
    right_knee,
    head,
    left_foot,
    right_foot,
  ];
  const places = parts.flatMap(({ x, y }) => {
    const floor = floorAt(solids, x, y);
    const bears = floor && Math.abs(floor.y - y) < beneath && !isSheer(solids, floor, x);
    return bears ? [{ x, y: floor.y }] : [];
  });
  return places.find((place) => roomAbove(solids, place) >= headroomOf(locomotion)) ?? places[0];
}

/** Small shifts, the least first, and of those the most nearly upward. */
const shiftsOf = (reaches: readonly number[]) =>
  reaches.flatMap((reach) =>
    [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => hang(ORIGIN, (eighths * Math.PI) / 4, -reach)),
  );
const SHIFTS = shiftsOf([0, 1, 2, 3, 4, 6, 8, 12, 16]);
/** An animal is long, and one end can swing deep into a wall. */
const LONG_SHIFTS = [...SHIFTS, ...shiftsOf([20, 26, 32, 40, 50, 62, 76, 92, 110, 130, 160, 200])];

const frees = (places: readonly Point[], terrain: readonly Solid[]) => (shift: Point) =>
  places.every((place) => !isInside(terrain, add(place, shift)));

const shifted = (joints: Joints, by: Point): Joints => jointsBy((name) => add(joints[name], by));

/** A limp foot may have been pressed a little way into the terrain. The whole body moves to free it. */
export function withFeetClear(joints: Joints, plan: PlanName, terrain: readonly Solid[]): Joints {
  const feet = PLANS[plan].feet.map((foot) => joints[FOOT_JOINTS[foot]]);
  const shift = (plan === 'four_legs' ? LONG_SHIFTS : SHIFTS).find(frees(feet, terrain)) ?? ORIGIN;
  return shifted(joints, shift);
}

/** A bent knee may be drawn over a wall. A leg that went limp in there would be caught for good. */
export function withKneesClear(pose: Falling, terrain: readonly Solid[]): Falling {
  const { joints, before, skeleton } = pose;
  const knees = [joints.left_knee, joints.right_knee];
  if (skeleton.plan !== 'two_legs' || frees(knees, terrain)(ORIGIN)) return pose;
  const shift = LONG_SHIFTS.find(frees([...knees, joints.left_foot, joints.right_foot], terrain));
  return shift ? { ...pose, joints: shifted(joints, shift), before: shifted(before, shift) } : pose;
}

export function beginGettingUp(locomotion: LocomotionState, woken = false): GettingUp {
  const from = stanceNow(locomotion);
  from.torso = unwind(from.torso);
  const floats = locomotion.afloat !== undefined;
  return { tick: 0, from, woken, floats, faceDown: sin(from.torso) > 0.6 || from.torso > 2 };
}

/** What the body does on this tick, or nothing once it stands. */
export function getUp(
  progress: GettingUp,
  locomotion: LocomotionState,
  solids: readonly Solid[],
): Wish | undefined {
  const { rest, facing, knees } = locomotion;
  const stance = wholeStance(progress.from);
  let tick = ++progress.tick;
  if (progress.floats) return comeRound(tick, progress.from, locomotion);
  for (const [index, key] of (progress.faceDown ? FROM_THE_FRONT : FROM_THE_BACK).entries()) {
    const goal = key.stance ?? rest;
    if (tick <= key.ticks) {
      const body = blendInto(wholeStance(stance), goal, smooth(tick / key.ticks));
      keepAboveGround(body, locomotion, solids);
      if (index === 0) return { stance: body, sliding: true, facing, knees };
      // Feet step straight to their places: the front one at once, the back one as the body rises.
      const steps = key.stance !== undefined || tick > key.ticks / 2;
      body.leftX = steps ? (goal.leftX ?? stance.leftX) : stance.leftX;
      body.rightX = steps ? (goal.rightX ?? stance.rightX) : stance.rightX;
      return { stance: body, facing, knees };
    }
    blendInto(stance, goal);
    tick -= key.ticks;
  }
  return undefined;
}
