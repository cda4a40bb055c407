/** Moves an animal as far as it can go in a tick: no joint jumps, and no foot enters the ground. */
import { unwind } from '../../../maths/angle.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { add, distance, subtract, type Point } from '../../../maths/point.ts';
import { JOINT_NAMES, type JointName } from '../../frame.ts';
import { floorAt, isInside, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { SHARES } from '../locomotion/free-foot.ts';
import { lift } from '../locomotion/swing.ts';
import { trunkOf, type Animal } from './animal.ts';
import { flexFor, jointsOf, limbOf, rootOf } from './joints.ts';
import { legsOf, type Leg } from './legs.ts';
import { reaches } from './standing.ts';
import type { Flex, Trunk } from './state.ts';

/** px in a tick, at scale 1, for the hip itself. */
const HIP_SPEED = 14;
/** The share of the way that the back, the neck and a lifted paw go in a tick. */
const EAGER = { hip: 0.6, pitch: 0.55, crane: 0.4, paw: 0.45 };
/** Seen end on it would have no side to be laid out by. */
const THINNEST = 0.001;

const jumpOf = ({ joints }: Animal, hip: Point, name: JointName, to: Point): number =>
  distance(subtract(to, hip), subtract(joints[name], joints.hip));

/** Its legs are carried along as they are, so each is sure of a move that is no jump. */
export function easeTrunk(state: Animal, wanted: Trunk): Trunk {
  const from = trunkOf(state);
  const step = FIGURE.jointStep;
  const fastest = HIP_SPEED * Math.max(1, state.scale);
  const isWhirling = state.flight?.somersault !== undefined;
  const toward = (at: number, to: number, share: number) =>
    at + clamp((to - at) * (isWhirling ? 1 : share), -fastest, fastest);
  const pitch = unwind(from.pitch, wanted.pitch);
  const turns = wanted.breadth !== from.breadth;
  let trunk = from;
  for (let share = 1, tries = 0; tries < 6; tries++) {
    trunk = {
      hip: {
        x: toward(from.hip.x, wanted.hip.x, turns ? 1 : EAGER.hip),
        y: toward(from.hip.y, wanted.hip.y, EAGER.hip),
      },
      pitch: mix(pitch, wanted.pitch, share * (isWhirling ? 1 : EAGER.pitch)),
      crane: mix(from.crane, wanted.crane, share * EAGER.crane),
      breadth: share === 1 ? wanted.breadth : mix(from.breadth, wanted.breadth, share),
    };
    if (Math.abs(trunk.breadth) < THINNEST) trunk = { ...trunk, breadth: THINNEST };
    const [{ hip }, joints] = [trunk, jointsOf(state, trunk)];
    const jump = Math.max(...JOINT_NAMES.map((name) => jumpOf(state, hip, name, joints[name])));
    if (jump <= step - 1) break;
    share *= (0.92 * (step - 1)) / jump;
  }
  return trunk;
}

/** px that a falling body is lifted out of the ground. Any more, and it would be left hanging there. */
const HITCH = 10;

/** The least shift that brings some points into the open: upward, or else toward its own position. */
function shiftOut(state: Animal, points: readonly Point[], solids: readonly Solid[]) {
  const { position, flight, skeleton, scale } = state;
  const buried = points.find((point) => isInside(solids, point));
  if (!buried) return undefined;
  const frees = (shift: Point) => points.every((point) => !isInside(solids, add(point, shift)));
  const way = Math.sign(position.x - buried.x) || 1;
  const highest = flight && flight.fall > 0 && position.y > buried.y ? HITCH : Infinity;
  for (let px = 1; px < 2 * (skeleton.front + skeleton.back) * scale; px += 1 + px / 4) {
    const up = -Math.min(px, highest);
    const shifts = [
      { x: 0, y: up },
      { x: way * px, y: 0 },
      { x: way * px, y: up },
      { x: -way * px, y: 0 },
      { x: 0, y: px },
    ];
    const shift = shifts.find(frees);
    if (shift) return shift;
  }
  return undefined;
}

/** With room under each leg's root for the leg to fold into. */
export function clearOfGround(state: Animal, trunk: Trunk, solids: readonly Solid[]): Trunk {
  const points = legsOf(state.skeleton).map((leg) => {
    const { x, y } = rootOf(state, trunk, leg);
    return { x, y: y + 0.15 * leg.length * state.scale };
  });
  const shift = shiftOut(state, points, solids);
  return shift ? { ...trunk, hip: add(trunk.hip, shift) } : trunk;
}

/** Radians from hanging, beyond which no leg feels its way. */
const HIGHEST = 2.2;
/** Small turns of both bones, as shares of a step, for feeling a way round a corner. */
const FEELERS = [0.3, 0.6, 0.9].flatMap((size) =>
  [-1, -0.5, 0, 0.5, 1].flatMap((upper) =>
    [-2, -1, 0, 1, 2].map((lower): Flex => [upper * size, lower * size]),
  ),
);

const mixed = (from: Flex, to: Flex, share: number): Flex => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

/** Says whether the paw has got to its goal. One that bears weight lets go sooner than be dragged. */
export function moveLeg(
  state: Animal,
  trunk: Trunk,
  leg: Leg,
  goal: Point,
  solids: readonly Solid[],
  isEased: boolean,
): boolean {
  const paw = state.fours.paws[leg.name];
  const [from, step] = [paw.flex, FIGURE.jointStep + 1];
  const flexTo = (place: Point) => flexFor(state, trunk, leg, place);
  const isSmooth = ({ knee, foot }: ReturnType<typeof limbOf>) =>
    jumpOf(state, trunk.hip, leg.knee, knee) <= step &&
    jumpOf(state, trunk.hip, leg.foot, foot) <= step;
  /** The flex itself, or one that has its foot on top of the ground, if either can be had. */
  function allowed(flex: Flex): Flex | undefined {
    let [tried, limb] = [flex, limbOf(state, trunk, leg, flex)];
    const top = floorAt(solids, limb.foot.x, limb.foot.y)?.y ?? Infinity;
    if (top < limb.foot.y - 0.01) {
      // A wall is gone round, and not climbed.
      if (top < rootOf(state, trunk, leg).y) return undefined;
      tried = flexTo({ x: limb.foot.x, y: top });
      limb = limbOf(state, trunk, leg, tried);
      if (isInside(solids, limb.foot)) return undefined;
    }
    return isSmooth(limb) ? tried : undefined;
  }

  const wanted = flexTo(goal);
  if (paw.planted) {
    if (reaches(state, trunk, leg, goal) && isSmooth(limbOf(state, trunk, leg, wanted))) {
      paw.flex = wanted;
      return true;
    }
    lift(paw, paw.at);
  }
  for (const share of SHARES.slice(0, -1)) {
    const flex = allowed(
      isEased || share < 1 ? mixed(from, wanted, share * (isEased ? EAGER.paw : 1)) : wanted,
    );
    if (!flex) continue;
    paw.flex = flex;
    return flex === wanted && reaches(state, trunk, leg, goal);
  }
  // Something is in the way. A foot goes over things, so higher is better.
  const over = { x: goal.x, y: Math.min(goal.y, paw.at.y) - leg.length * state.scale };
  const turn = Math.min(1, step / (leg.length * state.scale));
  let best = Infinity;
  for (const [upper, lower] of FEELERS) {
    const flex: Flex = [
      clamp(from[0] + upper * turn, -HIGHEST, HIGHEST),
      clamp(from[1] + lower * turn, -3, 3),
    ];
    const limb = limbOf(state, trunk, leg, flex);
    const cost = distance(limb.foot, over) + (flex[1] * leg.bend < 0 ? step : 0);
    if (cost < best && isSmooth(limb) && !isInside(solids, limb.foot))
      [paw.flex, best] = [flex, cost];
  }
  return false;
}

/** A foot that its leg could not free in time takes the whole body with it. */
export function withFeetFree(state: Animal, trunk: Trunk, solids: readonly Solid[]): Trunk {
  const legs = legsOf(state.skeleton);
  const paws = legs.map(({ name }) => state.fours.paws[name]);
  const feet = legs.map((leg) => limbOf(state, trunk, leg, state.fours.paws[leg.name].flex).foot);
  const terrain = solids.filter(({ propId }) => propId === undefined);
  const shift = shiftOut(state, feet, terrain);
  if (!shift) return trunk;
  for (const paw of paws) if (paw.planted) lift(paw, paw.at);
  return { ...trunk, hip: add(trunk.hip, shift) };
}
