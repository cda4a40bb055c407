import { square, type Drawing, type Put } from '../art/drawing.ts';
import { nextSerial } from '../art/serial.ts';
import { Landscape } from '../art/terrain/landscape.ts';
import { paintLandscape, TERRAIN_FRINGE } from '../art/terrain/paint.ts';
import { centreOf, grow, overlap, type Box } from '../maths/box.ts';
import { remembered } from '../maths/memory.ts';
import { ORIGIN } from '../maths/point.ts';
import { toWorld, type View } from '../maths/view.ts';
import type { Terrain } from '../scene/types.ts';
import { densityAt, stepFor } from './zoom-steps.ts';

/** In device pixels. Tiles overlap a little, so that no rounding can open a gap between them. */
const TILE = { side: 508, overlap: 2 };
const MOST_TILES = 512;

interface Tile {
  readonly box: Box;
  /** Absent where there is only sky. */
  readonly drawing?: Drawing;
}

/** The landscape cut into squares, of which an edit repaints only those that it touches. */
export class TerrainTiles {
  readonly landscape = new Landscape();
  readonly #tiles = new Map<string, Tile>();

  update(terrain: readonly Terrain[]): void {
    const changed = this.landscape.update(terrain);
    if (this.#tiles.size > MOST_TILES) this.#tiles.clear();
    if (changed.length === 0) return;
    for (const [name, tile] of this.#tiles) {
      const reach = grow(tile.box, TERRAIN_FRINGE + 1);
      if (changed.some((box) => overlap(box, reach))) this.#tiles.delete(name);
    }
  }

  put(put: Put, view: View, resolution: number): void {
    const step = stepFor(view.zoom * resolution);
    const side = TILE.side / densityAt(step);
    const [first, last] = [toWorld(view, ORIGIN), toWorld(view, view.size)];
    for (let row = Math.floor(first.y / side); row * side < last.y; row++) {
      for (let column = Math.floor(first.x / side); column * side < last.x; column++) {
        const { box, drawing } = remembered(this.#tiles, `${step} ${column} ${row}`, () =>
          this.#cut(column * side, row * side, side, densityAt(step)),
        );
        if (drawing) put(drawing, { at: centreOf(box) });
      }
    }
  }

  #cut(left: number, top: number, side: number, density: number): Tile {
    const margin = TILE.overlap / density;
    const box = grow({ left, top, right: left + side, bottom: top + side }, margin);
    if (this.landscape.near(grow(box, TERRAIN_FRINGE)).length === 0) return { box };
    const paint: Drawing['paint'] = (pen) => {
      pen.translate(-left - side / 2, -top - side / 2);
      paintLandscape(pen, this.landscape, box);
    };
    const key = `tile ${nextSerial()}`;
    return { box, drawing: { key, box: square(side / 2 + margin), density, paint } };
  }
}
