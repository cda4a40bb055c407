import { AliveDraft } from '../../src/paint/alive/alive-draft.ts';
import { Cutting } from '../../src/paint/alive/cutting.ts';
import { guessJoints } from '../../src/lift/joints/guess.ts';
import { paintedOf } from '../../src/lift/pixels.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { pixelsFor } from '../support/inked.ts';

export const INK = [255, 0, 255];

/** One of the inked drawings, lifted, with its dots in their places. */
export function draftOf(drawing) {
  const pixels = pixelsFor(drawing, INK);
  return new AliveDraft({
    cutting: new Cutting(pixels, paintedOf(pixels)),
    work: {
      plan: drawing.plan,
      dots: drawing.joints,
      isFlipped: false,
      rubs: [],
      settled: 'nothing',
    },
    base: { key: 'drawn', name: 'Inky', scale: 1, look: PLAIN_LOOK },
    guess: async (mask, plan) => guessJoints(mask, plan),
  });
}
