import type { Story } from '../../scene/types.ts';
import { Beam, COMFORTABLE_SECONDS } from './beam.ts';

/** From the least loss to the most: a story still reads without voices, but its drawings turn blank. */
const WITHOUT = {
  voices: { recordings: {} },
  pictures: { pictures: undefined },
  both: { recordings: {}, pictures: undefined },
} satisfies Record<string, Partial<Story>>;

export type LeftOut = keyof typeof WITHOUT;

interface Lighter {
  readonly beam: Beam;
  readonly leavesOut: LeftOut;
}

/** The least to leave out for a comfortable beam, or else for the shortest. Nothing, if nothing helps. */
export function lighterBeam(story: Story, whole: Beam | undefined): Lighter | undefined {
  let best: Lighter | undefined;
  for (const leavesOut of story.pictures
    ? (Object.keys(WITHOUT) as LeftOut[])
    : ['voices' as const]) {
    const beam = Beam.of({ ...story, ...WITHOUT[leavesOut] });
    if (!beam || beam.seconds >= ((best?.beam ?? whole)?.seconds ?? Infinity)) continue;
    best = { beam, leavesOut };
    if (beam.seconds <= COMFORTABLE_SECONDS) break;
  }
  return best;
}
