/** Out of water: hand over hand up the bank until its edge is in reach, and then over as at any ledge. */
import { radians } from '../../../maths/angle.ts';
import { approach } from '../../../maths/easing.ts';
import { atan2 } from '../../../maths/exact.ts';
import { clamp } from '../../../maths/number.ts';
import { rotate, type Point } from '../../../maths/point.ts';
import { floorAt } from '../../terrain/solid.ts';
import { FIGURE, SWIMMING, TICK } from '../../tuning.ts';
import type { World } from '../../world.ts';
import { hauling, haulTicks } from '../acts/alone/climb.ts';
import { beat } from '../acts/clip.ts';
import type { ClimbingOut, Playing } from '../doings.ts';
import { scrambleTicks, scrambling } from '../four-legs/scramble.ts';
import { fronts, head, hinds, onAllFours } from '../four-legs/stance.ts';
import { setDown } from '../locomotion/flight.ts';
import { legScaleOf } from '../locomotion/proportions.ts';
import {
  halfWidthOf,
  type LocomotionState,
  type Steering,
  type Wish,
} from '../locomotion/state.ts';
import type { Senses } from '../senses.ts';
import { arm, armTo, type Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import type { Ledge } from '../task.ts';
import { findBank } from './bank.ts';

/** px at scale 1: how far up a person's hands take hold, and how far ahead of its own width. */
const REACH = { up: 270, across: 60 };
/** px short of an edge that count as on it. */
const ON_THE_EDGE = 8;
/** Pulls in a second, by each hand. */
const PULLS = 1.7;
/** How much brisker than a Climb card it is, and a game's fighter. */
const [BRISK, NIMBLE] = [1.35, 2];
/** It rises from the crouch in which it comes over the edge. */
const RISING = { left: 22, ticks: 23, depth: 0.75, hard: false, speed: 0 };

/** In water, on a thing that floats there, or only a step out of it. */
function isAtWater(state: LocomotionState, way: number, { landscape }: World): boolean {
  const { x, y } = state.position;
  const behind = x - way * (halfWidthOf(state) + FIGURE.stepHeight);
  const isOver = (at: number) => landscape.waterAt({ x: at, y: y - 1 }, 3 * FIGURE.stepHeight);
  return state.depth > 0 || [x, behind].some(isOver);
}

/** For a figure that has been stopped on its way. */
export function beginClimbingOut(
  { locomotion }: FigureState,
  { direction: way, stopAt = way * Infinity }: Steering,
  senses: Senses,
  world: World,
): ClimbingOut | undefined {
  if (locomotion.flight || locomotion.straining || !isAtWater(locomotion, way, world))
    return undefined;
  const [{ x }, reach] = [locomotion.position, SWIMMING.highestBank + 4 * halfWidthOf(locomotion)];
  const props = senses.solids.filter(({ propId }) => propId !== undefined);
  const bank = findBank(locomotion, way, [
    ...world.landscape.between(x - reach, x + reach),
    ...props,
  ]);
  // A place part of the way up the face is no place to stand.
  if (!bank || (stopAt - bank.ledge.corner.x) * way < -ON_THE_EDGE) return undefined;
  return { type: 'climbing', ...bank, isScaling: true, tick: 0, from: undefined };
}

function canReach(state: LocomotionState, { below, corner, way }: Ledge): boolean {
  const { skeleton, scale } = state;
  const up = Math.min(REACH.up * legScaleOf(state), 1.1 * skeleton.height * scale);
  const across = halfWidthOf(state) + REACH.across * scale;
  return below.y - corner.y <= up && (corner.x - below.x) * way <= across;
}

const faceAt = ({ face, ledge }: ClimbingOut, y: number): number =>
  (face.find((place) => place.y < y) ?? ledge.corner).x;

/** Places are as they would be on an upright wall, about its feet, and `lean` lays them on a slope. */
function handOverHand(pull: number, off: number, lean: number, isLaden: boolean): Partial<Stance> {
  const at = (x: number, y: number): Point => {
    const place = rotate({ x: x - off, y }, lean);
    return { x: place.x + off, y: place.y };
  };
  const hip = at(off - 52, -112);
  const trunk = { hipX: hip.x, hipY: hip.y, torso: lean + radians(7 + 2 * pull) };
  const [left, right] = [at(off - 10, -26 + 24 * pull), at(off - 10, -26 - 24 * pull)];
  return {
    ...{ ...trunk, head: radians(-24) - lean / 2 },
    ...armTo('left', at(off - 2, -244 - 34 * pull), trunk),
    ...(isLaden ? arm('right', -50, 30) : armTo('right', at(off - 2, -244 + 34 * pull), trunk)),
    ...{ leftX: left.x, leftY: left.y, rightX: right.x, rightY: right.y },
  };
}

function scaling(climbing: ClimbingOut, { locomotion, load }: FigureState, rate: number): Wish {
  const { skeleton, scale, fours } = locomotion;
  const { below, corner, way } = climbing.ledge;
  const step = SWIMMING.scaling * Math.sqrt(scale) * rate * TICK;
  const off = Math.min(halfWidthOf(locomotion), fours ? skeleton.girth * scale : Infinity);
  const y = Math.max(corner.y + 1, below.y - step);
  const hangsAt = { x: approach(below.x, faceAt(climbing, y) - way * off, step), y };
  climbing.ledge = { ...climbing.ledge, below: hangsAt };
  const tall = Math.min(skeleton.height * scale, y - corner.y);
  const lean = clamp(atan2((faceAt(climbing, y - tall) - faceAt(climbing, y)) * way, tall), 0, 0.7);
  const pull = beat(climbing.tick * TICK, PULLS / Math.sqrt(scale));
  const scrabble = beat(climbing.tick * TICK, 2 * PULLS);
  return {
    hangsAt,
    stance: fours ? {} : handOverHand(pull, off / legScaleOf(locomotion), lean, load !== undefined),
    fours: {
      ...{ ...onAllFours(), pitch: radians(-58) + lean / 2, ...head(26, 10) },
      ...{ ...fronts(0.2, 0.28, 0.2 * scrabble), ...hinds(-0.3, 0.3, -0.2 * scrabble) },
    },
  };
}

const ticksToGetOver = ({ ledge }: ClimbingOut, state: LocomotionState): number =>
  state.fours ? scrambleTicks(ledge) : haulTicks(ledge, state);

export function directClimbingOut(
  climbing: ClimbingOut,
  figure: FigureState,
  world: World,
): Playing {
  const { id, locomotion, drive } = figure;
  const rate = drive?.nimble ? NIMBLE : BRISK;
  if (climbing.isScaling && canReach(locomotion, climbing.ledge)) {
    Object.assign(climbing, { isScaling: false, tick: 0 });
    world.cue({ type: 'heave', id, at: climbing.ledge.corner });
  }
  climbing.tick += rate;
  const over = locomotion.fours ? scrambling : hauling;
  const wish = climbing.isScaling
    ? scaling(climbing, figure, rate)
    : over(climbing, climbing.ledge, figure);
  return { wish, face: 'effort' };
}

/** After it has moved. Says whether it is still climbing. */
export function goesOnClimbing(
  climbing: ClimbingOut,
  figure: FigureState,
  senses: Senses,
): boolean {
  const { locomotion, drive } = figure;
  const { above, way, propId } = climbing.ledge;
  // Only a blow gives it a speed up here.
  if (locomotion.speed !== 0) return false;
  if (climbing.isScaling) return drive?.direction?.steering?.direction !== -way;
  const top = floorAt(senses.solids, above.x, above.y - FIGURE.stepHeight)?.y ?? Infinity;
  if (propId !== undefined && top > above.y + 2 * FIGURE.stepHeight) return false;
  if (climbing.tick < ticksToGetOver(climbing, locomotion)) return true;
  setDown(locomotion, propId);
  if (!locomotion.fours) locomotion.landing = { ...RISING };
  return false;
}
