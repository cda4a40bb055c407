/** What a figure can be. Each species has a body plan, and the proportions that it has unless it brings its own. */
import { BODY } from '../body.ts';
import type { Bones, PlanName } from './plans.ts';

interface Animal {
  /** px: the spine's height above the ground, and its length from hip to neck. */
  readonly back: number;
  readonly spine: number;
  readonly girth: number;
  /** The head's centre, from the neck. */
  readonly head: readonly [ahead: number, up: number];
  readonly headRadius: number;
  /** px from the head's centre to the mouth. */
  readonly muzzle: number;
  /** The tail's tip, from the hip. */
  readonly tail: readonly [behind: number, up: number];
}

/** Shares of a leg's height: how far its middle joint stands out, and a foot is from under the spine. */
const [CROOK, STRADDLE] = [0.11, 0.1];

function fourLegged({ back, spine, girth, head, headRadius, muzzle, tail }: Animal) {
  const [hip, neck] = [-spine / 2, spine / 2].map((x) => ({ x, y: -back }));
  const face = { x: spine / 2 + head[0], y: -back - head[1] };
  const middle = (x: number) => ({ x, y: -back / 2 });
  const [crook, aside] = [CROOK * back, STRADDLE * back];
  const bones: Bones = {
    ...{ hip, neck, head: face, head_radius: headRadius, girth },
    left_elbow: middle(spine / 2 + aside / 2 + crook),
    left_hand: { x: spine / 2 + aside, y: 0 },
    right_elbow: middle(spine / 2 - aside / 2 + crook),
    right_hand: { x: spine / 2 - aside, y: 0 },
    left_knee: middle(-spine / 2 + aside / 2 - crook),
    left_foot: { x: -spine / 2 + aside, y: 0 },
    right_knee: middle(-spine / 2 - aside / 2 - crook),
    right_foot: { x: -spine / 2 - aside, y: 0 },
    mouth: { x: face.x + muzzle, y: face.y + 0.4 * headRadius },
    tail: { x: -spine / 2 - tail[0], y: -back - tail[1] },
  };
  return { plan: 'four_legs', bones } as const;
}

const LEGS = BODY.thigh + BODY.shin;
const down = (y: number) => ({ x: 0, y });
const NECK = -LEGS - BODY.torso;

/** Like a post, so that each bone is exactly as long as `BODY` says. */
const PERSON_BONES: Bones = {
  ...{ hip: down(-LEGS), neck: down(NECK), head: down(NECK - BODY.neck) },
  ...{ left_elbow: down(NECK + BODY.upperArm), right_elbow: down(NECK + BODY.upperArm) },
  left_hand: down(NECK + BODY.upperArm + BODY.forearm),
  right_hand: down(NECK + BODY.upperArm + BODY.forearm),
  ...{ left_knee: down(-BODY.shin), right_knee: down(-BODY.shin) },
  ...{ left_foot: down(0), right_foot: down(0) },
  ...{ head_radius: BODY.headRadius, girth: 28 },
};

// prettier-ignore
export const SPECIES = {
  person: { plan: 'two_legs', bones: PERSON_BONES },
  dog: fourLegged({ back: 88, spine: 96, girth: 56, head: [30, 44], headRadius: 34, muzzle: 42, tail: [52, 48] }),
  cat: fourLegged({ back: 74, spine: 80, girth: 46, head: [22, 38], headRadius: 32, muzzle: 24, tail: [44, 78] }),
  goat: fourLegged({ back: 104, spine: 104, girth: 64, head: [32, 60], headRadius: 32, muzzle: 40, tail: [38, 30] }),
  wolf: fourLegged({ back: 108, spine: 124, girth: 66, head: [40, 44], headRadius: 38, muzzle: 56, tail: [92, -10] }),
  pig: fourLegged({ back: 78, spine: 88, girth: 88, head: [42, 20], headRadius: 40, muzzle: 40, tail: [58, 22] }),
  sheep: fourLegged({ back: 90, spine: 88, girth: 88, head: [42, 38], headRadius: 30, muzzle: 30, tail: [54, 4] }),
  cow: fourLegged({ back: 128, spine: 140, girth: 104, head: [56, 46], headRadius: 42, muzzle: 46, tail: [64, -56] }),
  horse: fourLegged({ back: 156, spine: 148, girth: 88, head: [54, 92], headRadius: 36, muzzle: 58, tail: [76, -62] }),
  dragon: fourLegged({ back: 116, spine: 140, girth: 96, head: [56, 96], headRadius: 44, muzzle: 62, tail: [170, 20] }),
  fox: fourLegged({ back: 82, spine: 96, girth: 50, head: [30, 40], headRadius: 34, muzzle: 48, tail: [96, 16] }),
  lion: fourLegged({ back: 112, spine: 132, girth: 78, head: [42, 48], headRadius: 46, muzzle: 42, tail: [84, 40] }),
  drawn_animal: fourLegged({ back: 96, spine: 110, girth: 64, head: [40, 44], headRadius: 36, muzzle: 32, tail: [56, 30] }),
  drawn_hopper: {
    plan: 'no_legs',
    bones: { hip: down(-36), neck: down(-76), head: down(-112), head_radius: 40, girth: 120, height: 156 },
  },
} as const satisfies Record<string, { plan: PlanName; bones: Bones }>;
export type Species = keyof typeof SPECIES;

/** The species of a child's drawing that has each plan. */
export const DRAWN_SPECIES: Readonly<Record<PlanName, Species>> = {
  two_legs: 'person',
  four_legs: 'drawn_animal',
  no_legs: 'drawn_hopper',
};
