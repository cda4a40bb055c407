import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Drawing, Surface } from '../art/drawing.ts';
import { perObject, remembered } from '../maths/memory.ts';
import type { Textures } from './textures.ts';

const partsOf = perObject<Texture, Map<Drawing, Texture>>(() => new Map());

/** A pool of sprites, dealt out afresh for each picture in the order that things are put. */
export class Sprites {
  readonly root = new Container<Sprite>();
  readonly #textures: Textures;
  #resolution = 1;
  #used = 0;

  constructor(textures: Textures) {
    this.#textures = textures;
  }

  show(resolution: number, compose: (surface: Surface) => void): void {
    const before = this.#used;
    this.#resolution = resolution;
    this.#used = 0;
    compose(this.#deal);
    for (const sprite of this.root.children.slice(this.#used, before)) {
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
  }

  /** Lets go of every texture, so that they may be freed. */
  clear(): void {
    for (const sprite of this.root.removeChildren()) sprite.destroy();
    this.#used = 0;
  }

  #textureOf(drawing: Drawing, density: number): Texture {
    const { on, box } = drawing;
    if (!on) return this.#textures.get(drawing, density);
    const sheet = this.#textures.get(on.sheet, Math.min(density, on.finest));
    return remembered(partsOf(sheet), drawing, () => {
      const { source, orig } = sheet;
      const [width, height] = [box.right - box.left, box.bottom - box.top];
      const [across, down] = [source.width / orig.width, source.height / orig.height];
      return new Texture({
        source,
        frame: new Rectangle(on.at.x * across, on.at.y * down, width * across, height * down),
        orig: new Rectangle(0, 0, width, height),
        trim: new Rectangle(box.left, box.top, width, height),
      });
    });
  }

  readonly #deal: Surface = (drawing, { at, rotation, scale, stretchX, stretchY, alpha, skew }) => {
    const sprite = this.root.children[this.#used++] ?? this.root.addChild(new Sprite());
    sprite.texture = this.#textureOf(drawing, scale * this.#resolution);
    sprite.position.set(at.x, at.y);
    sprite.scale.set(scale * stretchX, scale * stretchY);
    sprite.rotation = rotation;
    sprite.skew.x = skew;
    sprite.alpha = alpha;
    sprite.visible = true;
  };
}
