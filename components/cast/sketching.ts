/** Turns a finger's line over a figure into strokes on the parts that it crosses. */
import { buildOf, HEAD_SIZE } from '../../src/art/figure/builds.ts';
import { layOutFigure, type PartPlacement } from '../../src/art/figure/layout.ts';
import { BONE_LENGTHS, type Bone } from '../../src/art/figure/limbs.ts';
import { standingFigure } from '../../src/art/pictures.ts';
import { boxAround, centreOf } from '../../src/maths/box.ts';
import {
  distance,
  distanceToSegment,
  ORIGIN,
  rotate,
  subtract,
  type Point,
} from '../../src/maths/point.ts';
import { BODY } from '../../src/scene/body.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import type { BodyPart, Look, Stroke } from '../../src/scene/look.ts';
import type { FigureFrame, Side } from '../../src/sim/frame.ts';

/** `full` says that some part had no room for its share. */
export interface Sketched {
  readonly look: Look;
  readonly full: boolean;
}

/** It stands with its arms and legs apart, so that a finger can reach each of them. */
export const MODEL: FigureFrame = {
  ...standingFigure(),
  headTilt: 0,
  shoeTilt: { left: 0, right: 0 },
  joints: {
    head: { x: 0, y: -252 },
    neck: { x: 0, y: -216 },
    hip: { x: 0, y: -136 },
    left_elbow: { x: 46, y: -190 },
    left_hand: { x: 88, y: -163 },
    right_elbow: { x: -46, y: -190 },
    right_hand: { x: -88, y: -163 },
    left_knee: { x: 26, y: -70 },
    left_foot: { x: 40, y: 0 },
    right_knee: { x: -26, y: -70 },
    right_foot: { x: -44, y: 0 },
  },
};

/** A part as a capsule that hangs from its placement. */
interface Target {
  readonly part: BodyPart;
  readonly placement: PartPlacement;
  readonly length: number;
  readonly radius: number;
}

/** Points closer together than this add nothing to a line. */
const FINEST_STEP = 1.5;

/** From front to back. */
export function targetsOf(look: Look): Target[] {
  const build = buildOf(look);
  const layout = layOutFigure(MODEL, build, 1);
  const bones = (side: Side, kinds: readonly Bone[], width: number) =>
    kinds.map((bone): Target => ({
      part: `${side}_${bone}`,
      placement: layout[side][bone],
      length: BONE_LENGTHS[bone],
      radius: width / 2 + 3,
    }));
  const skirt = look.clothes === 'dress' ? 18 : 0;
  return [
    ...bones('right', ['forearm', 'upper_arm'], build.arm),
    { part: 'head', placement: layout.head, length: 0, radius: BODY.headRadius * HEAD_SIZE + 2 },
    {
      part: 'torso',
      placement: layout.torso,
      length: BODY.torso + skirt - build.belly / 2,
      radius: build.belly + 2 + skirt,
    },
    ...bones('right', ['shin', 'thigh'], build.leg),
    ...bones('left', ['shin', 'thigh'], build.leg),
    ...bones('left', ['forearm', 'upper_arm'], build.arm),
  ];
}

export function onPart({ placement }: Target, point: Point): Point {
  const { x, y } = rotate(subtract(point, placement.at), -placement.rotation);
  const tenths = (value: number) => Math.round(value * 10) / 10 + 0;
  return { x: tenths(x), y: tenths(y / placement.stretchY) };
}

export const gapTo = (target: Target, point: Point): number =>
  distanceToSegment(onPart(target, point), ORIGIN, { x: 0, y: target.length }) - target.radius;

/**
 * A line belongs to the part under the finger. Off the body it stays with the part that it left, or
 * began nearest to, so that a wand belongs to its hand and a horn to its head.
 */
function runsOf(look: Look, line: readonly Point[]): { target: Target; points: Point[] }[] {
  const targets = targetsOf(look);
  const runs: { target: Target; points: Point[] }[] = [];
  // What was drawn on a part counts as that part: a star at a wand's tip goes with the wand.
  const reachTo = (target: Target, point: Point) => {
    const local = onPart(target, point);
    return (look.drawings?.[target.part] ?? [])
      .flatMap(({ points }) => points)
      .reduce((least, drawn) => Math.min(least, distance(drawn, local)), gapTo(target, point));
  };
  for (const point of line) {
    const run = runs.at(-1);
    const last = run?.points.at(-1);
    if (last && distance(last, point) < FINEST_STEP) continue;
    const target =
      targets.find((each) => gapTo(each, point) <= 0) ??
      run?.target ??
      targets.reduce((best, each) => (reachTo(each, point) < reachTo(best, point) ? each : best));
    const hasRoom = run && run.points.length < LIMITS.strokePoints;
    if (hasRoom) run.points.push(point);
    if (!hasRoom || run.target !== target) {
      runs.push({ target, points: last && !hasRoom ? [last, point] : [point] });
    }
  }
  return runs;
}

/** The look with a line drawn over `MODEL`. A closed shape stays `whole`, on the part at its middle. */
export function sketch(
  look: Look,
  nib: Omit<Stroke, 'points'>,
  line: readonly Point[],
  whole = false,
): Sketched {
  const runs = whole
    ? runsOf(look, [centreOf(boxAround(line))]).map(({ target }) => ({ target, points: line }))
    : runsOf(look, line);
  const drawings = { ...look.drawings };
  let full = false;
  for (const { target, points } of runs) {
    const strokes = drawings[target.part] ?? [];
    const stroke = { ...nib, points: points.map((point) => onPart(target, point)) };
    if (strokes.length < LIMITS.strokes) drawings[target.part] = [...strokes, stroke];
    else full = true;
  }
  return { look: { ...look, drawings }, full };
}
