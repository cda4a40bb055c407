import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { poolsOf } from '../../scene/geometry/pools.ts';
import type { Terrain } from '../../scene/types.ts';
import { PHYSICS } from '../tuning.ts';
import { Columns } from './columns.ts';
import { mergeTerrain } from './merge.ts';
import { floorAt, type Floor, type Solid } from './solid.ts';

/** The water at one x. */
export interface Water {
  /** The y of its top. */
  readonly surface: number;
  /** px from there down to the ground, or to its own bottom if that comes first. */
  readonly depth: number;
}

/** px. A point on the side of a box is in it. */
const HAIR = 0.01;

/** A scene's terrain, merged and indexed. It never changes, so a snapshot leaves it out. */
export class Landscape {
  readonly solids: readonly Solid[];
  readonly hasWater: boolean;
  /** The y below which a thing has fallen off the world. */
  readonly abyss: number;
  readonly #solids: Columns<Solid>;
  readonly #pools: Columns<{ readonly box: Box }>;

  constructor(pieces: readonly Terrain[]) {
    const pools = poolsOf(pieces).map((box) => ({ box }));
    this.solids = mergeTerrain(pieces);
    this.hasWater = pools.length > 0;
    this.#solids = new Columns(this.solids);
    this.#pools = new Columns(pools);
    let lowest = pieces.length ? -Infinity : 0;
    for (const { box } of [...this.solids, ...pools]) lowest = Math.max(lowest, box.bottom);
    this.abyss = lowest + PHYSICS.worldDepth;
  }

  /** Calls `visit` for each solid whose box overlaps this one, always in the same order. */
  visit(box: Box, visit: (solid: Solid, index: number) => void): void {
    this.#solids.visit(box, visit);
  }

  /** The boxes of water that overlap a box. They do not overlap each other, but land may stand in them. */
  poolsWithin(box: Box): Box[] {
    const found: Box[] = [];
    this.#pools.visit(box, (pool) => found.push(pool.box));
    return found;
  }

  /** The water that a point is in, or else the first within `reach` px below it, with no land between. */
  waterAt({ x, y }: Point, reach = 0): Water | undefined {
    if (!this.hasWater) return undefined;
    const plumb = { left: x - HAIR, right: x + HAIR, top: y - HAIR, bottom: y + reach + HAIR };
    const [pool] = this.poolsWithin(plumb).sort((a, b) => a.top - b.top);
    if (!pool) return undefined;
    const depth = Math.min(pool.bottom, this.floorAt({ x, y })?.y ?? Infinity) - pool.top;
    return depth > HAIR ? { surface: pool.top, depth } : undefined;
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
