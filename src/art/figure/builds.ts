import { BODY } from '../../scene/body.ts';
import type { Look } from '../../scene/look.ts';

export interface Build {
  readonly arm: number;
  readonly leg: number;
  /** Half the torso's width at the shoulders, the belly and the hips. */
  readonly shoulders: number;
  readonly belly: number;
  readonly hips: number;
  readonly machine?: boolean;
}

export const BUILD_SIZES: Readonly<Record<Look['body'], Build>> = {
  stick: { arm: BODY.limbWidth - 3, leg: BODY.limbWidth - 1, shoulders: 11, belly: 11, hips: 11 },
  chunky: { arm: 21, leg: 23, shoulders: 28, belly: 27, hips: 22 },
  round: { arm: 17, leg: 20, shoulders: 24, belly: 37, hips: 31 },
  robot: { arm: 14, leg: 16, shoulders: 27, belly: 27, hips: 27, machine: true },
};

/** Clothes give even a stick some width to show them on. */
export function buildOf({ body, clothes }: Look): Build {
  const build = BUILD_SIZES[body];
  const least = clothes === 'none' ? 0 : 20;
  const widen = (half: number) => Math.max(half, least);
  return {
    ...build,
    shoulders: widen(build.shoulders),
    belly: widen(build.belly),
    hips: widen(build.hips),
  };
}

/** A head is drawn this much larger than it weighs, which makes a figure young and its face easy to read. */
export const HEAD_SIZE = 1.2;

/** The shin ends this far above the sole, inside the shoe. */
export const ANKLE_HEIGHT = 14;

/** The sole's ends, from the foot point. */
export const SOLE = { heel: -11, toe: 23 } as const;

/** A hanging arm starts this far down the torso. A raised one shrugs up towards the neck. */
export const SHOULDER_DROP = 16;

/** How far the face sits from the middle of the head in a full side view. */
export const FACE_SLIDE = 10;
