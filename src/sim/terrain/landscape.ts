import { overlap, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Terrain } from '../../scene/types.ts';
import { PHYSICS } from '../tuning.ts';
import { mergeTerrain } from './merge.ts';
import { floorAt, type Floor, type Solid } from './solid.ts';

/** px. A solid is listed in the narrowest kind of column that is wider than itself. */
const COLUMN_WIDTHS = [256, 2048, 16_384, 131_072, 8_388_608];

/** A scene's terrain, merged and indexed. It never changes, so a snapshot leaves it out. */
export class Landscape {
  readonly solids: readonly Solid[];
  /** The y below which a thing has fallen off the world. */
  readonly abyss: number;
  readonly #grids: { readonly width: number; readonly columns: Map<number, number[]> }[] = [];

  constructor(pieces: readonly Terrain[]) {
    this.solids = mergeTerrain(pieces);
    let lowest = pieces.length ? -Infinity : 0;
    this.solids.forEach(({ box }, index) => {
      lowest = Math.max(lowest, box.bottom);
      const width = COLUMN_WIDTHS.find((each) => each > box.right - box.left) ?? Number.MAX_VALUE;
      let grid = this.#grids.find((each) => each.width === width);
      if (!grid) this.#grids.push((grid = { width, columns: new Map() }));
      const { columns } = grid;
      const column = Math.floor(box.left / width);
      const listed = columns.get(column) ?? [];
      listed.push(index);
      columns.set(column, listed);
    });
    this.abyss = lowest + PHYSICS.worldDepth;
  }

  /** Calls `visit` for each solid whose box overlaps this one, always in the same order. */
  visit(box: Box, visit: (solid: Solid, index: number) => void): void {
    for (const { width, columns } of this.#grids) {
      const last = Math.floor(box.right / width);
      for (let column = Math.floor(box.left / width) - 1; column <= last; column++) {
        const listed = columns.get(column);
        if (!listed) continue;
        for (const index of listed) {
          const solid = this.solids[index];
          if (solid && overlap(solid.box, box)) visit(solid, index);
        }
      }
    }
  }

  within(box: Box): Solid[] {
    const found: Solid[] = [];
    this.visit(box, (solid) => found.push(solid));
    return found;
  }

  /** Every solid above or below a stretch of the x axis. */
  between(left: number, right: number): Solid[] {
    return this.within({ left: left - 1, right: right + 1, top: -Infinity, bottom: Infinity });
  }

  /** The ground below a point or, from inside the terrain, the surface above it. */
  floorAt({ x, y }: Point): Floor | undefined {
    return floorAt(this.between(x, x), x, y);
  }
}

const built = new WeakMap<readonly Terrain[], Landscape>();

/** Scenes are immutable, so those that share their terrain share its index. */
export function landscapeOf({ terrain }: { terrain: readonly Terrain[] }): Landscape {
  const landscape = built.get(terrain) ?? new Landscape(terrain);
  built.set(terrain, landscape);
  return landscape;
}
