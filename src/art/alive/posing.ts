/** Where each rigid part of a drawing goes, given a frame's joints. */
import { unwind } from '../../maths/angle.ts';
import { clamp } from '../../maths/number.ts';
import { add, between, distance, rotate, subtract, times, type Point } from '../../maths/point.ts';
import type { JointName } from '../../scene/skeleton/plans.ts';
import { skeletonIn, socketIn, type FigureFrame } from '../../sim/frame.ts';
import type { GroundFinder } from '../figure/layout.ts';
import { headingOf } from '../lines.ts';
import { carry, carryDirection, fromAxes, squareTo, type Affine } from './affine.ts';
import { LIMB_NAMES, LIMBS, type Armature, type LimbName } from './armature.ts';
import { towards, type Limb } from './limbs.ts';
import type { Puppet } from './puppet.ts';

/** It turns round as a sheet of paper does, but is never seen quite edge on. */
const THINNEST = 0.3;
const [RIGHT, DOWN] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export function breadthOf({ breadth, turn }: FigureFrame): number {
  const asked = breadth ?? (turn < 0 ? -1 : 1);
  return Math.abs(asked) > THINNEST ? asked : asked < 0 ? -THINNEST : THINNEST;
}

/** Lays one line on another. `width` is px across it for each cell, and mirrors if negative. */
function laid([from, to]: readonly [Point, Point], at: Point, end: Point, width: number): Affine {
  const [drawn, now] = [towards(from, to), towards(at, end)];
  const stretch = Math.max(distance(at, end), 0.01) / Math.max(distance(from, to), 0.01);
  return fromAxes(
    [from, drawn, squareTo(drawn)],
    [at, times(now, stretch), times(squareTo(now), width)],
  );
}

/** `size` is px for each cell. */
export function poseTrunk(armature: Armature, figure: FigureFrame, size: number): Affine {
  const { hip, neck } = figure.joints;
  const breadth = breadthOf(figure);
  const line = [armature.hip, armature.neck] as const;
  if (armature.plan !== 'four_legs') return laid(line, hip, neck, size * breadth);
  if (Math.abs(breadth) >= 1) return laid(line, hip, neck, size * Math.sign(breadth));
  // A level spine is seen end on in a turn: it is laid out side on, and then narrowed.
  const [rise, whole] = [neck.y - hip.y, skeletonIn(figure).lengths.torso * figure.scale];
  const isEndOn = breadth !== figure.breadth;
  const run = isEndOn
    ? Math.sqrt(Math.max(1, whole * whole - rise * rise))
    : (neck.x - hip.x) / breadth;
  const half = { x: run / 2, y: rise / 2 };
  const { a, b, c, d, e, f } = laid(line, times(half, -1), half, size);
  const middle = between(hip, neck, 0.5);
  return { a: a * breadth, b, c: c * breadth, d, e: e * breadth + middle.x, f: f + middle.y };
}

/** How far the trunk has turned from the way that it rests. */
function leanOf(figure: FigureFrame, trunk: Affine, { hip, neck }: Armature): number {
  const { rest } = skeletonIn(figure);
  const resting = subtract(rest.neck, rest.hip);
  const origin = carry(trunk, hip);
  const unturned = add(origin, { x: resting.x * breadthOf(figure), y: resting.y });
  return headingOf(origin, carry(trunk, neck)) - headingOf(origin, unturned);
}

/** A drawn mouth cannot open, so the whole head stretches and nods with each syllable. */
const TALKING = { stretch: 0.12, nod: 0.07 };

/** With no neck to do it, the whole body stretches instead. */
export function talkingBodily({ nape }: Armature, figure: FigureFrame, open: number): FigureFrame {
  if (nape || open === 0) return figure;
  const { joints } = figure;
  const neck = between(joints.hip, joints.neck, 1 + (TALKING.stretch / 2) * open);
  return { ...figure, joints: { ...joints, neck } };
}

