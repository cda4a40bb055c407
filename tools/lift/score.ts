/** Lifts a drawing whose right answers are known, and says how near it came. */
import { distance } from '../../src/maths/point.ts';
import { cutOut, type CutOut } from '../../src/lift/cut-out.ts';
import { guessJoints, type Guess } from '../../src/lift/joints/guess.ts';
import { grown } from '../../src/lift/mask/distance.ts';
import { boxOf } from '../../src/lift/mask/grid.ts';
import type { Mask, Pixels } from '../../src/lift/pixels.ts';
import type { RestName } from '../../src/scene/skeleton/plans.ts';

export interface Sample extends Partial<Guess> {
  readonly name: string;
  readonly pixels: Pixels;
  readonly mask?: Mask;
}

export interface Score {
  readonly cut?: CutOut;
  readonly guess?: Guess;
  readonly milliseconds: number;
  /** Intersection over union. */
  readonly overlap?: number;
  /** The mean distance of the known joints from the guessed ones, as a share of the figure's height. */
  readonly jointError?: number;
}

function overlapOf(found: Mask, truth: Mask, rim: number): number {
  const excused = grown(truth, rim).data;
  let [both, any] = [0, 0];
  for (let at = 0; at < truth.data.length; at++) {
    both += truth.data[at]! & found.data[at]!;
    any += truth.data[at]! | (found.data[at]! & (1 - excused[at]!));
  }
  return both / any;
}

/** `rim` is how many pixels of paper around the true outline are excused. */
export function scoreOf({ pixels, mask, plan, joints = {} }: Sample, rim = 0): Score {
  const start = performance.now();
  const cut = cutOut(pixels);
  const guess = cut && guessJoints(cut.mask);
  const score = { cut, guess, milliseconds: performance.now() - start };
  const box = mask && boxOf(mask);
  if (!box) return score;
  const errors = Object.entries(guess?.plan === plan ? joints : {}).map(
    ([name, place]) => distance(place, guess!.joints[name as RestName]!) / (box.bottom - box.top),
  );
  const jointError = errors.length > 0 ? errors.reduce((a, b) => a + b) / errors.length : undefined;
  return { ...score, overlap: cut ? overlapOf(cut.mask, mask, rim) : 0, jointError };
}
