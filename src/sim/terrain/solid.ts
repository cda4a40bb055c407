import { boxAround, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import type { Material } from '../../scene/terrain.ts';
import type { Id } from '../../scene/types.ts';

/** A stretch of a solid's top or underside, from left to right. */
interface Edge {
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly slope: number;
}

/** A convex shape that can be stood on or walked into. */
export interface Solid {
  readonly corners: Polygon;
  readonly box: Box;
  readonly material: Material;
  /** Absent for terrain. */
  readonly propId?: Id;
  readonly tops: readonly Edge[];
  readonly undersides: readonly Edge[];
}

export interface Floor {
  readonly y: number;
  /** The change in y for each px to the right. */
  readonly slope: number;
  readonly solid: Solid;
}

/** px. Solids this close are one, and an edge this narrow is upright. */
const HAIR = 0.01;

const edgeFrom = (left: Point, right: Point): Edge => ({
  left: left.x,
  right: right.x,
  y: left.y,
  slope: (right.y - left.y) / (right.x - left.x),
});

export function solidOf(corners: Polygon, material: Material, propId?: Id): Solid {
  const tops: Edge[] = [];
  const undersides: Edge[] = [];
  for (const [from, to] of edgesOf(corners)) {
    if (to.x - from.x > HAIR) tops.push(edgeFrom(from, to));
    else if (from.x - to.x > HAIR) undersides.push(edgeFrom(to, from));
  }
  return { corners, box: boxAround(corners), material, propId, tops, undersides };
}

function edgeAt(edges: readonly Edge[], x: number): Edge | undefined {
  for (const edge of edges) if (x >= edge.left - HAIR && x <= edge.right + HAIR) return edge;
  return undefined;
}

/** NaN where there is no edge, so that every comparison with it fails. */
const heightOf = (edge: Edge | undefined, x: number): number =>
  edge ? edge.y + (x - edge.left) * edge.slope : NaN;

/** The first surface below a point or, from inside the solids, the surface above it. */
export function floorAt(solids: readonly Solid[], x: number, y: number): Floor | undefined {
  let floor: Floor | undefined;
  let highest = Infinity;
  let level = y;
  for (let rising = true; rising;) {
    rising = false;
    for (const solid of solids) {
      if (x < solid.box.left - HAIR || x > solid.box.right + HAIR) continue;
      const edge = edgeAt(solid.tops, x);
      const top = heightOf(edge, x);
      if (!edge || top >= highest || !(heightOf(edgeAt(solid.undersides, x), x) >= level)) continue;
      floor = { y: top, slope: edge.slope, solid };
      highest = top;
      // Another solid may stand on this one.
      if (top - HAIR >= level) continue;
      level = top - HAIR;
      rising = true;
    }
  }
  return floor;
}

/** The y of the nearest underside above a point, or -Infinity under the open sky. */
export function ceilingAt(solids: readonly Solid[], x: number, y: number): number {
  let ceiling = -Infinity;
  for (const solid of solids) {
    if (solid.box.top > y || x < solid.box.left || x > solid.box.right) continue;
    const underside = heightOf(edgeAt(solid.undersides, x), x);
    if (underside < y && underside > ceiling) ceiling = underside;
  }
  return ceiling;
}

export const isInside = (solids: readonly Solid[], { x, y }: Point): boolean =>
  (floorAt(solids, x, y)?.y ?? Infinity) < y - HAIR;

function crosses({ corners }: Solid, from: Point, to: Point): boolean {
  let [enters, leaves] = [0, 1];
  for (const [a, b] of edgesOf(corners)) {
    const outside = ({ x, y }: Point) => (x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x);
    const [first, last] = [outside(from), outside(to)];
    if (first >= 0 && last >= 0) return false;
    if (first > 0) enters = Math.max(enters, first / (first - last));
    if (last > 0) leaves = Math.min(leaves, first / (first - last));
  }
  return enters < leaves;
}

/** Whether a straight line gets from one point to the other through open air. */
export const isClearBetween = (solids: readonly Solid[], from: Point, to: Point): boolean =>
  !solids.some((solid) => crosses(solid, from, to));
