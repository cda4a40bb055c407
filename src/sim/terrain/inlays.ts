/** Ice or bouncy that is painted level into other ground: what shows is what acts. */
import type { Point } from '../../maths/point.ts';
import { edgesOf, type Polygon } from '../../maths/polygon.ts';
import type { Material } from '../../scene/terrain.ts';
import { solidOf, type Solid } from './solid.ts';

/** Each is drawn over those before it, and both over any other ground. */
const INLAYS: readonly Material[] = ['ice', 'bouncy'];
/** px. A top this little below another's still looks level with it. */
const LEVEL = 3;

type Top = Solid['tops'][number];
type Stretch = [left: number, right: number];

const lineOf = ({ slope, left, y }: Top, below = 0): string =>
  `${Math.round(slope * 1e6)} ${Math.round(y - left * slope) - below}`;

/** In order, with those that meet made one. */
function joined(stretches: readonly Stretch[]): Stretch[] {
  const apart: Stretch[] = [];
  for (const [left, right] of [...stretches].sort((a, b) => a[0] - b[0])) {
    const last = apart.at(-1);
    if (last && left <= last[1]) last[1] = Math.max(last[1], right);
    else apart.push([left, right]);
  }
  return apart;
}

/** The part of a convex polygon that is right of x, or left of it for a `side` of -1. */
function beyond(polygon: Polygon, x: number, side: number): Polygon {
  return edgesOf(polygon).flatMap(([from, to]): Point[] => {
    const kept = (from.x - x) * side >= 0 ? [from] : [];
    if ((from.x - x) * (to.x - x) >= 0) return kept;
    return [...kept, { x, y: from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x) }];
  });
}

/** Cuts a solid into upright slices, and makes those under the stretches of another material. */
function sliced(solid: Solid, stretches: readonly Stretch[], inlay: Material): Solid[] {
  const cuts = [solid.box.left, ...stretches.flat(), solid.box.right];
  return cuts.flatMap((left, index) => {
    const right = cuts[index + 1] ?? left;
    if (right - left < 0.01) return [];
    const corners = beyond(beyond(solid.corners, left, 1), right, -1);
    return solidOf(corners, index % 2 ? inlay : solid.material);
  });
}

function inlaid(solids: readonly Solid[], inlay: Material): Solid[] {
  const lines = new Map<string, Stretch[]>();
  for (const top of solids.flatMap(({ material, tops }) => (material === inlay ? tops : []))) {
    for (let below = 0; below <= LEVEL; below++) {
      const stretches = lines.get(lineOf(top, below)) ?? [];
      lines.set(lineOf(top, below), stretches);
      stretches.push([top.left, top.right]);
    }
  }
  if (lines.size === 0) return [...solids];
  lines.forEach((stretches, line) => lines.set(line, joined(stretches)));
  const coveredOf = (top: Top): Stretch[] =>
    (lines.get(lineOf(top)) ?? [])
      .filter(([left, right]) => left < top.right && right > top.left)
      .map(([left, right]) => [Math.max(left, top.left), Math.min(right, top.right)]);
  return solids.flatMap((solid) => {
    const isUnder = INLAYS.indexOf(solid.material) < INLAYS.indexOf(inlay);
    const covered = isUnder ? joined(solid.tops.flatMap(coveredOf)) : [];
    return covered.length ? sliced(solid, covered, inlay) : solid;
  });
}

export const withInlays = (solids: Solid[]): Solid[] => INLAYS.reduce(inlaid, solids);
