/** How an animal holds itself, as numbers that blend and that fit any build. All are 0 at ease. */
import { radians } from '../../../maths/angle.ts';
import type { Point } from '../../../maths/point.ts';
import type { FootName } from '../../../scene/skeleton/plans.ts';
import type { Side } from '../../frame.ts';

export interface FourStance {
  /** Forward, in lengths of a leg. */
  shift: number;
  /** The share of its height by which each end is let down. The belly stops it. */
  rump: number;
  chest: number;
  /** Radians: up about the hip, and nose down about the middle. */
  rear: number;
  pitch: number;
  /** Radians down: the neck's swing about the shoulders, and the head's own tip besides. */
  neck: number;
  nod: number;
  /** In lengths of its leg: each paw's place forward of where it rests, and its lift. */
  leftFrontX: number;
  leftFrontUp: number;
  rightFrontX: number;
  rightFrontUp: number;
  leftHindX: number;
  leftHindUp: number;
  rightHindX: number;
  rightHindUp: number;
}

export type Posed = Partial<FourStance>;

export const onAllFours = (): FourStance => ({
  shift: 0,
  rump: 0,
  chest: 0,
  rear: 0,
  pitch: 0,
  neck: 0,
  nod: 0,
  leftFrontX: 0,
  leftFrontUp: 0,
  rightFrontX: 0,
  rightFrontUp: 0,
  leftHindX: 0,
  leftHindUp: 0,
  rightHindX: 0,
  rightHindUp: 0,
});

const KEYS = {
  left_front: ['leftFrontX', 'leftFrontUp'],
  right_front: ['rightFrontX', 'rightFrontUp'],
  left_hind: ['leftHindX', 'leftHindUp'],
  right_hind: ['rightHindX', 'rightHindUp'],
} as const;

/** Its y is the lift. */
export const pawIn = (stance: FourStance, name: PawName): Point => ({
  x: stance[KEYS[name][0]],
  y: stance[KEYS[name][1]],
});

export const paw = (name: PawName, x: number, up = 0): Posed => ({
  [KEYS[name][0]]: x,
  [KEYS[name][1]]: up,
});

/** Both of a pair, with one `apart` ahead of the other and higher, so that each is seen. */
export const fronts = (x: number, up = 0, apart = 0): Posed => ({
  leftFrontX: x + apart,
  leftFrontUp: up && up + apart,
  rightFrontX: x - apart,
  rightFrontUp: up && up - apart,
});
export const hinds = (x: number, up = 0, apart = 0): Posed => ({
  leftHindX: x + apart,
  leftHindUp: up && up + apart,
  rightHindX: x - apart,
  rightHindUp: up && up - apart,
});

/** In degrees down. */
export const head = (neck: number, nod = 0): Posed => ({ neck: radians(neck), nod: radians(nod) });

/** Up on its hind legs by so many degrees, with its head kept level. */
export const rearing = (degrees: number): Posed => ({
  ...{ rear: radians(degrees), rump: degrees / 400, shift: degrees / 250, chest: 0 },
  ...fronts(0.5, 0.5, 0.1),
  ...head(0.45 * degrees, 0.3 * degrees),
});

export type End = 'hind' | 'front';

export type PawName = Extract<FootName, `${Side}_${End}`>;
