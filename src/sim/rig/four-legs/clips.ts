/** An animal's deeds. Each keeps the time of a person's, so that a partner need not know which it has. */
import type { Point } from '../../../maths/point.ts';
import { beat } from '../acts/clip.ts';
import { TICK } from '../../tuning.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { clipAt, mouthTo, type FourKey } from './poses.ts';
import {
  onAllFours,
  fronts,
  head,
  hinds,
  paw,
  rearing,
  type FourStance,
  type Posed,
} from './stance.ts';

/** All four down, and the back level: what a key needs after one that has reared. */
const DOWN: Posed = onAllFours();

/** It gathers itself, throws its weight on to its front legs and lashes out behind on the tick `lands`. */
export const bucking = (lands: number, tick: number): FourStance =>
  clipAt(
    [
      [lands - 10, { rump: 0.34, chest: 0.08, shift: 0.06, ...head(-16) }],
      [4, { rump: -0.22, chest: 0.26, ...hinds(0.18, 0.42), ...head(20) }],
      [4, { rump: -0.3, shift: -0.22, ...hinds(-0.95, 0.42, 0.05), ...fronts(0.22) }],
      [7, { rump: -0.5, chest: 0.34, ...hinds(-0.95, 0.8, 0.08), ...head(30, -10) }],
      [5, {}],
    ],
    14,
    tick,
  );

/** Its head goes down between its legs, and is flung up on the tick `leaves`. */
export const tossing = (leaves: number, tick: number): FourStance =>
  clipAt(
    [
      [leaves - 10, { shift: -0.2, rump: 0.16, chest: 0.3, ...head(52, 16) }],
      [3, {}],
      [6, { ...rearing(16), shift: 0.2, ...head(-18, -18) }],
      [8, { ...rearing(26), shift: 0.22, ...head(-30, -26) }],
      [5, {}],
    ],
    20,
    tick,
  );

/** It backs off, scrapes the ground with its head low, and butts on the tick `lands`. */
export const butting = (lands: number, tick: number): FourStance =>
  clipAt(
    [
      [
        10,
        { shift: -0.45, rump: 0.2, chest: 0.2, ...head(30, 28), ...paw('right_front', 0.5, 0.22) },
      ],
      [7, paw('right_front', -0.2, 0.08)],
      [lands - 24, { rump: 0.32, shift: -0.5, ...paw('right_front', 0.3) }],
      [6, { ...rearing(12), shift: 0.6, rump: 0.12, ...hinds(-0.45), ...head(36, 44) }],
      [7, { shift: 0.7, ...head(-12, -10) }],
      [12, { ...DOWN, shift: 0.45, chest: 0.12, ...hinds(-0.4) }],
    ],
    18,
    tick,
  );

/** Up on its hind legs, with one paw out to meet a hand or another paw. */
export const highFiving = (tick: number): FourStance =>
  clipAt(
    [
      [12, { rump: 0.34, chest: 0.14, shift: -0.08, ...head(-14) }],
      [12, { ...rearing(50), ...paw('right_front', 0.2, 1.2), ...head(-2, 24) }],
      [
        8,
        {
          ...rearing(40),
          shift: 0.6,
          ...hinds(-0.2),
          ...paw('right_front', 0.95, 1.25),
          ...head(-22, 30),
        },
      ],
      [12, {}],
      [14, { ...DOWN, chest: 0.2, rump: 0.08 }],
    ],
    18,
    tick,
  );

/** It leans in and rubs its cheek up and down on a place. */
export function nuzzling(state: LocomotionState, place: Point, tick: number): FourStance {
  const rub = beat(Math.max(0, tick - 34) * TICK, 1.5);
  const close = mouthTo(state, place);
  close.neck += 0.16 * rub;
  close.nod += 0.25 - 0.2 * rub;
  close.shift += 0.06 * rub;
  return clipAt(
    [
      [14, { shift: -0.12, ...head(-16, -6) }],
      [18, close],
      [70, {}],
    ],
    20,
    tick,
  );
}

/** Its mouth is at a place from a little before the tick `meets`, to give or to take. */
export const passing = (state: LocomotionState, place: Point, meets: number, tick: number) =>
  clipAt(
    [
      [14, { shift: -0.08, ...head(-14) }],
      [meets - 22, mouthTo(state, place)],
      [10, {}],
      [16, { ...DOWN, ...head(-18, -6) }],
    ],
    20,
    tick,
  );

/** With something long in its mouth: thrown back, and brought down. */
export const BRANDISHED: Posed = { ...rearing(26), shift: -0.08, ...head(-20, -48) };
export const BROUGHT_DOWN: Posed = {
  ...DOWN,
  shift: 0.3,
  rump: 0.08,
  chest: 0.14,
  ...head(10, 2),
};

/** It brings a sword down on the tick `lands`: from its hind legs, if that is on somebody taller. */
export function swinging(isTaller: boolean, lands: number, tick: number): FourStance {
  const down = isTaller ? { ...rearing(50), shift: 0.5, ...head(34, 16) } : BROUGHT_DOWN;
  const keys: FourKey[] = [
    [16, head(22, 6)],
    [14, { rump: 0.14, ...head(-10, -8) }],
    [lands - 48, { ...BRANDISHED, ...(isTaller && { rear: 0.95 }) }],
    [10, {}],
    [7, down],
    [9, {}],
    [16, { ...DOWN, ...head(-12) }],
    [19, head(22, 6)],
  ];
  return clipAt(keys, 14, tick);
}

/** It sits back, with its head drawn away. */
export const DREADING: Posed = { shift: -0.08, rump: 0.3, ...fronts(0.2), ...head(-16, 6) };
