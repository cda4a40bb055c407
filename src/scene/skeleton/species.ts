/** What a figure can be. Each species has a body plan, and the proportions that it has unless it brings its own. */
import { BODY } from '../body.ts';
import type { Bones, PlanName } from './plans.ts';
import { CROOK } from './taming.ts';

interface Animal {
  /** px: the spine's height above the ground, and its length from hip to neck. */
  readonly back: number;
  readonly spine: number;
  readonly girth: number;
  /** The head's centre, from the neck. */
  readonly head: readonly [ahead: number, up: number];
  readonly headRadius: number;
  /** The mouth, from the head's centre. */
  readonly muzzle: readonly [ahead: number, down: number];
  /** The tail's tip, from the hip. */
  readonly tail: readonly [behind: number, up: number];
}

/** The share of a leg's height by which its foot is from under the spine. */
const STRADDLE = 0.1;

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
    mouth: { x: face.x + muzzle[0], y: face.y + muzzle[1] },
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
  dog: fourLegged({ back: 80, spine: 84, girth: 66, head: [30, 58], headRadius: 38, muzzle: [34, 26], tail: [56, 64] }),
  cat: fourLegged({ back: 66, spine: 68, girth: 54, head: [22, 52], headRadius: 36, muzzle: [17, 20], tail: [58, 88] }),
  goat: fourLegged({ back: 98, spine: 92, girth: 76, head: [34, 74], headRadius: 36, muzzle: [34, 30], tail: [54, 42] }),
  wolf: fourLegged({ back: 108, spine: 116, girth: 82, head: [44, 62], headRadius: 44, muzzle: [62, 26], tail: [110, -38] }),
  pig: fourLegged({ back: 84, spine: 76, girth: 100, head: [42, 34], headRadius: 42, muzzle: [36, 20], tail: [74, 32] }),
  sheep: fourLegged({ back: 88, spine: 76, girth: 96, head: [44, 44], headRadius: 34, muzzle: [24, 26], tail: [66, 4] }),
  cow: fourLegged({ back: 124, spine: 128, girth: 116, head: [56, 70], headRadius: 46, muzzle: [34, 42], tail: [74, -64] }),
  horse: fourLegged({ back: 150, spine: 132, girth: 100, head: [54, 110], headRadius: 42, muzzle: [54, 44], tail: [90, -78] }),
  dragon: fourLegged({ back: 112, spine: 124, girth: 108, head: [50, 120], headRadius: 50, muzzle: [56, 36], tail: [178, 64] }),
  fox: fourLegged({ back: 74, spine: 84, girth: 58, head: [30, 54], headRadius: 37, muzzle: [44, 22], tail: [114, 62] }),
  lion: fourLegged({ back: 106, spine: 116, girth: 88, head: [42, 60], headRadius: 44, muzzle: [26, 28], tail: [88, 74] }),
  bear: fourLegged({ back: 108, spine: 100, girth: 114, head: [50, 54], headRadius: 46, muzzle: [34, 28], tail: [66, 22] }),
  drawn_animal: fourLegged({ back: 96, spine: 110, girth: 64, head: [40, 44], headRadius: 36, muzzle: [32, 14], tail: [56, 30] }),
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
