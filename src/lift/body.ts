/** What a picture needs to be a thing: an outline to collide with, and a place to be held by. */
import simplify from 'simplify-js';
import { contourOf } from '../maths/contour.ts';
import {
  add,
  distance,
  dot,
  ORIGIN,
  samePoint,
  subtract,
  times,
  type Point,
} from '../maths/point.ts';
import { edgesOf, firstCrossing } from '../maths/polygon.ts';
import { LIMITS } from '../scene/limits.ts';
import { bestBy } from './best.ts';
import { joined } from './mask/bridges.ts';
import { closed, depthsOf, either, grown, shrunk, without } from './mask/distance.ts';
import { withGapsClosed } from './mask/gaps.ts';
import { boxOf, gridOf, inSource, placeOf, type Grid } from './mask/grid.ts';
import { filled, piecesOf } from './mask/pieces.ts';
import { paintedOf, type Mask, type Pixels } from './pixels.ts';

/** In the picture's pixels. */
export interface PictureBody {
  /** Clockwise, and never crossing itself. */
  readonly outline: Point[];
  readonly grip: Point;
}

const CELLS = 200;
/** Shares of the picture's size. A part thinner than twice the first would slip through things. */
const [THINNEST, CRACK] = [0.02, 0.015];
/** A picture too intricate to follow is made rounder, at most until cracks are this wide. */
const ROUNDEST = 0.25;
/** Cells by which the outline may stray. */
const TOLERANCES = [0.8, 1.2, 1.7, 2.3];
/** A thing this many times as long as it is wide is held near one end, this far along. */
const HANDLE = { slender: 1.8, along: 0.15 };
/** If one end has this many times the other's bulk, the lighter is the handle. */
const TOP_HEAVY = 1.7;

/** In one piece, with no holes. */
function solidOf(pixels: Pixels): Grid | undefined {
  const painted = paintedOf(pixels);
  const box = boxOf(painted);
  if (!box) return undefined;
  const grid = gridOf(painted, box, CELLS, ROUNDEST + THINNEST);
  return { ...grid, mask: filled(joined(filled(withGapsClosed(grid.mask, grid.span)))) };
}

/** With its thin parts thickened, and the rest as it is. */
function sturdy(solid: Mask, radius: number): Mask {
  const thin = without(solid, grown(shrunk(solid, radius), 2 * radius));
  return either(solid, grown(thin, radius));
}

function cornersOf(grid: Grid, edge: readonly Point[], tolerance: number): Point[] {
  const corners = simplify([...edge], tolerance, true)
    .slice(0, -1)
    .map((corner) => {
      const { x, y } = inSource(grid, subtract(corner, { x: 0.5, y: 0.5 }));
      return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
    });
  return edgesOf(corners).flatMap(([from, to]) => (samePoint(from, to) ? [] : [from]));
}

function outlineOf(grid: Grid): Point[] {
  const solid = sturdy(grid.mask, Math.max(2, THINNEST * grid.span));
  for (let crack = CRACK; crack <= ROUNDEST; crack *= 2) {
    const { data, width } = filled(closed(solid, crack * grid.span));
    const edge = contourOf(data, width);
    for (const tolerance of TOLERANCES) {
      const corners = cornersOf(grid, edge, tolerance);
      const isFew = corners.length > 2 && corners.length <= LIMITS.outlinePoints;
      if (isFew && !firstCrossing(corners)) return corners;
    }
  }
  const { left, top, right, bottom } = boxOf(solid)!;
  const [from, to] = [inSource(grid, { x: left, y: top }), inSource(grid, { x: right, y: bottom })];
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

/** A long thing is held by its lighter end, or else its lower one, and any other by its middle. */
function gripOf(grid: Grid): Point {
  const { mask } = grid;
  const cells = piecesOf(mask).flatMap(({ places }) => [...places]);
  const places = cells.map((at) => placeOf(mask, at));
  const centre = times(places.reduce(add, ORIGIN), 1 / places.length);
  const offsets = places.map((place) => subtract(place, centre));
  const sum = (term: (offset: Point) => number) =>
    offsets.reduce((all, each) => all + term(each), 0);
  const angle =
    Math.atan2(
      sum(({ x, y }) => 2 * x * y),
      sum(({ x, y }) => x * x - y * y),
    ) / 2;
  const axis = { x: Math.cos(angle), y: Math.sin(angle) };
  const extentOf = (way: Point) =>
    dot(
      bestBy(offsets, (offset) => dot(offset, way))!,
      way,
    );
  const [ahead, behind] = [extentOf(axis), extentOf(times(axis, -1))];
  const breadth = extentOf({ x: -axis.y, y: axis.x }) + extentOf({ x: axis.y, y: -axis.x });

  let goal = centre;
  if (ahead + behind > HANDLE.slender * breadth) {
    const far = sum((offset) => Number(dot(offset, axis) > (ahead - behind) / 2));
    const near = offsets.length - far;
    const isLopsided = Math.max(far, near) > TOP_HEAVY * Math.min(far, near);
    const isAhead = isLopsided ? far < near : axis.y > 0.2;
    const inset = HANDLE.along * (ahead + behind);
    goal = add(centre, times(axis, isAhead ? ahead - inset : inset - behind));
  }
  const depths = depthsOf(mask).data;
  const grip = bestBy(cells, (at) => depths[at]! / 2 - distance(placeOf(mask, at), goal))!;
  const { x, y } = inSource(grid, placeOf(mask, grip));
  return { x: Math.round(x), y: Math.round(y) };
}

/** However many strokes a picture has, they make one body. A blank picture has none. */
export function bodyOf(pixels: Pixels): PictureBody | undefined {
  const grid = solidOf(pixels);
  return grid && { outline: outlineOf(grid), grip: gripOf(grid) };
}
