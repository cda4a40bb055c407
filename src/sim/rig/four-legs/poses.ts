/** Poses that many of an animal's acts share. */
import { radians } from '../../../maths/angle.ts';
import { clamp } from '../../../maths/number.ts';
import { add, rotate, subtract, type Point } from '../../../maths/point.ts';
import { stanceAt, type Key } from '../acts/clip.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { mirrorOf } from '../stance.ts';
import { legLengthOf } from './legs.ts';
import { onAllFours, fronts, head, hinds, rearing, type FourStance, type Posed } from './stance.ts';
import { HEAD_FOLLOWS } from './standing.ts';

export type FourKey = Key<FourStance>;

/** A clip from standing to standing. It takes `back` ticks to return. */
export const clipAt = (keys: readonly FourKey[], back: number, tick: number): FourStance =>
  stanceAt(onAllFours(), [...keys, [back, onAllFours()]], tick);

export const SITTING: Posed = {
  rump: 0.75,
  chest: 0,
  ...hinds(0.78),
  ...fronts(0.04),
  ...head(4, 8),
};
export const LYING: Posed = {
  rump: 0.75,
  chest: 0.75,
  ...hinds(0.78),
  ...fronts(0.86),
  ...head(0),
};
/** Chest down and tail up, as a dog asks to play. */
export const BOWING: Posed = {
  shift: -0.1,
  chest: 0.62,
  ...fronts(0.72),
  ...hinds(0.08),
  ...head(10),
};

/** From -1, as high as it can stretch, to 1 with its chin on the ground. */
function stretching(low: number): FourStance {
  const rears = clamp(-low * 1.5 - 0.5, 0, 1);
  const neck = low * (low > 0 ? 76 : 30);
  return Object.assign(onAllFours(), rears > 0 && rearing(52 * rears), {
    chest: 0.58 * Math.max(0, low) * Math.max(0, low),
    neck: radians(neck + 30 * rears),
  });
}

/** Where a stance has the mouth, on level ground. */
function mouthIn({ skeleton }: LocomotionState, { chest, rear, neck, nod }: FourStance): Point {
  const { rest, lengths } = skeleton;
  const dip = clamp((-rest.neck.y * chest) / lengths.torso, 0, 0.9);
  const swung = 0.45 * dip - rear + neck;
  const shoulders = add(rest.hip, rotate(subtract(rest.neck, rest.hip), dip - rear));
  const face = add(shoulders, rotate(subtract(rest.head, rest.neck), swung));
  return add(face, rotate(subtract(rest.mouth, rest.head), HEAD_FOLLOWS * swung + nod));
}

/** The share of a leg by which it leans to reach something. */
const LEANS = 0.4;

/** With its mouth as near to a place in the world as it can get from where it stands. */
export function mouthTo(state: LocomotionState, place: Point): FourStance {
  const { position, facing, scale, skeleton, fours } = state;
  const slope = fours
    ? (fours.paws.left_front.at.y - position.y) * +fours.paws.left_front.planted
    : 0;
  const [x, y] = [
    ((place.x - position.x) * mirrorOf(facing)) / scale,
    (place.y - position.y - slope) / scale,
  ];
  let low = 0;
  for (let step = 0.5; step > 0.01; step /= 2)
    low += mouthIn(state, stretching(low)).y < y ? step : -step;
  const stance = stretching(low);
  stance.shift += clamp((x - mouthIn(state, stance).x) / legLengthOf(skeleton), -LEANS, LEANS);
  return stance;
}
