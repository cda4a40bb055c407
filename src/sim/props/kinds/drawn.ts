import * as decomp from 'poly-decomp-es';
import { clamp } from '../../../maths/number.ts';
import { cross, subtract, type Point } from '../../../maths/point.ts';
import { edgesOf, type Polygon } from '../../../maths/polygon.ts';
import type { Prop } from '../../../scene/types.ts';
import { matter } from '../../physics/matter.ts';
import type { Kind } from '../kind.ts';
import { addPart, slab, wholeBox } from '../parts.ts';

/** Mass for each px², as a crate has, within bounds that the solver copes with. */
const DENSITY = 0.00055;
const MASS = { least: 0.4, most: 60 } as const;
/** px². A smaller piece is left out, and a drawing with no other is a pebble. */
const SLIVER = 4;
const PEBBLE = slab(-4, -4, 4, 4);

function areaOf(corners: Polygon): number {
  const [first = { x: 0, y: 0 }] = corners;
  const fan = edgesOf(corners).map(([a, b]) => cross(subtract(a, first), subtract(b, first)));
  return fan.reduce((sum, twice) => sum + twice, 0) / 2;
}

/** Clockwise, with no corner repeated or in line with its neighbours. */
function hullOf(corners: readonly Point[]): Polygon {
  const hull = matter.Vertices.hull(corners);
  return areaOf(hull) < 0 ? hull.reverse() : hull;
}

/** Convex pieces that fill the outline. One that touches itself gets a skin around it instead. */
function piecesOf(outline: readonly Point[]): Polygon[] {
  const ring = outline.map(({ x, y }): decomp.Point => [x, y]);
  decomp.removeDuplicatePoints(ring, 0.01);
  if (ring.length < 3) return [];
  decomp.makeCCW(ring);
  // With no angle given this needs no trigonometry, so every engine cuts alike.
  decomp.removeCollinearPoints(ring, 0);
  const pieces = decomp.isSimple(ring) ? decomp.quickDecomp(ring) : [ring];
  return pieces
    .map((piece) => hullOf(piece.map(([x, y]) => ({ x, y }))))
    .filter((piece) => areaOf(piece) >= SLIVER);
}

function shapesOf(prop: Prop) {
  if (!prop.outline) return wholeBox(prop);
  const pieces = piecesOf(prop.outline);
  return pieces.length > 0 ? pieces.map((corners) => ({ corners })) : [PEBBLE];
}

export const drawn: Kind = {
  build(prop, physics) {
    const shapes = shapesOf(prop);
    const area = shapes.reduce(
      (sum, each) => sum + ('corners' in each ? areaOf(each.corners) : 0),
      0,
    );
    const mass = clamp(area * DENSITY, MASS.least, MASS.most);
    return [addPart(physics, prop, shapes, { mass, bounce: 0.1, drag: 0.002 })];
  },
};
