/** An animal's gaits. They have a person's paces, so that a card takes as long whoever has it. */
import { mix } from '../../../maths/number.ts';
import { GAITS, TICK, type GaitName } from '../../tuning.ts';
import type { Animal } from './animal.ts';
import { legLengthOf } from './legs.ts';
import type { PawName } from './stance.ts';

/** Lengths are shares of a leg. */
export interface FourGait extends Readonly<Record<PawName, number>> {
  /** Seconds for a cycle, with legs as long as a dog's and all the time in the world. */
  readonly cycle: number;
  /** The share of a cycle for which each foot is down. Each paw's own number is when it lands. */
  readonly contact: number;
  /** The farthest that the body goes over a foot, and how straight the legs are kept for that. */
  readonly sweep: number;
  readonly straight: number;
  readonly lift: number;
  /** How far a hind foot trails as it leaves, and a front one reaches before it lands. */
  readonly flourish: number;
}

const FOUR_GAITS: Readonly<Record<GaitName, FourGait>> = {
  // Four even beats: a hind foot, the front one on its side, and then the same on the other side.
  walk: {
    ...{ left_hind: 0, left_front: 0.25, right_hind: 0.5, right_front: 0.75 },
    ...{ cycle: 0.8, contact: 0.6, sweep: 0.95, straight: 0.93, lift: 0.24, flourish: 0 },
  },
  // Both hind feet, both front feet, and a moment in the air with all four gathered.
  run: {
    ...{ left_hind: 0, left_front: 0.42, right_hind: 0.11, right_front: 0.53 },
    ...{ cycle: 0.5, contact: 0.29, sweep: 0.95, straight: 0.91, lift: 0.46, flourish: 0.42 },
  },
  // A prowl, with the belly low and each paw picked up high.
  sneak: {
    ...{ left_hind: 0, left_front: 0.25, right_hind: 0.5, right_front: 0.75 },
    ...{ cycle: 1.2, contact: 0.7, sweep: 1.2, straight: 0.68, lift: 0.3, flourish: 0.1 },
  },
};

const KEYS = Object.keys(FOUR_GAITS.walk) as (keyof FourGait)[];
/** px: the legs for which the cycles are given. Longer ones swing more slowly, as pendulums do. */
const DOG = 90;
/** Seconds. Any quicker and the legs would only flicker. */
const QUICKEST = 13 * TICK;

/** The gait for now, fitted to its size, its speed in px/s and the slope. */
export function gaitOf(state: Animal, speed: number): FourGait {
  const { running, sneaking, climb, skeleton, scale } = state;
  const { walk, run, sneak } = FOUR_GAITS;
  const gait = { ...walk };
  for (const key of KEYS) gait[key] = mix(mix(walk[key], run[key], running), sneak[key], sneaking);
  const steep = Math.min(1, Math.abs(climb));
  const leg = legLengthOf(skeleton) * scale;
  gait.sweep *= 1 - 0.4 * steep;
  gait.straight -= 0.06 * steep;
  gait.flourish *= (1 - 0.6 * steep) * Math.min(1, speed / GAITS.run.pace + 0.3);
  const longest = (gait.sweep * leg) / (Math.max(speed, 1) * gait.contact);
  gait.cycle = Math.max(QUICKEST, Math.min(longest, gait.cycle * Math.sqrt(leg / DOG)));
  gait.contact *= Math.min(1, longest / gait.cycle);
  gait.sweep = (speed * gait.cycle * gait.contact) / leg;
  return gait;
}
