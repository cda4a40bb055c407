/** A prop in the figure's hands, or an animal's mouth. It touches things but presses on nothing until it is let go. */
import { radians, unwind } from '../../maths/angle.ts';
import { approach, smooth } from '../../maths/easing.ts';
import { atan2 } from '../../maths/exact.ts';
import {
  add,
  dot,
  length,
  ORIGIN,
  rotate,
  subtract,
  times,
  type Point,
} from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { placeBody, positionOf, setVelocity, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import { joinedMassOf, linkageOf, loosePartsOf } from '../physics/linkage.ts';
import { hullOf, outlineOf } from '../physics/shapes.ts';
import type { Physics } from '../physics/state.ts';
import type { Solid } from '../terrain/solid.ts';
import { FIGURE, TICK, ticksIn } from '../tuning.ts';
import { shiftToClear } from './clearance.ts';
import type { Load } from './doings.ts';
import { hasFours } from './four-legs/animal.ts';
import { mouthOf } from './four-legs/joints.ts';
import type { FourStance } from './four-legs/stance.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { arm, mirrorOf, type Stance } from './stance.ts';
import type { FigureState } from './state.ts';
import { haul, tautWayOf, TETHER } from './tether.ts';

export const CARRYING: Partial<Stance> = { ...arm('left', 46, 62), ...arm('right', 30, 62) };
const HANGING: Partial<Stance> = { torso: 0, ...arm('left', 150, 12), ...arm('right', 140, 16) };
/** On screen, for the right forearm of a figure that carries something to the right. */
const LEVEL = -radians(30 + 62);

export const armsFor = ({ hanging }: Load): Partial<Stance> => (hanging ? HANGING : CARRYING);

/** Ticks in which it settles into the hands, and for which it is passed through once let go. */
const SETTLES = 14;
const CLEARS = 30;
/** px in a tick, seen from the hip: the most that its centre moves, and that its ends swing. */
const FASTEST = 38;

/** From 0 to 1: how heavy it feels. A crate is nothing much, and the figure's own weight is all. */
export const burdenOf = ({ body, age }: Load, { scale }: LocomotionState): number =>
  smooth(joinedMassOf(body) / (FIGURE.mass * scale)) * smooth(age / SETTLES);

/** It sags at the knees, leans back and hugs the thing, which stays level. An animal hangs its head. */
export function layBurden(stance: Stance, burden: number, fours?: FourStance): void {
  if (fours) {
    fours.chest += 0.16 * burden;
    fours.neck += radians(26) * burden;
    return;
  }
  const [lean, hug] = [radians(17) * burden, radians(12) * burden];
  stance.hipY += 15 * burden;
  stance.hipX += 8 * burden;
  stance.torso -= lean;
  stance.head += 0.4 * lean;
  stance.left_arm += lean + hug;
  stance.right_arm += lean + hug;
  stance.left_forearm -= hug;
  stance.right_forearm -= hug;
}

/** A loose prop's body, if it is in the world. */
export const looseBody = ({ groupsById }: Physics, id: Id): Body | undefined =>
  groupsById.get(id)?.bodies.find(({ tag, isStatic }) => tag.kind === 'prop' && !isStatic);

/** What it holds things with. */
export const holderOf = (state: LocomotionState): Point =>
  hasFours(state) ? mouthOf(state) : state.joints.right_hand;

/** A thing with no grip of its own sits on the hand, a little ahead of it, or hangs from the teeth. */
function placeInHand(
  state: LocomotionState,
  { body, half, angle, turned }: Pick<Load, 'body' | 'half' | 'angle' | 'turned'>,
): Point {
  const { grip } = body.tag;
  const [way, up] = state.fours ? [1.2 * state.breadth, -0.55] : [state.turn, 0.55];
  const fromHand = grip
    ? times(rotate(grip, angle), -1)
    : { x: way * Math.min(half.x, 60) * 0.6, y: -Math.min(half.y, 60) * up };
  return add(holderOf(state), rotate(fromHand, turned));
}

export function grasp(figure: FigureState, body: Body): void {
  const { min, max } = body.bounds;
  const hold = { body, half: times(subtract(max, min), 0.5), angle: body.angle, turned: 0 };
  const offset = subtract(positionOf(body), placeInHand(figure.locomotion, hold));
  body.tag.heldBy = figure.id;
  figure.load = { ...hold, offset, tether: undefined, hanging: 0, age: 0 };
}

/** With no velocity given, it keeps the figure's own. */
export function letGo(figure: FigureState, physics: Physics, velocity?: Point, spin = 0): void {
  const { load, locomotion } = figure;
  figure.load = undefined;
  if (load?.body.tag.heldBy !== figure.id) return;
  load.body.tag.heldBy = undefined;
  const own = { x: locomotion.speed + locomotion.drift, y: locomotion.flight?.fall ?? 0 };
  sendOff(physics, load.body, velocity ?? own, spin);
  passBy(figure, load.body.tag.id);
}

/** With its wheels, if it has any. */
export function sendOff(physics: Physics, body: Body, velocity: Point, spin: number): void {
  const parts = loosePartsOf(body);
  for (const part of parts) setVelocity(physics, part, velocity, parts.length > 1 ? 0 : spin);
}

/** For a moment, the figure neither pushes this prop nor is stopped by it. */
export function passBy(figure: FigureState, id: Id): void {
  figure.passing = { id, ticks: CLEARS };
}

/** The wrist keeps a thing level while it is lifted or put down, and through a turn. */
function turnOfHand(figure: FigureState): number {
  const {
    task,
    locomotion: { upper, facing, pivot, turn },
  } = figure;
  const isTurning = pivot !== undefined || (turn !== 0 && Math.abs(turn) < 0.95);
  if (isTurning || task?.action.type === 'pick_up' || task?.action.type === 'drop') return 0;
  if (figure.locomotion.fours) return upper.head;
  return upper.torso + upper.right_arm + upper.right_forearm - LEVEL * mirrorOf(facing);
}

/** Radians from upright, toward the way that it faces. In a mouth it must be clear of the eyes. */
const BRANDISHED = { inHand: radians(28), inMouth: radians(58) };

/** What turns a sword from how it lay to point up and ahead. */
function raisingOf({ task, locomotion }: FigureState, { body, angle, age }: Load): number {
  const { grip, isRaised } = body.tag;
  if (!grip || !isRaised || task?.action.type === 'drop') return 0;
  const pointing = atan2(-grip.x, grip.y) + angle;
  const { fours, breadth, turn } = locomotion;
  const ahead = fours ? BRANDISHED.inMouth * breadth : BRANDISHED.inHand * turn;
  return (unwind(-pointing) + ahead) * smooth(age / (2 * SETTLES));
}

/** Drawn back from a wall and up off the ground, so that it is never let go inside either. */
function clearOfTerrain(
  place: Point,
  { body, angle, turned }: Load,
  { joints, facing }: LocomotionState,
  solids: readonly Solid[],
): Point {
  const whole = linkageOf(body) ? hullOf(loosePartsOf(body).flatMap(outlineOf)) : outlineOf(body);
  const outline = whole.map((corner) =>
    add(place, rotate(subtract(corner, body.position), angle + turned - body.angle)),
  );
  const back = { x: -Math.sign(place.x - joints.neck.x) || -mirrorOf(facing), y: 0 };
  const mostBack = Math.abs(place.x - joints.neck.x) + body.tag.radius;
  return add(place, shiftToClear(solids, outline, joints.neck, back, mostBack) ?? ORIGIN);
}

function placeProp(physics: Physics, body: Body, place: Point, angle: number): void {
  const [from, turn] = [positionOf(body), angle - body.angle];
  for (const part of loosePartsOf(body)) {
    const at = add(place, rotate(subtract(part.position, from), turn));
    placeBody(physics, part, at, part.angle + turn);
    setVelocity(physics, part, ORIGIN, 0);
  }
}

export function carryLoad(figure: FigureState, physics: Physics, solids: readonly Solid[]): void {
  const { load, locomotion, before } = figure;
  if (!load) return;
  const { body } = load;
  if (body.tag.heldBy !== figure.id || !body.tag.group.bodies.includes(body))
    return letGo(figure, physics);
  const turn = turnOfHand(figure) + raisingOf(figure, load);
  // It goes head over heels with its figure, and is not wound back.
  if (locomotion.flight?.somersault) load.turned = unwind(load.turned, turn);
  load.turned = approach(load.turned, turn, FASTEST / body.tag.radius);
  const loose = times(load.offset, 1 - smooth(++load.age / SETTLES));
  const wanted = clearOfTerrain(
    add(placeInHand(locomotion, load), loose),
    load,
    locomotion,
    solids,
  );
  const travelled = subtract(locomotion.hip, before.hip);
  const angle = load.angle + load.turned;
  if (!locomotion.flight) load.hanging = 0;
  const toHands = subtract(wanted, add(body.position, travelled));
  const outward = tautWayOf(physics, body, wanted);
  if (!outward) {
    // A thing that was hauled has had some of this tick's move already.
    const most = Math.max(1, FASTEST - (load.tether ? length(velocityOf(body)) * TICK : 0));
    const short = times(toHands, 1 - most / Math.max(most, length(toHands)));
    load.tether = undefined;
    return placeProp(physics, body, subtract(wanted, short), angle);
  }
  const [strain, along] = [dot(toHands, outward), times(travelled, 1 / TICK)];
  const { scale } = locomotion;
  load.tether = { outward, slack: TETHER.slack - strain };
  haul(physics, body, { outward, toHands, along, turn: angle - body.angle, scale });
  if (locomotion.flight && (load.hanging || strain > TETHER.slack / 2)) load.hanging++;
  if (strain > TETHER.tears * scale || load.hanging > ticksIn(TETHER.hangs))
    letGo(figure, physics, ORIGIN);
}
