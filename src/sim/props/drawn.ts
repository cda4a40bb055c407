/** A drawing has the shape that was drawn, and weighs by its size. */
import * as decomp from 'poly-decomp-es';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { Prop } from '../../scene/types.ts';
import { areaOf, hullOf } from '../physics/shapes.ts';
import { slab, type Kind } from './kind.ts';

/** Mass for each px², as a crate has, within bounds that the solver copes with. */
const DENSITY = 0.00055;
const MASS = { least: 0.4, most: 60 } as const;
/** px². A smaller piece is left out, and a drawing with no other is a pebble. */
const SLIVER = 4;
const PEBBLE = slab(-4, -4, 4, 4);

export const massOf = (area: number): number => clamp(area * DENSITY, MASS.least, MASS.most);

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

function shapesOf(prop: Prop): { corners: Polygon }[] {
  const { left, top, right, bottom } = propBox(prop);
  if (!prop.outline) return [slab(left, top, right, bottom)];
  const pieces = piecesOf(prop.outline);
  return pieces.length > 0 ? pieces.map((corners) => ({ corners })) : [PEBBLE];
}

export function drawn(prop: Prop): Kind {
  const shapes = shapesOf(prop);
  const area = shapes.reduce((sum, { corners }) => sum + areaOf(corners), 0);
  return { parts: [{ shapes, mass: massOf(area), bounce: 0.1, handle: prop.grip }] };
}
