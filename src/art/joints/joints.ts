/** Joints, each where the frame has its props. */
import { clamp } from '../../maths/number.ts';
import { add, between, distance, ORIGIN, rotate, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { sortOf, type JointSort } from '../../scene/joints.ts';
import { MOTOR_SPEEDS, pacesIn, spinOf } from '../../scene/machines/motors.ts';
import { bearerOf, otherEndOf } from '../../scene/machines/parts.ts';
import { troublesIn } from '../../scene/machines/troubles.ts';
import type { Id, Prop, Scene } from '../../scene/types.ts';
import type { Frame, PropFrame } from '../../sim/frame.ts';
import { edgeOf } from '../colour.ts';
import type { Put } from '../drawing.ts';
import { indexesOf, jointPlacesIn, type JointPlace } from '../joint-places.ts';
import { headingOf, nib, putLine } from '../lines.ts';
import { STEEL } from '../props/art.ts';
import { SWITCHED_OFF } from '../switched-off.ts';
import * as marks from './marks.ts';

interface Shown {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly audience: boolean;
}

/** How far to the front a prop is drawn. */
type DepthOf = (prop: Prop, now: PropFrame) => number;

interface ShownJoint extends JointPlace {
  readonly rotation: number;
  readonly scale: number;
  /** That of the foremost of its props. */
  readonly depth: number;
}

const MARKS = { glue: marks.GLUE, hinge: marks.HINGE, motor: marks.MOTOR, spring: marks.EYE };
const WIRES = [nib(edgeOf(STEEL), 7.5), nib(marks.BRIGHT_STEEL, 3.5)];
const COIL = { width: 15, pitch: 16, fewest: 5, most: 18, lead: 14 };
const SPIN_ARROWS = Object.keys(MOTOR_SPEEDS).map((speed, step) => ({
  speed,
  arrow: marks.spinArrow(step + 1),
}));

function jointsShown({ scene, frame, audience }: Shown, depthOf: DepthOf): ShownJoint[] {
  const placed = (id: Id | undefined) => {
    const index = indexesOf(scene.props).get(id ?? 0) ?? -1;
    const [prop, now] = [scene.props[index], frame.props[index]];
    return prop && now ? [{ prop, now }] : [];
  };
  return jointPlacesIn(scene, frame)
    .filter(({ hidden }) => !(hidden && audience))
    .map((place) => {
      const bearerId = bearerOf(scene, place.joint);
      const ends = [bearerId, otherEndOf(place.joint, bearerId)].flatMap(placed);
      return {
        ...place,
        rotation: ends[0]?.now.rotation ?? 0,
        scale: clamp(Math.min(...ends.map(({ prop }) => prop.scale ?? 1)), 0.7, 1.5),
        depth: Math.max(...ends.map(({ prop, now }) => depthOf(prop, now))),
      };
    });
}

/** It has as many turns however far it is stretched. */
function putCoil(put: Put, from: Point, to: Point, restLength: number): void {
  const bends = clamp(Math.round(restLength / COIL.pitch), COIL.fewest, COIL.most);
  const lead = Math.min(0.25, COIL.lead / (distance(from, to) || 1));
  const [start, end] = [between(from, to, lead), between(to, from, lead)];
  const zigzag = upTo(bends).map((bend) =>
    add(
      between(start, end, (bend + 0.5) / bends),
      rotate({ x: 0, y: bend % 2 ? COIL.width : -COIL.width }, headingOf(from, to)),
    ),
  );
  for (const wire of WIRES) putLine(put, wire, [from, start, ...zigzag, end, to]);
}

/** Behind everything that they hold. */
function putWallPlates(put: Put, shown: readonly ShownJoint[]): void {
  for (const { joint, onB: far, scale } of shown)
    if (joint.b_id === undefined) put(marks.WALL_PLATE, { at: far, scale });
}

function putJoint(put: Put, { joint, onA: at, onB: far, rotation, scale }: ShownJoint): void {
  const { kind, b_id, position, b_position = position } = joint;
  if (kind === 'spring') {
    putCoil(put, at, far, distance(position, b_position));
    put(marks.EYE, { at: far, scale });
  } else if (b_id === undefined) put(marks.WALL_WASHER, { at, scale });
  put(MARKS[sortOf(joint)], { at, rotation, scale });
}

/** For the author alone: how each motor will go, and what will not work. */
function putNotes(put: Put, scene: Scene, shown: readonly ShownJoint[]): void {
  const troubles = troublesIn(scene);
  for (const { joint, onA: at, onB: far, scale } of shown) {
    const spin = sortOf(joint) === 'motor' ? spinOf(scene, joint) : 0;
    const arrow =
      spin && SPIN_ARROWS.find(({ speed }) => speed === pacesIn(scene).get(joint.id))?.arrow;
    if (arrow) put(arrow, { at, scale, stretchX: Math.sign(spin) });
    const badge = troubles.has(joint.id) ? marks.TROUBLE : joint.stopped && SWITCHED_OFF;
    if (badge) put(badge, { at: add(between(at, far, 0.5), { x: 36 * scale, y: 28 * scale }) });
  }
}

/** The joints of one picture, to be put among its layers. */
export function jointPainter(put: Put, stage: Shown, depthOf: DepthOf) {
  const shown = jointsShown(stage, depthOf);
  return {
    putWallPlates: () => putWallPlates(put, shown),
    putAt(depth: number) {
      for (const each of shown) if (each.depth === depth) putJoint(put, each);
    },
    putNotes: () => putNotes(put, stage.scene, shown),
  };
}

/** Some of them once more, over what has covered them. */
export function putAgain(put: Put, stage: Shown, ids: ReadonlySet<Id>): void {
  const shown = jointsShown(stage, () => 0).filter(({ joint }) => ids.has(joint.id));
  for (const each of shown) putJoint(put, each);
  if (!stage.audience) putNotes(put, stage.scene, shown);
}

/** For a tile, about the origin. */
export function putSample(put: Put, sort: JointSort): void {
  if (sort !== 'spring')
    return put(MARKS[sort], { at: ORIGIN, scale: sort === 'hinge' ? 2.1 : 1.7 });
  const ends = [
    { x: -28, y: 28 },
    { x: 28, y: -28 },
  ] as const;
  putCoil(put, ...ends, 0);
  for (const at of ends) put(marks.EYE, { at });
}
