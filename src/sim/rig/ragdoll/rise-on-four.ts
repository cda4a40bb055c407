/** An animal rolls on to its belly and gathers its legs, pushes up in front and then behind, and shakes its head. */
import { radians, unwind } from '../../../maths/angle.ts';
import { arch, smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { add, between, distance, subtract, type Point } from '../../../maths/point.ts';
import { onTrunk } from '../../../scene/skeleton/sockets.ts';
import type { JointName, Joints } from '../../frame.ts';
import { isInside, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { takeUpStrayLegs } from '../four-legs/stray-legs.ts';
import { swungAbout } from '../locomotion/free-foot.ts';
import {
  angleTo,
  hang,
  jointsBy,
  LIMBS,
  reachAngles,
  SIDES,
  type Bend,
  type Proportions,
} from '../skeleton.ts';
import { widened } from './falling.ts';
import { withFeetClear } from './getting-up.ts';
import type { Ends, Rise } from './righting.ts';

/** Facing right, a front knee points ahead and a hock behind. */
const LEGS = SIDES.flatMap((side) => {
  const { arm, forearm, thigh, shin, elbow, hand, knee, foot } = LIMBS[side];
  return [
    { socket: `${side}_shoulder`, upper: arm, lower: forearm, middle: elbow, end: hand, bend: 1 },
    { socket: `${side}_hip`, upper: thigh, lower: shin, middle: knee, end: foot, bend: -1 },
  ] as const;
});
type Leg = (typeof LEGS)[number];

/** The middle of its spine, and the angles on screen of that and of its neck. */
interface Carriage {
  readonly middle: Point;
  readonly spine: number;
  readonly neck: number;
}

/** Ticks: the least that it takes to gather itself, and those in which it then stands. */
const [GATHERS, STANDS] = [24, 44];
/** The share of its legs' length to which they fold. */
const FOLDED = 0.42;
/** px by which it shakes its head, at most. */
const SHAKE = 20;

const carriageOf = ({ hip, neck, head }: Joints): Carriage => ({
  middle: between(hip, neck, 0.5),
  spine: angleTo(neck, hip),
  neck: angleTo(head, neck),
});

const turnBetween = ({ lying, upright }: Ends): number =>
  unwind(carriageOf(upright).spine - carriageOf(lying).spine);

const socketOf = ({ hip, neck }: Pick<Joints, 'hip' | 'neck'>, leg: Leg, body: Proportions) =>
  onTrunk(body.skeleton, { hip, neck, breadth: body.breadth, scale: body.scale }, leg.socket);

/** As far from the socket toward the goal as the open air goes. */
function inTheOpen(socket: Point, goal: Point, solids: readonly Solid[]): Point {
  if (!isInside(solids, goal) || isInside(solids, socket)) return goal;
  let [open, shut] = [0, 1];
  while (shut - open > 0.002) {
    const share = (open + shut) / 2;
    if (isInside(solids, between(socket, goal, share))) shut = share;
    else open = share;
  }
  return between(socket, goal, open);
}

/** Less and less of a foot's move, to be tried in turn. */
const SHARES = [1, 0.7, 0.45, 0.25, 0.12, 0.06, 0.03];

/** As much of the way from the last pose as its head can go in a tick, as when it lands meanwhile. */
function eased(to: Carriage, last: Joints, { skeleton: { lengths }, scale }: Proportions) {
  const from = carriageOf(last);
  const [spine, neck] = [unwind(to.spine - from.spine), unwind(to.neck - from.neck)];
  const swept = (Math.abs(spine) * lengths.torso + Math.abs(neck) * lengths.head) * scale;
  const short = Math.max(0, 1 - (0.9 * FIGURE.jointStep) / swept);
  return { middle: to.middle, spine: to.spine - spine * short, neck: to.neck - neck * short };
}

/** With `last`, no joint jumps from where it was then. */
function jointsOf(
  wanted: Carriage,
  footFor: (leg: Leg, socket: Point) => Point,
  body: Proportions,
  { last, solids = [] }: { last?: Joints; solids?: readonly Solid[] } = {},
): Joints {
  const { skeleton, scale, breadth } = body;
  const { lengths } = skeleton;
  const carriage = last ? eased(wanted, last, body) : wanted;
  const hip = hang(carriage.middle, carriage.spine, (lengths.torso * scale) / 2);
  const neck = hang(hip, carriage.spine, -lengths.torso * scale);
  const head = hang(neck, carriage.neck, -lengths.head * scale);
  const joints = { hip, neck, head } as Record<JointName, Point>;
  const jumps = (name: JointName) =>
    last &&
    distance(subtract(joints[name], hip), subtract(last[name], last.hip)) > FIGURE.jointStep;
  for (const leg of LEGS) {
    const socket = socketOf(joints, leg, body);
    const bones = [lengths[leg.upper] * scale, lengths[leg.lower] * scale] as const;
    const bend = (breadth < 0 ? -leg.bend : leg.bend) as Bend;
    const goal = footFor(leg, socket);
    const carried = last ? add(last[leg.end], subtract(socket, socketOf(last, leg, body))) : goal;
    const fits = (foot: Point) => {
      const [upper, lower] = reachAngles(socket, foot, bones, bend);
      joints[leg.middle] = hang(socket, upper, bones[0]);
      joints[leg.end] = hang(joints[leg.middle], upper + lower, bones[1]);
      return !jumps(leg.middle) && !jumps(leg.end);
    };
    const fitsInTheOpen = (share: number) =>
      fits(inTheOpen(socket, swungAbout(socket, carried, goal, share), solids));
    if (!SHARES.some(fitsInTheOpen)) fits(carried);
  }
  return jointsBy((name) => joints[name]);
}

/** Over its standing feet, with each end let down by a share of all that it can be. */
function crouched(upright: Joints, [front, hind]: [number, number], body: Proportions) {
  const { skeleton, scale, breadth } = body;
  const { lengths, girth } = skeleton;
  const lowered = (joint: Point, bend: Bend, share: number): Point => {
    const room = LEGS.filter((leg) => leg.bend === bend).map((leg) => {
      const [foot, folded] = [upright[leg.end], FOLDED * (lengths[leg.upper] + lengths[leg.lower])];
      const belly = foot.y - joint.y - (girth * scale) / 2;
      return Math.min(belly, foot.y - socketOf(upright, leg, body).y - folded * scale);
    });
    return { x: joint.x, y: joint.y + Math.max(0, Math.min(...room)) * share };
  };
  const [neck, hip] = [lowered(upright.neck, 1, front), lowered(upright.hip, -1, hind)];
  const droop = radians(28) * front * breadth;
  return { ...carriageOf({ ...upright, hip, neck }), neck: carriageOf(upright).neck + droop };
}

function gathering(ends: Ends, share: number, body: Proportions, solids: readonly Solid[]) {
  const { lying, upright } = ends;
  const [from, to] = [carriageOf(lying), crouched(upright, [1, 1], body)];
  const [turn, done] = [unwind(to.spine - from.spine), smooth(share)];
  const { lengths, girth } = body.skeleton;
  // Off its back it throws itself over, high enough for its nose and its rump to clear the ground.
  const toss = (0.6 * (lengths.torso + lengths.head) + girth / 2) * body.scale;
  const { x, y } = between(from.middle, to.middle, done);
  const middle = { x, y: y - toss * smooth(Math.abs(turn) / 2.4 - 0.15) * arch(share) };
  const turned = (start: number, end: number) => mix(start, unwind(end, start + turn), done);
  const carriage = { middle, spine: from.spine + turn * done, neck: turned(from.neck, to.neck) };
  const low = jointsOf(to, (leg) => upright[leg.end], body);
  return jointsOf(
    carriage,
    (leg, socket) => {
      const [was, will] = [socketOf(lying, leg, body), socketOf(low, leg, body)];
      const angle = turned(angleTo(was, lying[leg.end]), angleTo(will, low[leg.end]));
      const span = mix(distance(was, lying[leg.end]), distance(will, low[leg.end]), done);
      return inTheOpen(socket, hang(socket, angle, span), solids);
    },
    body,
    { last: ends.last, solids },
  );
}

function standing(
  { upright, last }: Ends,
  share: number,
  body: Proportions,
  solids: readonly Solid[],
): Joints {
  const down = (from: number) => 1 - smooth((share - from) / 0.42);
  const carriage = crouched(upright, [down(0.06), down(0.3)], body);
  const shake = clamp((share - 0.55) / 0.45, 0, 1);
  const widest = Math.min(radians(9), SHAKE / (body.skeleton.lengths.head * body.scale));
  const neck = carriage.neck + widest * arch(shake) * sin(5 * Math.PI * shake);
  return jointsOf({ ...carriage, neck }, (leg) => upright[leg.end], body, { last, solids });
}

function ticksToGather(ends: Ends, { skeleton: { lengths }, scale }: Proportions): number {
  const reach = (lengths.torso + Math.max(lengths.head, lengths.left_arm * 2)) * scale;
  return Math.ceil(
    Math.max(
      GATHERS * Math.sqrt(scale),
      (1.8 * Math.abs(turnBetween(ends)) * reach) / FIGURE.jointStep,
    ),
  );
}

/** Between walls it stands narrowed, as in a turn. */
const narrowness = (ticksLeft: number, { breadth }: Proportions): number =>
  mix(1, Math.abs(breadth), clamp(1 - ticksLeft / STANDS, 0, 1));

export const RISE_ON_FOUR: Rise = {
  breadth: ({ tick, ticks }, state) => Math.sign(state.breadth) * narrowness(ticks - tick, state),
  handOver: takeUpStrayLegs,
  ticks: (ends, state) => ticksToGather(ends, state) + STANDS,
  pose({ lying, upright, last }, { tick, ticks }, state, solids) {
    const narrowAt = (at: number) => narrowness(ticks - at, state);
    const whole = (joints: Joints, at: number) => widened(joints, 1 / narrowAt(at));
    const ends = { lying, last: whole(last, tick - 1), upright: whole(upright, ticks) };
    const body = {
      skeleton: state.skeleton,
      scale: state.scale,
      breadth: Math.sign(state.breadth),
    };
    const joints =
      tick < ticks - STANDS
        ? gathering(ends, tick / (ticks - STANDS), body, solids)
        : widened(standing(ends, 1 - (ticks - tick) / STANDS, body, solids), narrowAt(tick));
    const terrain = solids.filter(({ propId }) => propId === undefined);
    return withFeetClear(joints, 'four_legs', terrain);
  },
};
