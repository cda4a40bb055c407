/** Each bone's mass and width, and how far its joint bends. */
import { radians } from '../../maths/angle.ts';
import type { Facing } from '../../scene/body.ts';
import type { PlanName } from '../../scene/skeleton/plans.ts';
import type { Skeleton } from '../../scene/skeleton/skeleton.ts';
import { angleTo, BONES, type BoneName } from './skeleton.ts';

type Range = readonly [number, number];
type Kind = 'torso' | 'head' | 'arm' | 'forearm' | 'thigh' | 'shin';

interface Build {
  readonly mass: number;
  /** px. */
  readonly width: number;
  /** Degrees clockwise from its parent: facing right, and for the left side facing forward. */
  readonly side: Range;
  readonly front?: Range;
}

const byBone = (builds: Readonly<Record<Kind, Build>>) =>
  Object.fromEntries(
    BONES.map(({ name }) => [name, builds[name.replace(/.*_/, '') as Kind]]),
  ) as Record<BoneName, Build>;

const UPRIGHT = byBone({
  torso: { mass: 4, width: 28, side: [0, 0], front: [0, 0] },
  head: { mass: 1.5, width: 68, side: [-40, 40], front: [-35, 35] },
  arm: { mass: 1, width: 16, side: [-175, 70], front: [-175, 40] },
  forearm: { mass: 1, width: 16, side: [-145, 0], front: [-120, 120] },
  thigh: { mass: 2, width: 18, side: [-120, 35], front: [-75, 25] },
  shin: { mass: 1.5, width: 18, side: [0, 140], front: [0, 110] },
});

/** The head's range is from how it rests, and an upper leg's from straight down. */
const LEVEL = byBone({
  torso: { mass: 6, width: 60, side: [0, 0] },
  head: { mass: 2.5, width: 68, side: [-25, 75] },
  arm: { mass: 1, width: 20, side: [-105, 60] },
  forearm: { mass: 1, width: 18, side: [0, 125] },
  thigh: { mass: 1, width: 20, side: [-60, 105] },
  shin: { mass: 1, width: 18, side: [-125, 0] },
});

export const buildOf = (bone: BoneName, plan: PlanName): Build =>
  (plan === 'four_legs' ? LEVEL : UPRIGHT)[bone];

/** Radians from its parent at which a bone's range is reckoned, facing right. */
function zeroOf(bone: BoneName, { plan, rest }: Skeleton): number {
  if (plan !== 'four_legs' || !/head|_arm|thigh/.test(bone)) return 0;
  return (bone === 'head' ? angleTo(rest.head, rest.neck) : 0) - angleTo(rest.neck, rest.hip);
}

/** Radians. Left is the mirror of right and, from the front, each side is the other's mirror. */
export function limitsOf(bone: BoneName, facing: Facing, skeleton: Skeleton): [number, number] {
  const { side, front = side } = buildOf(bone, skeleton.plan);
  const [range, zero] = [facing === 'forward' ? front : side, zeroOf(bone, skeleton)];
  const [least, most] = [zero + radians(range[0]), zero + radians(range[1])];
  const mirrored = facing === 'left' || (facing === 'forward' && bone.startsWith('right'));
  return mirrored ? [-most, -least] : [least, most];
}
