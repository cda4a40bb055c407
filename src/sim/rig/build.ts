/** Each bone's mass and width, and how far its joint bends. */
import { radians } from '../../maths/angle.ts';
import type { Facing } from '../../scene/body.ts';
import { BONES, type BoneName } from './skeleton.ts';

type Range = readonly [number, number];
type Kind = 'torso' | 'head' | 'arm' | 'forearm' | 'thigh' | 'shin';

interface Build {
  readonly mass: number;
  /** px. */
  readonly width: number;
  /** Degrees clockwise from its parent: facing right, and for the left side facing forward. */
  readonly side: Range;
  readonly front: Range;
}

const BUILDS: Readonly<Record<Kind, Build>> = {
  torso: { mass: 4, width: 28, side: [0, 0], front: [0, 0] },
  head: { mass: 1.5, width: 68, side: [-40, 40], front: [-35, 35] },
  arm: { mass: 1, width: 16, side: [-175, 70], front: [-175, 40] },
  forearm: { mass: 1, width: 16, side: [-145, 0], front: [-120, 120] },
  thigh: { mass: 2, width: 18, side: [-120, 35], front: [-75, 25] },
  shin: { mass: 1.5, width: 18, side: [0, 140], front: [0, 110] },
};

const BY_BONE = Object.fromEntries(
  BONES.map(({ name }) => [name, BUILDS[name.replace(/.*_/, '') as Kind]]),
) as Record<BoneName, Build>;

export const buildOf = (bone: BoneName): Build => BY_BONE[bone];

/** Radians. Left is the mirror of right and, from the front, each side is the other's mirror. */
export function limitsOf(bone: BoneName, facing: Facing): [number, number] {
  const [least, most] = buildOf(bone)[facing === 'forward' ? 'front' : 'side'];
  const mirrored = facing === 'left' || (facing === 'forward' && bone.startsWith('right'));
  return mirrored ? [radians(-most), radians(-least)] : [radians(least), radians(most)];
}
