/** How an animal is held for what its legs are doing, before any action has its say. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { atan2, cos, sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { GAITS } from '../../tuning.ts';
import { turnedBy } from '../locomotion/somersault.ts';
import { headroomOf, type Flight, type Stagger } from '../locomotion/state.ts';
import type { Surroundings } from '../locomotion/surroundings.ts';
import { roomAbove } from '../locomotion/way.ts';
import { blendInto, mirrorOf } from '../stance.ts';
import { paddling } from '../water/paddle.ts';
import type { Animal } from './animal.ts';
import type { FourGait } from './gait.ts';
import { legLengthOf, legsOf, restHeightOf } from './legs.ts';
import {
  fronts,
  head,
  hinds,
  onAllFours,
  type End,
  type FourStance,
  type Posed,
} from './stance.ts';

const TURN = 2 * Math.PI;

/** The share of its height by which an end is let down, for its legs to be no straighter than this. */
function downFor({ skeleton }: Animal, end: End, straight: number): number {
  let down = 0;
  for (const leg of legsOf(skeleton))
    if (leg.end === end) down = Math.max(down, leg.height - straight * leg.length);
  return down / restHeightOf(skeleton, end);
}

function striding(state: Animal, gait: FourGait, phase: number): Posed {
  const { running, sneaking, speed, skeleton } = state;
  const effort = clamp(Math.abs(speed) / GAITS.walk.pace, 0.4, 1);
  const wave = (times: number, peak: number) => cos(TURN * times * (phase - peak)) * effort;
  const level = 1 - 0.6 * Math.min(1, Math.abs(state.climb));
  // Walking, each end is highest over a leg that is upright. Galloping, the whole body rocks and leaps.
  const [leaps, rocks] = [0.02 + 0.07 * wave(1, 0.92), 0.09 * level * wave(1, 0.2)];
  const sinks = (end: End, walking: number, galloping: number) =>
    downFor(state, end, gait.straight) -
    (mix(walking, galloping, running) * legLengthOf(skeleton)) / restHeightOf(skeleton, end);
  const neck = mix(6 + 4 * wave(2, 0.38), 20 + 7 * wave(1, 0.5), running) + 30 * sneaking;
  return {
    rump: sinks('hind', 0.03 * wave(2, 0.3), leaps - rocks) - 0.08 * sneaking,
    chest: sinks('front', 0.03 * wave(2, 0.55), leaps + rocks) + 0.04 * sneaking,
    ...head(neck, -0.5 * neck + 2 * wave(2, 0.45) * (1 - running)),
  };
}

const SPRINGING = { ...fronts(0.42, 0.52, 0.06), ...hinds(-0.62, 0.14, 0.06), ...head(8, -4) };
const STRETCHED = { ...fronts(0.74, 0.5, 0.06), ...hinds(-0.74, 0.44, 0.06), ...head(8, -6) };
const REACHING = { ...fronts(0.42, 0.08, 0.05), ...hinds(0.05, 0.36, 0.08), ...head(-16, -4) };
const TUCKED = { ...fronts(-0.08, 0.56), ...hinds(0.26, 0.54), ...head(56, 14) };

/** Nose up as it leaves and down as it lands, and stretched out between. */
function flying(state: Animal, flight: Flight, gravity: number): FourStance {
  const { fall, peak, startled, somersault } = flight;
  const { speed, facing, position, age } = state;
  const time = fall / Math.sqrt(gravity * 2000);
  const stance = blendInto(onAllFours(), STRETCHED);
  blendInto(stance, time < 0 && !startled ? SPRINGING : REACHING, smooth(Math.abs(time) / 0.28));
  const ahead = speed * mirrorOf(facing);
  const panic = startled ? 1 : smooth((position.y - peak - 160) / 200);
  const dives = mix(0.3, 0.62, smooth(ahead / 250)) * (1 - 0.7 * panic);
  stance.pitch = dives * atan2(fall, Math.max(ahead, 420));
  const paddle = 0.3 * sin(age * 0.5) * panic;
  stance.leftFrontX += paddle;
  stance.rightFrontX -= paddle;
  stance.leftHindX -= paddle;
  stance.rightHindX += paddle;
  if (somersault) {
    const share = clamp(somersault.age / somersault.ticks, 0, 1);
    blendInto(stance, { ...TUCKED, pitch: 0 }, smooth(Math.min(share, 1 - share) / 0.14));
    stance.pitch += somersault.way * TURN * turnedBy(share);
  }
  return stance;
}

const CROUCH: Posed = { rump: 0.5, chest: 0.6, ...head(22, -8) };
const STOOP: Posed = { rump: 0.45, chest: 0.55, ...head(60, -30) };
const SKID: Posed = { rump: 0.45, chest: 0.14, ...fronts(0.5), ...hinds(0.5), ...head(-14) };
/** Its forehead against the thing. */
const PUSHING: Posed = { shift: -0.16, rump: 0.1, chest: 0.16, ...head(18, 16) };
const SPLAYED: Posed = {
  rump: 0.2,
  chest: 0.22,
  ...fronts(0.28),
  ...hinds(-0.28),
  ...head(14, -8),
};

/** Back on its haunches, or down on its nose. */
function layStagger(stance: FourStance, state: Animal, { way, force, age, steadying }: Stagger) {
  const shake = 9 * sin(age * 0.42);
  const reeling =
    way * mirrorOf(state.facing) > 0
      ? { rump: 0.06, chest: 0.36, ...head(16 + shake, -14) }
      : { rump: 0.36, chest: 0.08, ...head(-24 + shake, -8) };
  blendInto(stance, reeling, mix(0.5, 1, force) * smooth(steadying / 20));
}

export function carriageOf(state: Animal, gait: FourGait, around: Surroundings): FourStance {
  const { flight, phase, skidding, balancing, sway, lean, stagger, pushing, landing } = state;
  if (flight) return flying(state, flight, around.gravity);
  if (state.afloat) return paddling(state, state.afloat);
  const [stance, way] = [onAllFours(), mirrorOf(state.facing)];
  if (phase !== undefined) blendInto(stance, striding(state, gait, phase), smooth(state.striding));
  if (skidding) blendInto(stance, SKID);
  if (balancing)
    blendInto(
      stance,
      { ...SPLAYED, shift: 0.15 * sway * way },
      smooth(balancing) * (1 - state.striding),
    );
  if (lean) {
    stance.shift += 0.12 * lean * way;
    stance.chest += 0.12 * Math.abs(lean);
    stance.neck += radians(20 + 3 * sin(state.age * 0.11)) * Math.abs(lean);
  }
  if (stagger) layStagger(stance, state, stagger);
  if (pushing) blendInto(stance, PUSHING, smooth(pushing));
  const short = 1 - roomAbove(around.solids, state.position) / headroomOf(state);
  if (short > 0) blendInto(stance, STOOP, Math.min(short * 2.5, 1 - 0.3 * state.striding));
  if (landing)
    blendInto(stance, CROUCH, landing.depth * smooth((landing.left / landing.ticks) * 1.7));
  return stance;
}
