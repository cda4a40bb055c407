/** A figure leans into a wind. */
import { radians } from '../../../maths/angle.ts';
import { approach } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp } from '../../../maths/number.ts';
import { TICK } from '../../tuning.ts';
import { arm, blendInto, mirrorOf, type Stance } from '../stance.ts';
import type { LocomotionState } from './state.ts';
import type { Surroundings } from './surroundings.ts';

/** px/s² of wind into which it leans as far as it can, and the seconds that it takes to get there. */
const GALE = 380;
const LEANS_IN = 0.35;

export function easeLean(state: LocomotionState, { wind }: Surroundings): void {
  state.lean = approach(state.lean, clamp(-wind / GALE, -1, 1), TICK / LEANS_IN);
}

/** Its arms trail in the wind, and flutter. */
export function layLean(stance: Stance, { lean, facing, age, striding }: LocomotionState): void {
  const [forward, size] = [lean * mirrorOf(facing), Math.abs(lean)];
  const [gust, flutter] = [sin(age * 0.11), sin(age * 0.5)];
  const tilt = forward * (forward > 0 ? 22 : 13) + 2 * size * gust;
  stance.torso += radians(tilt);
  stance.head += radians(0.2 * tilt);
  stance.hipX += 12 * forward;
  stance.hipY += 7 * size * (1 - striding);
  const trail = forward > 0 ? -26 : 34;
  const arms = {
    ...arm('left', trail + 10 + 6 * flutter, 14 + 8 * gust),
    ...arm('right', trail - 8 - 6 * flutter, 12 - 8 * gust),
  };
  blendInto(stance, arms, size * (1 - 0.5 * striding));
  // The foot that is downwind steps back to brace.
  if (forward > 0) stance.rightX -= 34 * size;
  else stance.leftX += 30 * size;
}
