import { boxAround, cornersOf, grow, holds, overlap, type Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import { distance, distanceToSegment, type Point } from '../../maths/point.ts';
import { distanceToPolygon, spanAt } from '../../maths/polygon.ts';
import { thingsIn } from '../lookup.ts';
import { bodyOf, hasTrait } from '../props.ts';
import { isWater, landOf } from '../terrain.ts';
import type { Id, Prop, Scene, Terrain } from '../types.ts';
import {
  figureBox,
  propBox,
  propOutline,
  terrainBounds,
  terrainPolygonsNear,
  tiePoint,
} from './outlines.ts';

const distanceToBox = (box: Box, { x, y }: Point): number =>
  distance({ x, y }, { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) });

const propBounds = perObject((prop: Prop) => boxAround(propOutline(prop)));

export interface Candidate {
  readonly id: Id;
  readonly distance: number;
  readonly area: number;
}

const areaOf = (box: Box) => (box.right - box.left) * (box.bottom - box.top);

/** Of things under a finger the smallest wins, so a ball in front of a tree can still be had. */
export function nearest(candidates: readonly Candidate[], reach: number): Id | undefined {
  return candidates
    .filter((candidate) => candidate.distance <= reach)
    .reverse()
    .sort((a, b) => a.distance - b.distance || a.area - b.area)[0]?.id;
}

export const boxCandidate = (id: Id, box: Box, point: Point): Candidate => ({
  id,
  distance: distanceToBox(box, point),
  area: areaOf(box),
});

export const propCandidate = (prop: Prop, point: Point): Candidate => ({
  id: prop.id,
  distance: distanceToPolygon(point, propOutline(prop)),
  // A wheel is in front of what it is on, however thin that is.
  area: hasTrait(prop, 'wheel') ? 0 : areaOf(propBox(prop)) * (prop.scale ?? 1) * (prop.scale ?? 1),
});

/** Scenery stands behind everything, but a hook is too small to hide anything. */
const isBackdrop = (prop: Prop) => bodyOf(prop) === 'scenery' && !hasTrait(prop, 'anchor');

type Actors = Pick<Scene, 'stickmen' | 'props'>;

/** The figures and props within reach of a point: those in front, or failing them the scenery. */
export function actorsNear({ stickmen, props }: Actors, point: Point, reach: number): Candidate[] {
  const near = props.filter((prop) => holds(grow(propBounds(prop), reach), point));
  const inFront = [
    ...near.filter((prop) => !isBackdrop(prop)).map((prop) => propCandidate(prop, point)),
    ...stickmen.map((figure) => boxCandidate(figure.id, figureBox(figure), point)),
  ].filter((candidate) => candidate.distance <= reach);
  if (inFront.length > 0) return inFront;
  return near
    .filter(isBackdrop)
    .map((prop) => propCandidate(prop, point))
    .filter((candidate) => candidate.distance <= reach);
}

/** The figure or prop under a point, or failing that the nearest within reach. */
export const actorAt = (actors: Actors, point: Point, reach: number): Id | undefined =>
  nearest(actorsNear(actors, point, reach), reach);

/** Each rope with its ends. As the scene is authored, a rope is straight. */
export const ropeLines = perObject((scene: Scene) => {
  const props = new Map(scene.props.map((prop) => [prop.id, prop]));
  return (scene.ropes ?? []).flatMap(({ id, from_id, to_id }) => {
    const [from, to] = [props.get(from_id), props.get(to_id)];
    return from && to ? [{ id, from: tiePoint(from), to: tiePoint(to) }] : [];
  });
});

/** The rope within reach of a point, unless the point is on something that stands in front. */
export function ropeAt(scene: Scene, point: Point, reach: number): Id | undefined {
  const ropes = ropeLines(scene).map(({ id, from, to }) => ({
    id,
    distance: distanceToSegment(point, from, to),
    area: 0,
  }));
  const id = nearest(ropes, reach);
  if (id === undefined) return undefined;
  const inFront = { ...scene, props: scene.props.filter((prop) => !isBackdrop(prop)) };
  return actorAt(inFront, point, reach / 2) === undefined ? id : undefined;
}

export function terrainHolds(piece: Omit<Terrain, 'id'>, point: Point): boolean {
  return (
    holds(terrainBounds(piece), point) &&
    terrainPolygonsNear(piece, boxAround([point])).some((polygon) => {
      const span = spanAt(polygon, point.x);
      return span !== undefined && span.top <= point.y && point.y <= span.bottom;
    })
  );
}

export const landAt = ({ terrain }: Pick<Scene, 'terrain'>, point: Point): Id | undefined =>
  landOf(terrain).findLast((piece) => terrainHolds(piece, point))?.id;

/** Land hides the water that it stands in. */
export const terrainAt = (scene: Pick<Scene, 'terrain'>, point: Point): Id | undefined =>
  landAt(scene, point) ??
  scene.terrain.findLast((piece) => isWater(piece) && holds(terrainBounds(piece), point))?.id;

export const thingAt = (scene: Scene, point: Point, reach: number): Id | undefined =>
  ropeAt(scene, point, reach) ?? actorAt(scene, point, reach) ?? terrainAt(scene, point);

/** Figures and props that a box touches, and terrain that lies wholly in it. */
export function thingsInBox(scene: Scene, box: Box): Id[] {
  const inside = (piece: Terrain) =>
    cornersOf(terrainBounds(piece)).every((corner) => holds(grow(box, 1), corner));
  return [
    ...scene.terrain.filter(inside),
    ...scene.props.filter((prop) => overlap(box, propBounds(prop))),
    ...scene.stickmen.filter((figure) => overlap(box, figureBox(figure))),
  ].map(({ id }) => id);
}

/** The box around the things, or nothing if none of them is in the scene. */
export function boxOfThings(scene: Scene, ids: readonly Id[]): Box | undefined {
  const { stickmen, props, terrain } = thingsIn(scene, ids);
  const corners = [
    ...stickmen.flatMap((figure) => cornersOf(figureBox(figure))),
    ...props.flatMap(propOutline),
    ...terrain.flatMap((piece) => cornersOf(terrainBounds(piece))),
  ];
  return corners.length > 0 ? boxAround(corners) : undefined;
}
