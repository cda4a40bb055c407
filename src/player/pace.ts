import { mix } from '../maths/number.ts';
import { levelOf, type CrewFrame } from '../sim/crew-frame.ts';

const SLOW_MOTION = 1 / 3;

/** How fast the picture goes on from a tick: 1, or less in slow motion. */
export const paceAt = (crew: CrewFrame | undefined, tick: number): number =>
  mix(1, SLOW_MOTION, levelOf(crew?.camera.slow, tick));

/** The same for sound, which changes in one step. */
export const soundPaceOf = (crew: CrewFrame | undefined): number =>
  crew?.camera.slow?.to ? SLOW_MOTION : 1;
