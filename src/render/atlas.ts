/** Where painted pixels are kept for a renderer. */
import { CanvasSource, Texture, TextureSource, type Renderer, type WebGLRenderer } from 'pixi.js';
import { blankPen, release, type Pen } from '../art/drawing.ts';
import { Packing, type Place } from './packing.ts';

/** Every WebGL device takes textures of this side. */
const PAGE_SIDE = 2048;
/** Pixels round each patch, which repeat its edge so that no neighbour bleeds in. */
const GUTTER = 1;

export const LONGEST_SIDE = PAGE_SIDE - 2 * GUTTER;

/** A painted rectangle of `source`, whose top left is at `x` and `y`. */
export interface Patch extends Place {
  readonly source: TextureSource;
}

export interface Atlas {
  add(width: number, height: number, paint: (pen: Pen) => void): Patch;
  /** Call it once every patch has left. */
  release(): void;
}

/** A plain canvas copies the whole of a source that has changed, so here each patch has its own. */
const LOOSE_LEAVES: Atlas = {
  add(width, height, paint) {
    const pen = blankPen(width, height);
    paint(pen);
    const source = new CanvasSource({ resource: pen.canvas });
    const leave = () => {
      source.destroy();
      release(pen.canvas);
    };
    return { source, x: 0, y: 0, leave };
  },
  release() {},
};

/** The patch is stretched over it in one go, since a canvas is copied whole each time that it is drawn on itself. */
function fillGutter(pen: Pen, width: number, height: number): void {
  const { canvas } = pen;
  pen.beginPath();
  pen.rect(0, 0, canvas.width, canvas.height);
  pen.rect(GUTTER, GUTTER, width, height);
  pen.clip('evenodd');
  pen.imageSmoothingEnabled = false;
  pen.drawImage(canvas, GUTTER, GUTTER, width, height, 0, 0, canvas.width, canvas.height);
}

/** A few large textures, so that a whole picture is one draw call. Their pixels are on the GPU alone. */
class Pages implements Atlas {
  readonly #pages = new Map<TextureSource, Packing>();
  readonly #pen = blankPen(1, 1);

  constructor(private readonly renderer: WebGLRenderer) {}

  add(width: number, height: number, paint: (pen: Pen) => void): Patch {
    const pen = this.#pen;
    const { canvas } = pen;
    // Sizing a canvas also wipes it, and puts its pen back as new.
    Object.assign(canvas, { width: width + 2 * GUTTER, height: height + 2 * GUTTER });
    pen.save();
    pen.translate(GUTTER, GUTTER);
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();
    paint(pen);
    pen.restore();
    fillGutter(pen, width, height);

    const { source, x, y, leave } = this.#roomFor(canvas.width, canvas.height);
    const { gl, texture } = this.renderer;
    // Pixi makes a unit the active one only when what is bound to it changes.
    texture.bind(Texture.EMPTY);
    texture.bind(source);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    return { source, x: x + GUTTER, y: y + GUTTER, leave };
  }

  release(): void {
    release(this.#pen.canvas);
  }

  #roomFor(width: number, height: number): Patch {
    for (const [source, packing] of this.#pages) {
      const place = packing.take(width, height);
      if (!place) continue;
      const leave = () => {
        place.leave();
        if (packing.isEmpty && this.#pages.delete(source)) source.destroy();
      };
      return { ...place, source, leave };
    }
    const page = new TextureSource({ width: PAGE_SIDE, height: PAGE_SIDE, format: 'rgba8unorm' });
    this.#pages.set(page, new Packing(PAGE_SIDE));
    return this.#roomFor(width, height);
  }
}

export const atlasFor = (renderer: Renderer): Atlas =>
  'gl' in renderer ? new Pages(renderer) : LOOSE_LEAVES;
