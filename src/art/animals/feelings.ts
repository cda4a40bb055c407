/** What ears and tails make of a mood. Each is a function of the tick, so a picture needs no past. */
import { arch } from '../../maths/easing.ts';
import { scatter } from '../../maths/scatter.ts';
import type { Expression } from '../../sim/frame.ts';

interface Feeling {
  /** Radians by which the ears sink outwards, and the tail sinks. Below 0 they prick up. */
  readonly droop: number;
  /** Radians to each side that the tail wags, and radians of that wave in a tick. */
  readonly wag: number;
  readonly rate: number;
}

const CALM: Feeling = { droop: 0, wag: 0.2, rate: 0.13 };
const GLAD: Feeling = { droop: -0.12, wag: 0.45, rate: 0.42 };
const LOW: Feeling = { droop: 0.7, wag: 0, rate: 0 };

export const FEELINGS: Readonly<Record<Expression, Feeling>> = {
  plain: CALM,
  happy: GLAD,
  laughing: GLAD,
  sad: LOW,
  crying: LOW,
  asleep: { ...LOW, droop: 0.45 },
  yawning: { ...CALM, droop: 0.35 },
  dizzy: { ...LOW, droop: 0.5 },
  ouch: { ...LOW, droop: 0.4 },
  cross: { droop: 0.4, wag: 0.25, rate: 0.26 },
  effort: { ...CALM, droop: 0.25 },
  surprised: { droop: -0.3, wag: 0, rate: 0 },
};

const FLICK = { everyTicks: 260, ticks: 14, earliest: 30, radians: 0.4 };

/** Now and then one ear twitches, and never on a scene's first picture. `side` is -1 or 1. */
export function flickOf(id: number, side: number, tick: number): number {
  const { everyTicks, ticks, earliest, radians } = FLICK;
  const start =
    earliest + scatter(id + side / 4, Math.floor(tick / everyTicks)) * (everyTicks - 2 * earliest);
  return radians * arch(((tick % everyTicks) - start) / ticks);
}
