import { BatchableSprite, Container, Matrix, type InstructionSet, type Renderer } from 'pixi.js';
import type { Surface } from '../art/drawing.ts';
import type { Textures } from './textures.ts';

const WHITE = 0xffffff;

/** What Pixi's batcher draws of a sprite, without the `Sprite` that tracks and announces each change. */
class Quad extends BatchableSprite {
  override transform = new Matrix();
  alphaByte = 255;

  override get blendMode() {
    return 'normal' as const;
  }

  override get color(): number {
    return (this.alphaByte << 24) | WHITE;
  }
}

/** All of a picture as one thing for Pixi: a lasting row of quads, filled in the order that things are put. */
export class Sprites extends Container {
  readonly #quads: Quad[] = [];
  #resolution = 1;
  #used = 0;

  constructor(private readonly textures: Textures) {
    super({ isRenderGroup: true });
  }

  show(resolution: number, compose: (surface: Surface) => void): void {
    this.#resolution = resolution;
    this.#used = 0;
    compose(this.#place);
    this.renderGroup.structureDidChange = true;
  }

  override collectRenderablesSimple(instructions: InstructionSet, { renderPipes }: Renderer): void {
    for (let index = 0; index < this.#used; index++)
      renderPipes.batch.addToBatch(this.#quads[index] as Quad, instructions);
  }

  readonly #place: Surface = (
    drawing,
    { at, rotation, scale, stretchX, stretchY, alpha, skew },
  ) => {
    const { texture, bounds } = this.textures.get(drawing, scale * this.#resolution);
    const quad = (this.#quads[this.#used++] ??= new Quad());
    const { transform } = quad;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    quad.texture = texture;
    quad.bounds = bounds;
    quad.alphaByte = (Math.min(1, alpha) * 255) | 0;
    transform.a = cos * scale * stretchX;
    transform.b = sin * scale * stretchX;
    transform.c = -(skew ? Math.sin(rotation - skew) : sin) * scale * stretchY;
    transform.d = (skew ? Math.cos(rotation - skew) : cos) * scale * stretchY;
    transform.tx = at.x;
    transform.ty = at.y;
  };
}
