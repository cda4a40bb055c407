import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { blankPen, type Drawing } from '../art/drawing.ts';
import { lackedBy } from '../state/on-demand.ts';
import { densityAt, stepFor } from './zoom-steps.ts';

interface Baked {
  readonly texture: Texture;
  readonly canvas: HTMLCanvasElement;
  /** It was painted without something that had not come yet, so it serves for one picture only. */
  readonly isLacking: boolean;
  lastDrawn: number;
}

/** Every WebGL device takes textures of this side. */
const LONGEST_SIDE = 2048;
/** What is out of the picture is kept for this many pictures, and up to this many pixels. */
const SPARE = { pictures: 600, pixels: 6_000_000 };
/** While nothing new is baked, the spares are looked over only once in this many pictures. */
const SWEEP_PICTURES = 30;

function bake({ box, paint }: Drawing, density: number): Baked {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const fitted = Math.min(density, LONGEST_SIDE / Math.max(width, height));
  const pixels = (side: number) => Math.max(1, Math.round(side * fitted));
  const pen = blankPen(pixels(width), pixels(height));
  const { canvas } = pen;
  pen.scale(canvas.width / width, canvas.height / height);
  pen.translate(-box.left, -box.top);
  const isLacking = lackedBy(() => paint(pen)).length > 0;
  // A sprite of it is then in the drawing's own units, about the drawing's own origin.
  const texture = new Texture({
    source: new CanvasSource({ resource: canvas }),
    orig: new Rectangle(0, 0, width, height),
    trim: new Rectangle(box.left, box.top, width, height),
  });
  return { texture, canvas, isLacking, lastDrawn: 0 };
}

/** Drawings baked at the sharpness that they are shown at, and freed once out of use. */
export class Textures {
  /** Set when this picture made do with a texture of another zoom. */
  blurry = false;
  readonly #baked = new Map<string, Map<number, Baked>>();
  readonly #lacking: [key: string, step: number][] = [];
  #picture = 0;
  #deadline = Infinity;
  #sweptAt = 0;
  #bakedAt = 0;

  get count(): number {
    return [...this.#baked.values()].reduce((sum, steps) => sum + steps.size, 0);
  }

  /** Once `patience` milliseconds are spent, a drawing that has any texture is not baked again. */
  beginPicture(patience: number): void {
    for (const [key, step] of this.#lacking.splice(0)) this.#free(key, step);
    this.#picture++;
    this.#deadline = performance.now() + patience;
    this.blurry = false;
  }

  get(drawing: Drawing, density: number): Texture {
    let steps = this.#baked.get(drawing.key);
    if (!steps) this.#baked.set(drawing.key, (steps = new Map<number, Baked>()));
    const step = drawing.density ? 0 : stepFor(density);
    let baked = steps.get(step);
    if (!baked && steps.size > 0 && performance.now() > this.#deadline) {
      baked = [...steps.values()].at(-1);
      this.blurry = true;
    }
    if (!baked) {
      this.#bakedAt = this.#picture;
      steps.set(step, (baked = bake(drawing, drawing.density ?? densityAt(step))));
      if (baked.isLacking) this.#lacking.push([drawing.key, step]);
    }
    baked.lastDrawn = this.#picture;
    return baked.texture;
  }

  /** Frees the longest unused first. Nothing in the latest picture is freed. */
  sweep(): void {
    if (this.#bakedAt < this.#picture && this.#picture - this.#sweptAt < SWEEP_PICTURES) return;
    this.#sweptAt = this.#picture;
    const spare: [key: string, step: number, Baked][] = [];
    for (const [key, steps] of this.#baked) {
      for (const [step, baked] of steps) {
        if (baked.lastDrawn < this.#picture) spare.push([key, step, baked]);
      }
    }
    let pixels = 0;
    for (const [key, step, baked] of spare.sort((a, b) => b[2].lastDrawn - a[2].lastDrawn)) {
      pixels += baked.canvas.width * baked.canvas.height;
      const stale = this.#picture - baked.lastDrawn > SPARE.pictures;
      if (stale || pixels > SPARE.pixels) this.#free(key, step);
    }
  }

  clear(): void {
    for (const [key, steps] of this.#baked) for (const step of steps.keys()) this.#free(key, step);
  }

  #free(key: string, step: number): void {
    const steps = this.#baked.get(key);
    const baked = steps?.get(step);
    if (!steps || !baked) return;
    baked.texture.destroy(true);
    // Safari counts a canvas against its limit until it is collected, unless it is emptied.
    baked.canvas.width = baked.canvas.height = 0;
    steps.delete(step);
    if (steps.size === 0) this.#baked.delete(key);
  }
}
