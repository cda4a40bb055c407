/** What an animal's skeleton says about its four legs. All is for scale 1, facing right. */
import { perObject } from '../../../maths/memory.ts';
import { cross, subtract, type Point } from '../../../maths/point.ts';
import type { JointName, SocketName } from '../../../scene/skeleton/plans.ts';
import type { Skeleton } from '../../../scene/skeleton/skeleton.ts';
import type { Side } from '../../frame.ts';
import { LIMBS, SIDES, type Bend } from '../skeleton.ts';
import type { End, PawName } from './stance.ts';

export interface Leg {
  readonly name: PawName;
  readonly side: Side;
  readonly end: End;
  readonly socket: SocketName;
  readonly knee: JointName;
  readonly foot: JointName;
  /** Its socket, from the hip. */
  readonly root: Point;
  readonly bones: readonly [upper: number, lower: number];
  readonly length: number;
  readonly bend: Bend;
  /** px above the ground of its socket, and ahead of the socket of its foot, as it rests. */
  readonly height: number;
  readonly straddle: number;
}

/** The share of a leg's length by which a knee must stand out to say which way it bends. */
const CROOKED = 0.06;

function legOf({ rest, lengths }: Skeleton, side: Side, end: End): Leg {
  const names = LIMBS[side];
  const [socket, knee, foot, upper, lower] =
    end === 'hind'
      ? ([`${side}_hip`, names.knee, names.foot, names.thigh, names.shin] as const)
      : ([`${side}_shoulder`, names.elbow, names.hand, names.arm, names.forearm] as const);
  const length = lengths[upper] + lengths[lower];
  const down = subtract(rest[foot], rest[socket]);
  const forward = cross(subtract(rest[knee], rest[socket]), down) / (length * length);
  // A hock points backward, and a front knee forward.
  const isForward = Math.abs(forward) > CROOKED ? forward > 0 : end === 'front';
  return {
    ...{ name: `${side}_${end}`, side, end, socket, knee, foot, length },
    root: subtract(rest[socket], rest.hip),
    bones: [lengths[upper], lengths[lower]],
    bend: isForward ? 1 : -1,
    height: -rest[socket].y,
    straddle: down.x,
  };
}

export const legsOf = perObject((skeleton: Skeleton): readonly Leg[] =>
  (['hind', 'front'] as const).flatMap((end) => SIDES.map((side) => legOf(skeleton, side, end))),
);

/** px: the mean of its legs, by which its stride goes. */
export const legLengthOf = perObject(
  (skeleton: Skeleton): number => legsOf(skeleton).reduce((sum, { length }) => sum + length, 0) / 4,
);

/** px above the ground of the joint at one end of its spine, as it rests. */
export const restHeightOf = ({ rest }: Skeleton, end: End): number =>
  -rest[end === 'hind' ? 'hip' : 'neck'].y;

/** px behind its middle at which its heels land a kick. */
export const heelsOf = (skeleton: Skeleton): number =>
  0.95 * legLengthOf(skeleton) - skeleton.rest.hip.x;
