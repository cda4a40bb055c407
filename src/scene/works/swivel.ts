/** How a thing turns to a place. The simulation and the editor's ghost both ask here. */
import { unwind } from '../../maths/angle.ts';
import { atan2 } from '../../maths/exact.ts';
import { distance, ORIGIN, rotate, times, type Point } from '../../maths/point.ts';
import { inDrawing } from '../geometry/joint-ends.ts';
import { propBox, propToWorld } from '../geometry/outlines.ts';
import { PROPS } from '../props.ts';
import type { Joint, Prop } from '../types.ts';

/** px from a thing's middle within which a hinge counts as being there. */
const CENTRAL = 24;

/** In its own drawing: its first hinge, with one on the background before any other, or its middle. */
export function pivotOf(start: Prop, joints: readonly Joint[] = []): Point {
  const { id } = start;
  const hinges = joints.filter(
    ({ kind, a_id, b_id }) => kind === 'hinge' && (a_id === id || b_id === id),
  );
  const hinge = hinges.find(({ b_id }) => b_id === undefined) ?? hinges[0];
  return hinge ? inDrawing(start, hinge.position) : ORIGIN;
}

/** The ways in its drawing that may be turned to a place: its mouth, its free end, or either long end. */
function pointersOf(prop: Prop, pivot: Point): Point[] {
  const { points } = PROPS[prop.kind];
  if (points) return [points];
  const { right, bottom } = propBox(prop);
  const end = right >= bottom ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const along = pivot.x * end.x + pivot.y * end.y;
  if (Math.abs(along) > CENTRAL) return [times(end, -Math.sign(along))];
  return distance(pivot, ORIGIN) > CENTRAL ? [times(pivot, -1)] : [end, times(end, -1)];
}

const bearing = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

/** Radians clockwise, the short way round, after which the prop points at the place. */
export function turnToward(prop: Prop, pivot: Point, place: Point): number {
  const wanted = bearing(propToWorld(prop, pivot), place);
  return pointersOf(prop, pivot)
    .map((pointer) => unwind(wanted - bearing(prop.position, propToWorld(prop, pointer))))
    .reduce((least, turn) => (Math.abs(turn) < Math.abs(least) ? turn : least));
}

export const turnedAbout = (prop: Prop, pivot: Point, turn: number): Prop => ({
  ...prop,
  position: rotate(prop.position, turn, propToWorld(prop, pivot)),
  rotation: (prop.rotation ?? 0) + turn,
});
