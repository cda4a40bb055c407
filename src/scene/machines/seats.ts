/** Where on a thing a joint can sit. */
import { clamp } from '../../maths/number.ts';
import { between, distance, nearestOnSegment, type Point } from '../../maths/point.ts';
import { distanceToPolygon, edgesOf } from '../../maths/polygon.ts';
import { inDrawing } from '../geometry/joint-ends.ts';
import { propBox, propOutline, propToWorld } from '../geometry/outlines.ts';
import { PROPS } from '../props.ts';
import type { Prop } from '../types.ts';

/** px inside a thing's edge. It is half a plank, so a joint sits on a plank's middle line. */
export const INSET = 12;
/** px. Things this near are touching, as a rough stack is. */
export const TOUCHING = 20;
const ROUNDS = 12;

export const radiusOf = ({ kind, scale = 1 }: Prop): number => (PROPS[kind].size.x / 2) * scale;

function nearestInOutline(prop: Prop, point: Point, inset: number): Point {
  const outline = propOutline(prop);
  if (distanceToPolygon(point, outline) === 0) return point;
  const edge = edgesOf(outline)
    .map(([from, to]) => nearestOnSegment(point, from, to))
    .reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
  const within = between(point, edge, 1 + inset / distance(point, edge));
  return distanceToPolygon(within, outline) === 0 ? within : edge;
}

/** The point of a thing that is nearest to another, and `inset` inside its edge if there is room. */
export function nearestIn(prop: Prop, point: Point, inset = 0): Point {
  if (prop.outline) return nearestInOutline(prop, point, inset);
  if (PROPS[prop.kind].round) {
    const share = Math.max(0, radiusOf(prop) - inset) / (distance(prop.position, point) || 1);
    return between(prop.position, point, Math.min(1, share));
  }
  const { right, bottom } = propBox(prop);
  const { x, y } = inDrawing(prop, point);
  const within = (value: number, half: number) => {
    const room = half <= inset ? 0 : Math.max(0, half - inset / (prop.scale ?? 1));
    return clamp(value, -room, room);
  };
  return propToWorld(prop, { x: within(x, right), y: within(y, bottom) });
}

export const gapTo = (prop: Prop, point: Point): number => distance(point, nearestIn(prop, point));

/** Goes from one thing to the other and back, which leads to where they are nearest. */
function closeIn(a: Prop, b: Prop, near: Point, inset: number): [Point, Point] {
  let [onA, onB] = [near, near];
  for (let round = 0; round < ROUNDS; round++) {
    onA = nearestIn(a, onB, inset);
    onB = nearestIn(b, onA, inset);
  }
  return [onA, onB];
}

/** The place near a point where two things overlap or touch, if they do. */
export function meetingOf(a: Prop, b: Prop, near: Point): Point | undefined {
  const [onA, onB] = closeIn(a, b, near, 0);
  if (distance(onA, onB) > TOUCHING) return undefined;
  const deeper = between(...closeIn(a, b, onB, INSET), 0.5);
  const isOnBoth = Math.max(gapTo(a, deeper), gapTo(b, deeper)) <= TOUCHING / 2;
  return isOnBoth ? deeper : between(onA, onB, 0.5);
}