/** `open` is how far speech would hold its mouth open, from 0 to 1. */
export function poseHead(armature: Armature, figure: FigureFrame, trunk: Affine, open: number) {
  const { nape, give } = armature;
  if (!nape) return trunk;
  const tilt = unwind(figure.headTilt - leanOf(figure, trunk, armature));
  const nod = give * (clamp(tilt, -1, 1) - TALKING.nod * open * Math.sign(breadthOf(figure)));
  const [up, across] = [nape.out, squareTo(nape.out)];
  const turned = (way: Point, by: number) => times(rotate(carryDirection(trunk, way), nod), by);
  return fromAxes(
    [nape.joint, up, across],
    [
      carry(trunk, nape.joint),
      turned(up, 1 + TALKING.stretch * open),
      turned(across, 1 - (TALKING.stretch / 2) * open),
    ],
  );
}

/** How far the lowest of these points is under the ground that lies below `from`. */
function sinkOf(rim: readonly Point[], map: Affine, from: Point, ground: GroundFinder): number {
  return rim.reduce((deepest, point) => {
    const { x, y } = carry(map, point);
    const floor = y > from.y ? ground({ x, y: from.y - 1 }, y - from.y + 1) : undefined;
    return Math.max(deepest, y - (floor ?? y));
  }, 0);
}

/** A fat body, a big head or a big boot is wider than it collides, and would sink in where it lies. */
export function clearOfGround(
  { armature, rims, limbs }: Puppet,
  figure: FigureFrame,
  size: number,
  ground: GroundFinder,
): FigureFrame {
  const { hip, neck, head, left_foot: foot } = figure.joints;
  const isUpright = figure.state === 'animated' && foot.y - hip.y > Math.abs(foot.x - hip.x);
  if (isUpright) return figure;
  const joints = { ...figure.joints };
  const raise = (name: JointName, by: number) =>
    (joints[name] = { x: joints[name].x, y: joints[name].y - by });
  const sunk = poseTrunk(armature, figure, size);
  const belly = sinkOf(rims.trunk, sunk, hip.y < neck.y ? hip : neck, ground);
  const skull = sinkOf(rims.head, poseHead(armature, figure, sunk, 0), head, ground);
  raise('hip', belly);
  raise('neck', Math.max(belly, skull));
  const raised = { ...figure, joints };
  const trunk = poseTrunk(armature, raised, size);
  for (const name of LIMB_NAMES) {
    const [chain, { middle, tip }] = [limbs[name], LIMBS[name]];
    const last = chain && poseLimb(name, chain.limb, raised, trunk, size).at(-1);
    const from = { x: joints[tip].x, y: Math.min(joints[tip].y, joints[middle].y, joints.hip.y) };
    const sink = last ? sinkOf(chain.rim, last, from, ground) : 0;
    raise(tip, sink);
    raise(middle, sink);
  }
  return raised;
}

/** The map of each part after one of the limb's bends. Its hand or sole is where the frame has it. */
export function poseLimb(
  name: LimbName,
  limb: Limb,
  figure: FigureFrame,
  trunk: Affine,
  size: number,
): Affine[] {
  const { joints, shoeTilt } = figure;
  const names = LIMBS[name];
  const width = size * Math.sign(breadthOf(figure));
  const socket = carry(trunk, limb.socket);
  const shift = subtract(socket, socketIn(figure, names.socket));
  const [middle, tip] = [add(joints[names.middle], times(shift, 0.5)), joints[names.tip]];
  if (limb.bends.length < 2) return [laid([limb.socket, limb.tip], socket, tip, width)];
  const upper = laid([limb.socket, limb.middle], socket, middle, width);
  const ankle = limb.bends[2]?.joint;
  if (!ankle) return [upper, laid([limb.middle, limb.tip], middle, tip, width)];

  // A foot keeps to the ground as it was drawn, but for a limp one, and no ankle bends double.
  const shin = headingOf(middle, tip) - Math.PI / 2;
  const wanted =
    figure.state === 'animated' ? shoeTilt[name.startsWith('left') ? 'left' : 'right'] : shin;
  const tilt = shin + clamp(unwind(wanted - shin), -1, 1);
  const foot = fromAxes(
    [limb.tip, RIGHT, DOWN],
    [tip, rotate(times(RIGHT, width), tilt), rotate(times(DOWN, size), tilt)],
  );
  return [upper, laid([limb.middle, ankle], middle, carry(foot, ankle), width), foot];
}
