import { boxAround, cornersOf, type Box } from '../../maths/box.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { terrainPolygons } from '../../scene/geometry/outlines.ts';
import { materialOf, type Material } from '../../scene/terrain.ts';
import type { Terrain } from '../../scene/types.ts';
import { withInlays } from './inlays.ts';
import { solidOf, type Solid } from './solid.ts';

type Side = keyof Box;

const isUprightBox = (polygon: Polygon, box: Box): boolean =>
  polygon.length === 4 &&
  polygon.every(
    ({ x, y }) => (x === box.left || x === box.right) && (y === box.top || y === box.bottom),
  );

/** Joins boxes that share the two `level` sides and meet between `start` and `end`. */
function join(boxes: readonly Box[], [start, end]: [Side, Side], level: [Side, Side]): Box[] {
  const byLevel = (a: Box, b: Box) => a[level[0]] - b[level[0]] || a[level[1]] - b[level[1]];
  const joined: Box[] = [];
  for (const box of [...boxes].sort((a, b) => byLevel(a, b) || a[start] - b[start])) {
    const last = joined.at(-1);
    if (last && byLevel(last, box) === 0 && box[start] <= last[end]) {
      joined[joined.length - 1] = { ...last, [end]: Math.max(last[end], box[end]) };
    } else joined.push(box);
  }
  return joined;
}

/** The terrain as few convex solids: blocks of one material become rows, and rows slabs. */
export function mergeTerrain(pieces: readonly Terrain[]): Solid[] {
  const solids: Solid[] = [];
  const blocks = new Map<Material, Box[]>();
  for (const piece of pieces) {
    const material = materialOf(piece);
    if (material === 'water') continue;
    const boxes = blocks.get(material) ?? [];
    blocks.set(material, boxes);
    for (const polygon of terrainPolygons(piece)) {
      const box = boxAround(polygon);
      if (box.left === box.right || box.top === box.bottom) continue;
      if (isUprightBox(polygon, box)) boxes.push(box);
      else solids.push(solidOf(polygon, material));
    }
  }
  for (const [material, boxes] of blocks) {
    const rows = join(boxes, ['left', 'right'], ['top', 'bottom']);
    for (const slab of join(rows, ['top', 'bottom'], ['left', 'right'])) {
      solids.push(solidOf(cornersOf(slab), material));
    }
  }
  return withInlays(solids);
}
