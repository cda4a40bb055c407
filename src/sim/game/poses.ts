/** How a figure holds its bat, which is in its right hand or an animal's mouth. */
import { radians } from '../../maths/angle.ts';
import { sin } from '../../maths/exact.ts';
import type { Drive } from '../rig/drive.ts';
import { BRANDISHED, BROUGHT_DOWN } from '../rig/four-legs/clips.ts';
import { head } from '../rig/four-legs/stance.ts';
import { arm } from '../rig/stance.ts';

export type Held = Pick<Drive, 'stance' | 'fours'>;

export const ON_GUARD: Held = { stance: arm('right', 22, 62) };

/** Leaning right back with the bat behind its head, and quivering. */
export const woundUp = (ticks: number): Held => ({
  stance: {
    ...arm('right', 196 + 4 * sin(ticks * 1.4), 26),
    ...arm('left', 78, 12),
    torso: radians(-19),
    head: radians(12),
  },
  fours: { ...BRANDISHED, nod: radians(-48 + 5 * sin(ticks * 1.4)) },
});

export const SWUNG: Held = {
  stance: {
    ...arm('right', 98, 0),
    ...arm('left', -35, 30),
    torso: radians(30),
    head: radians(-16),
  },
  fours: BROUGHT_DOWN,
};

/** Bent double, with the bat on the ground: the moment to bonk it back. */
export const puffed = (ticks: number): Held => ({
  stance: {
    ...arm('right', 84, 0),
    ...arm('left', 38, 6),
    torso: radians(42 + 3 * sin(ticks * 0.4)),
    head: radians(8),
  },
  fours: { rump: 0.1, chest: 0.2 + 0.03 * sin(ticks * 0.4), ...head(20, -4) },
});

export const REELING: Held = {
  stance: {
    ...arm('right', 105, 35),
    ...arm('left', 70, 40),
    torso: radians(-24),
    head: radians(-20),
  },
  fours: { rump: 0.3, ...head(-34, -20) },
};
