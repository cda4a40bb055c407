import { radians } from '../../../maths/angle.ts';
import { cos } from '../../../maths/exact.ts';
import { arm, blendInto, type Stance } from '../stance.ts';

/** Paws up, it leans back to put out a foot, and then creeps forward over it. */
export function layTiptoe(stance: Stance, phase: number, share: number): void {
  const step = (late: number) => cos(4 * Math.PI * (phase - late));
  const [over, paws] = [step(0.17), step(0.24)];
  const lean = 17 + 15 * over;
  blendInto(
    stance,
    {
      hipX: -8 + 13 * over,
      torso: stance.torso + radians(lean),
      head: radians(4 - 0.7 * lean),
      ...arm('left', 50 + 0.7 * lean, 84 + 14 * paws),
      ...arm('right', 14 + 0.7 * lean, 108 - 10 * paws),
    },
    share,
  );
}
