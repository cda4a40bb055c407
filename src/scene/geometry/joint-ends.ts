/** Where a joint's two ends are, once its props have moved. */
import { holds } from '../../maths/box.ts';
import { rotate, subtract, times, type Point } from '../../maths/point.ts';
import { PROPS } from '../props.ts';
import type { Joint, Prop } from '../types.ts';
import { propToWorld } from './outlines.ts';

/** Where a prop is now: a `PropFrame` will do. */
export interface PropPlace {
  readonly position: Point;
  readonly rotation: number;
  readonly motion: number;
}

/** Takes a point of the world into the prop's own drawing: the reverse of `propToWorld`. */
export function inDrawing({ position, rotation = 0, scale = 1, flip }: Prop, point: Point): Point {
  const { x, y } = times(rotate(subtract(point, position), -rotation), 1 / scale);
  return { x: flip ? -x : x, y };
}

/** A joint's end on `b` as placed. Only a spring has two different ends. */
export const farEndOf = ({ kind, position, b_position = position }: Joint): Point =>
  kind === 'spring' ? b_position : position;

/** Whether a point, as placed, is on a see-saw's beam or a swing's seat. */
export function isOnTiltingPart(prop: Prop, point: Point): boolean {
  const { tilts } = PROPS[prop.kind];
  return tilts !== undefined && holds(tilts.part, inDrawing(prop, point));
}

/** Where a point that was on a prop as placed has been carried to. */
export function carriedBy(prop: Prop, { position, rotation, motion }: PropPlace, point: Point) {
  const drawn = inDrawing(prop, point);
  const pivot = isOnTiltingPart(prop, point) ? PROPS[prop.kind].tilts?.pivot : undefined;
  return propToWorld({ ...prop, position, rotation }, pivot ? rotate(drawn, motion, pivot) : drawn);
}
