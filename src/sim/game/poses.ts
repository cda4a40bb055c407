/** How a figure holds its bat, which is in its right hand. */
import { radians } from '../../maths/angle.ts';
import { sin } from '../../maths/exact.ts';
import { arm, type Stance } from '../rig/stance.ts';

type Held = Partial<Stance>;

export const ON_GUARD: Held = arm('right', 22, 62);

/** Leaning right back with the bat behind its head, and quivering. */
export const woundUp = (ticks: number): Held => ({
  ...arm('right', 196 + 4 * sin(ticks * 1.4), 26),
  ...arm('left', 78, 12),
  torso: radians(-19),
  head: radians(12),
});

export const SWUNG: Held = {
  ...arm('right', 98, 0),
  ...arm('left', -35, 30),
  torso: radians(30),
  head: radians(-16),
};

/** Bent double, with the bat on the ground: the moment to bonk it back. */
export const puffed = (ticks: number): Held => ({
  ...arm('right', 84, 0),
  ...arm('left', 38, 6),
  torso: radians(42 + 3 * sin(ticks * 0.4)),
  head: radians(8),
});

export const REELING: Held = {
  ...arm('right', 105, 35),
  ...arm('left', 70, 40),
  torso: radians(-24),
  head: radians(-20),
};
