import { boxAround, centreOf, cornersOf, type Box } from '../../maths/box.ts';
import { add, rotate, times, type Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { BODY } from '../body.ts';
import { PROPS } from '../props.ts';
import { TREAD_RISE, type TerrainShape } from '../terrain.ts';
import type { Prop, Stickman, Terrain } from '../types.ts';

const SHAPES: Record<TerrainShape, (box: Box) => Polygon[]> = {
  ground: (box) => [cornersOf(box)],
  ramp: (box) => [cornersOf(box).slice(1)],
  step: ({ left, top, right, bottom }) => {
    const treads = Math.ceil((bottom - top) / TREAD_RISE);
    const edge = (index: number) => left + ((right - left) * index) / treads;
    return Array.from({ length: treads }, (_, index) =>
      cornersOf({
        left: edge(index),
        right: edge(index + 1),
        top: bottom - ((bottom - top) * (index + 1)) / treads,
        bottom,
      }),
    );
  },
};

/** The piece's box before it is turned. */
export const terrainBox = ({ position, size }: Terrain): Box =>
  boxAround([position, add(position, size)]);

/** Convex polygons in the world that together fill the piece. */
export function terrainPolygons(piece: Terrain): Polygon[] {
  const box = terrainBox(piece);
  const centre = centreOf(box);
  const mirror = ({ x, y }: Point): Point => ({ x: box.left + box.right - x, y });
  return SHAPES[piece.shape](box)
    .map((polygon) => (piece.flip ? polygon.map(mirror).reverse() : polygon))
    .map((polygon) => polygon.map((corner) => rotate(corner, piece.rotation ?? 0, centre)));
}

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

export function figureBox({ position, scale = 1 }: Pick<Stickman, 'position' | 'scale'>): Box {
  const halfWidth = (BODY.width * scale) / 2;
  return {
    left: position.x - halfWidth,
    right: position.x + halfWidth,
    top: position.y - BODY.height * scale,
    bottom: position.y,
  };
}
