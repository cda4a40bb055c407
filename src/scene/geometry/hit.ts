import { boxAround, cornersOf, grow, holds, overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { distance, rotate, subtract, times, type Point } from '../../maths/point.ts';
import { spanAt } from '../../maths/polygon.ts';
import { thingsIn } from '../lookup.ts';
import { PROPS } from '../props.ts';
import type { Id, Prop, Scene, Terrain } from '../types.ts';
import { solidOf } from './ground.ts';
import { figureBox, propBox, propCorners } from './outlines.ts';

const distanceToBox = (box: Box, { x, y }: Point): number =>
  distance({ x, y }, { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) });

function distanceToProp(prop: Prop, point: Point): number {
  const scale = prop.scale ?? 1;
  const local = times(rotate(subtract(point, prop.position), -(prop.rotation ?? 0)), 1 / scale);
  return distanceToBox(propBox(prop), { x: prop.flip ? -local.x : local.x, y: local.y }) * scale;
}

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
  distance: distanceToProp(prop, point),
  area: areaOf(propBox(prop)) * (prop.scale ?? 1) * (prop.scale ?? 1),
});

/** The figure or prop under a point, or failing that the nearest within reach. */
export function actorAt(
  { stickmen, props }: Pick<Scene, 'stickmen' | 'props'>,
  point: Point,
  reach: number,
): Id | undefined {
  const backdrop = (prop: Prop) => PROPS[prop.kind].body === 'scenery' && prop.kind !== 'hook';
  const inFront = [
    ...props.filter((prop) => !backdrop(prop)).map((prop) => propCandidate(prop, point)),
    ...stickmen.map((figure) => boxCandidate(figure.id, figureBox(figure), point)),
  ];
  const behind = props.filter(backdrop).map((prop) => propCandidate(prop, point));
  return nearest(inFront, reach) ?? nearest(behind, reach);
}

export function terrainHolds(piece: Terrain, point: Point): boolean {
  const { box, polygons } = solidOf(piece);
  return (
    holds(box, point) &&
    polygons.some((polygon) => {
      const span = spanAt(polygon, point.x);
      return span !== undefined && span.top <= point.y && point.y <= span.bottom;
    })
  );
}

export const thingAt = (scene: Scene, point: Point, reach: number): Id | undefined =>
  actorAt(scene, point, reach) ?? scene.terrain.findLast((piece) => terrainHolds(piece, point))?.id;

/** Figures and props that a box touches, and terrain that lies wholly in it. */
export function thingsInBox(scene: Scene, box: Box): Id[] {
  const inside = (piece: Terrain) =>
    cornersOf(solidOf(piece).box).every((corner) => holds(grow(box, 1), corner));
  return [
    ...scene.terrain.filter(inside),
    ...scene.props.filter((prop) => overlap(box, boxAround(propCorners(prop)))),
    ...scene.stickmen.filter((figure) => overlap(box, figureBox(figure))),
  ].map(({ id }) => id);
}

/** The box around the things, or nothing if none of them is in the scene. */
export function boxOfThings(scene: Scene, ids: readonly Id[]): Box | undefined {
  const { stickmen, props, terrain } = thingsIn(scene, ids);
  const corners = [
    ...stickmen.flatMap((figure) => cornersOf(figureBox(figure))),
    ...props.flatMap(propCorners),
    ...terrain.flatMap((piece) => cornersOf(solidOf(piece).box)),
  ];
  return corners.length > 0 ? boxAround(corners) : undefined;
}
