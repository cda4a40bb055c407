import { boxAround, centreOf, cornersOf, type Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import { add, ORIGIN, rotate, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { upTo } from '../../maths/scatter.ts';
import { hasTrait, PROPS } from '../props.ts';
import { skeletonOf, type Anatomy } from '../skeleton/skeleton.ts';
import { TREAD_RISE } from '../terrain.ts';
import type { Prop, Stickman, Terrain } from '../types.ts';

type Piece = Omit<Terrain, 'id'>;

/** The piece's box before it is turned. */
export const terrainBox = ({ position, size }: Piece): Box =>
  boxAround([position, add(position, size)]);

const treadsOf = ({ size }: Piece): number => Math.ceil(size.y / TREAD_RISE);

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

/** A box of the world as the piece would see it, before it is flipped or turned. */
function unplaced(piece: Piece, within: Box): Box {
  const [box, bounds] = [terrainBox(piece), terrainBounds(piece)];
  return boxAround(
    cornersOf(within)
      .map(({ x, y }) => ({
        x: clamp(x, bounds.left, bounds.right),
        y: clamp(y, bounds.top, bounds.bottom),
      }))
      .map((corner) => rotate(corner, -(piece.rotation ?? 0), centreOf(box)))
      .map((corner) => (piece.flip ? mirrored(box, corner) : corner)),
  );
}

/** The block under a tread, which is counted from the lowest. It is as wide as those up to `end`. */
function treadPolygon(piece: Piece, index: number, end = index + 1): Polygon {
  const { left, top, right, bottom } = terrainBox(piece);
  const treads = treadsOf(piece);
  const edge = (at: number) => left + ((right - left) * at) / treads;
  const rise = ((bottom - top) * (index + 1)) / treads;
  return placed(
    piece,
    cornersOf({ left: edge(index), right: edge(end), top: bottom - rise, bottom }),
  );
}

/** Convex polygons in the world that together fill the piece. */
export const terrainPolygons = (piece: Piece): Polygon[] =>
  piece.shape === 'step'
    ? upTo(treadsOf(piece)).map((index) => treadPolygon(piece, index))
    : [terrainHull(piece)];

/** Polygons that are the same as the piece within a box. Stairs may have thousands of treads outside it. */
export function terrainPolygonsNear(piece: Piece, within: Box): Polygon[] {
  if (piece.shape !== 'step') return [terrainHull(piece)];
  const [box, seen, treads] = [terrainBox(piece), unplaced(piece, within), treadsOf(piece)];
  const treadAbove = (x: number) => Math.floor(((x - box.left) / piece.size.x) * treads);
  const treadBeside = (y: number) => Math.floor(((box.bottom - y) / piece.size.y) * treads);
  const first = Math.max(0, treadAbove(seen.left) - 1, treadBeside(seen.bottom) - 1);
  const end = Math.min(treads, treadAbove(seen.right) + 2);
  // From this one on their tops are out of sight, so one block stands for them all.
  const last = Math.min(end - 1, Math.max(first, treadBeside(seen.top) + 1));
  return upTo(Math.max(0, last + 1 - first)).map((count) =>
    treadPolygon(piece, first + count, first + count === last ? end : undefined),
  );
}

/** The prop's own box about its centre, before it is scaled, flipped or turned. */
export function propBox(prop: Pick<Prop, 'kind' | 'size' | 'outline'>): Box {
  if (prop.kind === 'drawn' && prop.outline) return boxAround(prop.outline);
  const size = (hasTrait(prop, 'sized') && prop.size) || PROPS[prop.kind].size;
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
  hasTrait(prop, 'outlined') && prop.outline
    ? prop.outline.map((corner) => propToWorld(prop, corner))
    : propCorners(prop);

/** Where a rope is tied to it. */
export const tiePoint = (prop: Prop): Point => propToWorld(prop, PROPS[prop.kind].tie ?? ORIGIN);

type Standing = Pick<Stickman, 'position' | 'scale'> & Partial<Pick<Stickman, 'facing'>> & Anatomy;

export function figureBox(figure: Standing): Box {
  const { position, scale = 1, facing } = figure;
  const { front, back, height } = skeletonOf(figure);
  const [left, right] = facing === 'left' ? [front, back] : [back, front];
  return {
    left: position.x - left * scale,
    right: position.x + right * scale,
    top: position.y - height * scale,
    bottom: position.y,
  };
}
