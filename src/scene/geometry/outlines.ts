import { boxAround, centreOf, cornersOf, type Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import { add, ORIGIN, rotate, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { BODY } from '../body.ts';
import { PROPS } from '../props.ts';
import { TREAD_RISE } from '../terrain.ts';
import type { Prop, Stickman, Terrain } from '../types.ts';

type Piece = Omit<Terrain, 'id'>;

/** The piece's box before it is turned. */
export const terrainBox = ({ position, size }: Piece): Box =>
  boxAround([position, add(position, size)]);

export const treadsOf = ({ size }: Piece): number => Math.ceil(size.y / TREAD_RISE);

const mirrored = ({ left, right }: Box, { x, y }: Point): Point => ({ x: left + right - x, y });

/** Flips and turns a polygon as the piece is flipped and turned. */
function placed(piece: Piece, polygon: Polygon): Polygon {
  const box = terrainBox(piece);
  const flipped = piece.flip ? polygon.map((corner) => mirrored(box, corner)).reverse() : polygon;
  return flipped.map((corner) => rotate(corner, piece.rotation ?? 0, centreOf(box)));
}

/** The smallest convex polygon around the piece. */
export const terrainHull = perObject((piece: Piece): Polygon => {
  const box = terrainBox(piece);
  if (piece.shape === 'ground') return placed(piece, cornersOf(box));
  const ramp = cornersOf(box).slice(1);
  if (piece.shape === 'ramp') return placed(piece, ramp);
  const tread = times(piece.size, 1 / treadsOf(piece));
  const noses = [
    { x: box.left, y: box.bottom - tread.y },
    { x: box.right - tread.x, y: box.top },
  ];
  return placed(piece, [...ramp, ...noses]);
});

export const terrainBounds = perObject((piece: Piece) => boxAround(terrainHull(piece)));

/** Which treads, counted from the lowest, may reach into a box of the world. */
function treadsWithin(piece: Piece, within: Box): [first: number, end: number] {
  const [box, bounds, treads] = [terrainBox(piece), terrainBounds(piece), treadsOf(piece)];
  const { left, right } = boxAround(
    cornersOf(within)
      .map(({ x, y }) => ({
        x: clamp(x, bounds.left, bounds.right),
        y: clamp(y, bounds.top, bounds.bottom),
      }))
      .map((corner) => rotate(corner, -(piece.rotation ?? 0), centreOf(box)))
      .map((corner) => (piece.flip ? mirrored(box, corner) : corner)),
  );
  const treadAt = (x: number) => Math.floor(((x - box.left) / piece.size.x) * treads);
  return [Math.max(0, treadAt(left) - 1), Math.min(treads, treadAt(right) + 2)];
}

function treadPolygons(piece: Piece, first: number, end: number): Polygon[] {
  const { left, top, right, bottom } = terrainBox(piece);
  const treads = treadsOf(piece);
  const edge = (index: number) => left + ((right - left) * index) / treads;
  return Array.from({ length: end - first }, (_, count) => {
    const index = first + count;
    const rise = ((bottom - top) * (index + 1)) / treads;
    const tread = { left: edge(index), right: edge(index + 1), top: bottom - rise, bottom };
    return placed(piece, cornersOf(tread));
  });
}

/** Convex polygons in the world that together fill the piece. */
export const terrainPolygons = (piece: Piece): Polygon[] =>
  piece.shape === 'step' ? treadPolygons(piece, 0, treadsOf(piece)) : [terrainHull(piece)];

/** Stairs may have thousands of treads, so this leaves out those that are far from a box. */
export const terrainPolygonsNear = (piece: Piece, box: Box): Polygon[] =>
  piece.shape === 'step' ? treadPolygons(piece, ...treadsWithin(piece, box)) : [terrainHull(piece)];

/** The prop's own box about its centre, before it is scaled, flipped or turned. */
export function propBox(prop: Pick<Prop, 'kind' | 'size' | 'outline'>): Box {
  if (prop.kind === 'drawn' && prop.outline) return boxAround(prop.outline);
  const size = (prop.kind === 'area' && prop.size) || PROPS[prop.kind].size;
  return boxAround([times(size, -0.5), times(size, 0.5)]);
}

/** Takes a point of the prop's own drawing into the world: flip, scale, turn, then move. */
export function propToWorld(prop: Omit<Prop, 'id'>, { x, y }: Point): Point {
  const sized = times({ x: prop.flip ? -x : x, y }, prop.scale ?? 1);
  return add(prop.position, rotate(sized, prop.rotation ?? 0));
}

export const propCorners = (prop: Omit<Prop, 'id'>): Point[] =>
  cornersOf(propBox(prop)).map((corner) => propToWorld(prop, corner));

/** A drawing's own outline in the world, or any other prop's box. */
export const propOutline = (prop: Omit<Prop, 'id'>): Polygon =>
  prop.kind === 'drawn' && prop.outline
    ? prop.outline.map((corner) => propToWorld(prop, corner))
    : propCorners(prop);

/** Where a rope is tied to it. */
export const tiePoint = (prop: Prop): Point => propToWorld(prop, PROPS[prop.kind].tie ?? ORIGIN);

export function figureBox({ position, scale = 1 }: Pick<Stickman, 'position' | 'scale'>): Box {
  const halfWidth = (BODY.width * scale) / 2;
  return {
    left: position.x - halfWidth,
    right: position.x + halfWidth,
    top: position.y - BODY.height * scale,
    bottom: position.y,
  };
}
