/** Head over heels. It belongs to the flight, so it is finished whatever becomes of its card. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { clamp } from '../../../maths/number.ts';
import { rotate } from '../../../maths/point.ts';
import { FIGURE } from '../../tuning.ts';
import { arm, blendInto, type Stance } from '../stance.ts';
import type { LocomotionState, Somersault } from './state.ts';

const TURN = 2 * Math.PI;
/** The share of its time in which the turn gathers speed, and again in which it loses it. */
const RAMP = 0.2;

const TUCKED: Partial<Stance> = {
  ...{ hipX: 0, hipY: -132, torso: radians(16), head: radians(22) },
  ...{ ...arm('left', 50, 42), ...arm('right', 40, 48) },
  ...{ leftX: 34, leftY: -88, rightX: 22, rightY: -84 },
};

/** The fewest in which a head goes round without seeming to jump. */
export function somersaultTicks({ scale, skeleton: { lengths }, fours }: LocomotionState): number {
  const radius = fours ? lengths.torso + 0.7 * lengths.head : lengths.torso + lengths.head;
  return Math.max(38, (TURN * radius * scale) / (1 - RAMP) / (0.8 * FIGURE.jointStep));
}

export function turnedBy(share: number): number {
  if (share > 0.5) return 1 - turnedBy(1 - share);
  return (share < RAMP ? (share * share) / (2 * RAMP) : share - RAMP / 2) / (1 - RAMP);
}

export function laySomersault(stance: Stance, { way, age, ticks }: Somersault): void {
  const share = clamp(age / ticks, 0, 1);
  blendInto(stance, TUCKED, smooth(Math.min(share, 1 - share) / 0.24));
  const angle = way * TURN * turnedBy(share);
  const { hipX, hipY } = stance;
  const left = rotate({ x: stance.leftX - hipX, y: stance.leftY - hipY }, angle);
  const right = rotate({ x: stance.rightX - hipX, y: stance.rightY - hipY }, angle);
  stance.torso += angle;
  [stance.leftX, stance.leftY] = [hipX + left.x, hipY + left.y];
  [stance.rightX, stance.rightY] = [hipX + right.x, hipY + right.y];
}
