/** A figure's measures, worked out once from its species and its own bones. All are for scale 1. */
import { distance, type Point } from '../../maths/point.ts';
import { BODY } from '../body.ts';
import { REST_NAMES, type Bones, type JointName, type PlanName } from './plans.ts';
import type { RestName, SocketName } from './plans.ts';
import { SPECIES, type Species } from './species.ts';
import { tamed, type Shaped } from './taming.ts';

export type BoneName =
  'torso' | 'head' | `${'left' | 'right'}_${'arm' | 'forearm' | 'thigh' | 'shin'}`;

/** Each bone's two ends. */
export const BONE_ENDS: Readonly<Record<BoneName, readonly [JointName | SocketName, JointName]>> = {
  torso: ['hip', 'neck'],
  head: ['neck', 'head'],
  left_arm: ['left_shoulder', 'left_elbow'],
  left_forearm: ['left_elbow', 'left_hand'],
  left_thigh: ['left_hip', 'left_knee'],
  left_shin: ['left_knee', 'left_foot'],
  right_arm: ['right_shoulder', 'right_elbow'],
  right_forearm: ['right_elbow', 'right_hand'],
  right_thigh: ['right_hip', 'right_knee'],
  right_shin: ['right_knee', 'right_foot'],
};

export type Rest = Readonly<Record<RestName, Point>>;

export interface Skeleton {
  readonly plan: PlanName;
  /** It is a person's, with no proportions of its own. */
  readonly isUsual: boolean;
  /** Facing right, from the point between its feet. */
  readonly rest: Rest;
  readonly lengths: Readonly<Record<BoneName, number>>;
  readonly headRadius: number;
  readonly girth: number;
  readonly height: number;
  /** px that it counts as reaching ahead of that point and behind it, when it is tapped or placed. */
  readonly front: number;
  readonly back: number;
  /** px from that point to where a wall or a prop stops it, and the lowest ceiling that it goes under. */
  readonly halfWidth: number;
  readonly headroom: number;
  /** On two legs, its shorter leg as a share of a person's. Else 1. */
  readonly legShare: number;
  /** The parts that were too long, too short or out of place, and have been brought within limits. */
  readonly limited: readonly string[];
}

/** What decides a skeleton. A figure and a cast member both have it. */
export interface Anatomy {
  /** A person when absent. */
  readonly species?: Species;
  readonly bones?: Bones;
}

/** Just those two fields, and only those that it has, to copy between a figure and a cast member. */
export const anatomyOf = ({ species, bones }: Anatomy): Anatomy => ({
  ...(species && { species }),
  ...(bones && { bones }),
});

/** With no legs, its hands are on its belly and its feet at the corners of its base. */
function stubsOf({ girth, height, rest: { neck, hip } }: Shaped): Bones {
  const at = (across: number, up: number) => ({ x: (across * girth) / 2, y: -up * height });
  return {
    ...{ left_shoulder: neck, right_shoulder: neck, left_hip: hip, right_hip: hip, tail: hip },
    ...{ left_elbow: at(0.15, 0.4), left_hand: at(0.3, 0.3) },
    ...{ right_elbow: at(-0.15, 0.4), right_hand: at(-0.3, 0.3) },
    ...{ left_knee: at(0.45, 0.15), left_foot: at(0.45, 0) },
    ...{ right_knee: at(-0.45, 0.15), right_foot: at(-0.45, 0) },
  };
}

function shapeOf(bones: Bones): Shaped {
  const { neck, hip, head, head_radius: headRadius = 0, girth = 0 } = bones;
  const sockets: Bones = {
    left_shoulder: neck,
    right_shoulder: neck,
    left_hip: hip,
    right_hip: hip,
  };
  const placeOf = (name: RestName) =>
    bones[name] ?? sockets[name] ?? (name === 'mouth' ? head : hip);
  const rest = Object.fromEntries(REST_NAMES.map((name) => [name, placeOf(name)])) as Rest;
  return { rest, headRadius, girth, height: bones.height ?? headRadius - rest.head.y };
}

function measure(
  plan: PlanName,
  body: Shaped & { limited?: readonly string[] },
  isUsual = false,
): Skeleton {
  const { headRadius, girth, height, limited = [] } = body;
  const rest = plan === 'no_legs' ? { ...body.rest, ...stubsOf(body) } : body.rest;
  const lengths = Object.fromEntries(
    Object.entries(BONE_ENDS).map(([name, [from, to]]) => [name, distance(rest[from], rest[to])]),
  ) as Skeleton['lengths'];
  const reach = (way: number) =>
    Math.max(
      plan === 'no_legs' ? 0 : way * rest.head.x + headRadius,
      ...(plan === 'no_legs' ? [0] : [rest.hip.x, rest.neck.x]).map((x) => way * x + girth / 2),
      plan === 'two_legs' ? BODY.width / 2 : way * rest.mouth.x,
    );
  const leg = Math.min(
    lengths.left_thigh + lengths.left_shin,
    lengths.right_thigh + lengths.right_shin,
  );
  const legShare = plan === 'two_legs' ? leg / (BODY.thigh + BODY.shin) : 1;
  const [front, back] = [reach(1), reach(-1)];
  const [halfWidth, headroom] = [Math.max(front, back) - 6, height - 4];
  return {
    plan,
    isUsual,
    rest,
    lengths,
    headRadius,
    girth,
    height,
    front,
    back,
    halfWidth,
    headroom,
    legShare,
    limited,
  };
}

/** A person's knees are soft, so it stands less tall than its bones. */
export const PERSON = measure(
  'two_legs',
  shapeOf({ ...SPECIES.person.bones, height: BODY.height }),
  true,
);

const measured = new WeakMap<Bones, Partial<Record<Species, Skeleton>>>();

/** The same object for as long as `species` and `bones` are the same. */
export function skeletonOf({ species = 'person', bones }: Anatomy): Skeleton {
  if (species === 'person' && !bones) return PERSON;
  const { plan, bones: usual } = SPECIES[species];
  const known = measured.get(bones ?? usual) ?? {};
  measured.set(bones ?? usual, known);
  const shaped = () => shapeOf({ ...usual, ...bones });
  return (known[species] ??= measure(plan, bones ? tamed(plan, shaped()) : shaped()));
}
