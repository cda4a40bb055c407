/** The wire inside a drawing: its trunk, head and limbs as they were drawn, facing right. Points are in cells. */
import { radians } from '../../maths/angle.ts';
import { boxAround, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import {
  add,
  between,
  distance,
  dot,
  ORIGIN,
  rotate,
  subtract,
  times,
  type Point,
} from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { JointName, PlanName } from '../../scene/skeleton/plans.ts';
import { squareTo } from './affine.ts';
import { trianglesOf, type Bend } from './bend.ts';
import { chordAt, depthAt, middleOf, settled, widthAt, type Grid } from './grid.ts';
import { fitted, lengthOf, limbOf, towards, type Limb } from './limbs.ts';

/** An animal's arms are its front legs. */
export const LIMBS = {
  left_arm: { socket: 'left_shoulder', middle: 'left_elbow', tip: 'left_hand', anchor: 'neck' },
  right_arm: { socket: 'right_shoulder', middle: 'right_elbow', tip: 'right_hand', anchor: 'neck' },
  left_leg: { socket: 'left_hip', middle: 'left_knee', tip: 'left_foot', anchor: 'hip' },
  right_leg: { socket: 'right_hip', middle: 'right_knee', tip: 'right_foot', anchor: 'hip' },
} as const;
export type LimbName = keyof typeof LIMBS;
export const LIMB_NAMES = Object.keys(LIMBS) as LimbName[];

export interface Armature {
  readonly plan: PlanName;
  readonly box: Box;
  /** px for each cell, at scale 1. */
  readonly unit: number;
  readonly hip: Point;
  readonly neck: Point;
  readonly head: Point;
  readonly headRadius: number;
  readonly girth: number;
  /** Points along the middle of the trunk. */
  readonly spine: readonly Point[];
  /** Absent when the head is of one piece with the trunk. */
  readonly nape?: Bend;
  /** The share of a nod that it makes: a head as wide as its body can only sway. */
  readonly give: number;
  readonly limbs: Readonly<Partial<Record<LimbName, Limb>>>;
}

export type Dots = Readonly<Record<JointName, Point>>;

/** Cells. Dots that lie on one another still make a trunk. */
const SHORTEST_TRUNK = 6;

/** px that a drawing of scale 1 fills, so that it suits the ready-made cast. */
const ROOM: Readonly<Record<PlanName, Point>> = {
  two_legs: { x: 380, y: BODY.height + 12 },
  four_legs: { x: 300, y: 240 },
  no_legs: { x: 240, y: 180 },
};

/** px. The simulation swings a shorter leg from inside the body, so it is seen no longer than it was drawn. */
export const SHORTEST_LEG = 50;

export const pointsAlong = (from: Point, to: Point): Point[] => {
  const steps = Math.ceil(distance(from, to)) + 1;
  return Array.from({ length: steps + 1 }, (_, step) => between(from, to, step / steps));
};

/** Cells each side of a thin neck's joint. */
const NECK_REACH = 1.5;

/**
 * The narrowest place near the neck's dot that has every limb below it, so that the bend spares the
 * face and the shoulders. A figure whose arms grow from its head has none.
 */
function napeOf(grid: Grid, { neck, head }: Dots, headRadius: number, limbs: readonly Limb[]) {
  const up = towards(neck, head);
  const roots = limbs.flatMap(({ bends: [first] }) =>
    first ? trianglesOf(first).slice(0, 1).flat() : [],
  );
  const places = pointsAlong(between(neck, head, -0.2), between(neck, head, 0.85));
  const tries = places.flatMap((joint) =>
    [0, -20, 20, -40, 40].flatMap((degrees) => {
      const out = rotate(up, radians(degrees));
      const room = Math.min(...roots.map((root) => dot(subtract(joint, root), out)));
      if (room < NECK_REACH || distance(joint, head) < 0.6 * headRadius) return [];
      const widthBy = (along: number) =>
        widthAt(grid, add(joint, times(out, along)), squareTo(out));
      const width = Math.max(widthBy(-NECK_REACH), widthBy(0), widthBy(NECK_REACH));
      const astray = 0.4 * distance(joint, neck) + Math.abs(degrees) / 8;
      return { joint, out, width, cost: width + astray + (depthAt(grid, joint) ? 0 : 8) };
    }),
  );
  const [best] = tries.sort((a, b) => a.cost - b.cost);
  if (!best) return undefined;
  const { joint, out, width } = best;
  // A line across a face is no neck.
  if (width > 0.95 * Math.max(2 * headRadius, widthAt(grid, head, squareTo(out)))) return undefined;
  return fitted(grid, { joint, into: out, out, reach: NECK_REACH, slices: 2 }, grid.width);
}

/** With no limbs, it sways about its middle. */
function waistOf(grid: Grid, { neck, head }: Dots): Bend {
  const [out, reach] = [towards(neck, head), Math.max(NECK_REACH, 0.6 * distance(neck, head))];
  return fitted(grid, { joint: neck, into: out, out, reach, slices: 5 }, grid.width);
}

/** A head's top, straight along `up`. */
export const crownOf = (grid: Grid, head: Point, up: Point): Point =>
  add(head, times(up, chordAt(grid, head, up)?.[1] ?? 0));

function hipAbove(left: Limb, right: Limb, neck: Point, unit: number): Point {
  const fork = between(left.socket, right.socket, 0.5);
  const lack = SHORTEST_LEG / unit - (lengthOf(left) + lengthOf(right)) / 2;
  return add(fork, times(towards(fork, neck), clamp(lack, 0, distance(fork, neck) / 2)));
}

export function armatureOf(grid: Grid, plan: PlanName, dots: Dots): Armature {
  const inside: Point[] = [];
  grid.depths.forEach((depth, cell) => depth && inside.push(middleOf(grid, cell)));
  const box = boxAround(inside.length > 0 ? inside : [ORIGIN, { x: grid.width, y: grid.height }]);
  const room = ROOM[plan];
  const unit = Math.min(room.x / (box.right - box.left + 1), room.y / (box.bottom - box.top + 1));
  // A head that is only a ring is measured to the ring.
  const headRadius = Math.max(
    4,
    depthAt(grid, dots.head) || distance(dots.head, settled(grid, dots.head)),
  );
  const spine = pointsAlong(settled(grid, dots.hip), settled(grid, dots.neck));
  const limbs: Partial<Record<LimbName, Limb>> = {};
  for (const name of plan === 'no_legs' ? [] : LIMB_NAMES) {
    const { anchor, middle, tip } = LIMBS[name];
    const isLeg = plan === 'four_legs' || anchor === 'hip';
    const own = { anchor: dots[anchor], middle: dots[middle], tip: dots[tip], isLeg };
    limbs[name] = limbOf(grid, own, spine);
  }
  const nape =
    plan === 'no_legs' ? waistOf(grid, dots) : napeOf(grid, dots, headRadius, Object.values(limbs));
  const depths = spine.map((at) => depthAt(grid, at)).sort((a, b) => a - b);
  const { left_leg: left, right_leg: right } = limbs;
  const isUpright = plan === 'two_legs' && left && right;
  const neck = isUpright && nape ? nape.joint : dots.neck;
  const hip = isUpright ? hipAbove(left, right, neck, unit) : dots.hip;
  const back = plan === 'four_legs' ? { x: -SHORTEST_TRUNK, y: 0 } : { x: 0, y: SHORTEST_TRUNK };
  return {
    plan,
    box,
    unit,
    hip: distance(hip, neck) < SHORTEST_TRUNK ? add(neck, back) : hip,
    neck,
    head: dots.head,
    headRadius,
    girth: 2 * Math.max(1, depths[Math.floor(depths.length * 0.75)] ?? 1),
    spine,
    nape,
    give: nape ? clamp(1.25 - (nape.span[1] - nape.span[0]) / (2.4 * headRadius), 0.35, 1) : 0,
    limbs,
  };
}
