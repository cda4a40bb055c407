import { boxAround, grow, overlap, type Box } from '../../maths/box.ts';
import { remembered } from '../../maths/memory.ts';
import type { Point } from '../../maths/point.ts';
import { spanAt, type Polygon } from '../../maths/polygon.ts';
import { terrainPolygons } from '../../scene/geometry/outlines.ts';
import { materialOf, type Material } from '../../scene/terrain.ts';
import type { Terrain } from '../../scene/types.ts';
import { shoresOf, type Shore } from './exposure.ts';

export interface Patch {
  readonly material: Material;
  readonly polygons: readonly Polygon[];
  readonly box: Box;
  /** Worked out when first asked for, and again once a neighbour has changed. */
  shores?: readonly Shore[];
}

const CELL = 256;
/** A box over more cells than this is quicker to compare with everything than to file. */
const MOST_CELLS = 400;

const cellAt = (column: number, row: number): number => column * 32768 + row;

function cellsOf(box: Box): number[] | undefined {
  const [left, right] = [Math.floor(box.left / CELL), Math.floor(box.right / CELL)];
  const [top, bottom] = [Math.floor(box.top / CELL), Math.floor(box.bottom / CELL)];
  if ((right - left + 1) * (bottom - top + 1) > MOST_CELLS) return undefined;
  const cells = [];
  for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) cells.push(cellAt(x, y));
  return cells;
}

/** The highest top at x of the patches that reach below y. */
function topAmong(patches: ReadonlySet<Patch>, x: number, y: number): number {
  let top = Infinity;
  for (const { box, polygons } of patches) {
    if (x < box.left || x > box.right) continue;
    for (const polygon of polygons) {
      const span = spanAt(polygon, x);
      if (span && span.bottom > y) top = Math.min(top, span.top);
    }
  }
  return top;
}

/** A scene's terrain, filed by place, so that an edit costs only what it touches. */
export class Landscape {
  #terrain: readonly Terrain[] = [];
  readonly #patches = new Map<Terrain, Patch>();
  readonly #cells = new Map<number, Set<Patch>>();
  readonly #vast = new Set<Patch>();

  /** Takes on new terrain, and gives the boxes of the pieces that came or went. */
  update(terrain: readonly Terrain[]): Box[] {
    if (terrain === this.#terrain) return [];
    const before = this.#terrain;
    this.#terrain = terrain;
    const kept = new Set(terrain.filter((piece, index) => piece !== before[index]));
    const changed: Box[] = [];
    before.forEach((piece, index) => {
      const patch = piece !== terrain[index] && !kept.has(piece) && this.#patches.get(piece);
      if (!patch) return;
      this.#patches.delete(piece);
      for (const shelf of this.#shelvesFor(patch)) shelf.delete(patch);
      changed.push(patch.box);
    });
    for (const piece of kept) if (!this.#patches.has(piece)) changed.push(this.#add(piece));
    const touched =
      changed.length > MOST_CELLS
        ? this.#patches.values()
        : changed.flatMap((box) => this.near(grow(box, 1)));
    for (const patch of touched) patch.shores = undefined;
    return changed;
  }

  near(box: Box): Patch[] {
    const cells = cellsOf(box);
    const found = new Set<Patch>();
    const shelves = cells ? [this.#vast, ...cells.map((cell) => this.#cells.get(cell))] : [];
    for (const shelf of cells ? shelves : [this.#patches.values()]) {
      for (const patch of shelf ?? []) if (overlap(patch.box, box)) found.add(patch);
    }
    return [...found];
  }

  shores(patch: Patch): readonly Shore[] {
    if (patch.shores) return patch.shores;
    const others = this.near(grow(patch.box, 1)).flatMap(({ polygons }) => polygons);
    return (patch.shores = patch.polygons.flatMap((polygon) => shoresOf(polygon, others)));
  }

  /** The y of the first surface straight below a point, no further than `reach`. */
  readonly ground = ({ x, y }: Point, reach: number): number | undefined => {
    let nearest = topAmong(this.#vast, x, y);
    for (let row = Math.floor(y / CELL); row * CELL <= Math.min(nearest, y + reach); row++) {
      const shelf = this.#cells.get(cellAt(Math.floor(x / CELL), row));
      if (shelf) nearest = Math.min(nearest, topAmong(shelf, x, y));
    }
    return nearest >= y && nearest <= y + reach ? nearest : undefined;
  };

  #add(piece: Terrain): Box {
    const polygons = terrainPolygons(piece);
    const patch = { material: materialOf(piece), polygons, box: boxAround(polygons.flat()) };
    this.#patches.set(piece, patch);
    for (const shelf of this.#shelvesFor(patch)) shelf.add(patch);
    return patch.box;
  }

  #shelvesFor({ box }: Patch): Set<Patch>[] {
    const shelves = cellsOf(box)?.map((cell) => remembered(this.#cells, cell, () => new Set()));
    return shelves ?? [this.#vast];
  }
}
