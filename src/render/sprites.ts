import { Container, Sprite, Texture } from 'pixi.js';
import type { Surface } from '../art/drawing.ts';
import type { Textures } from './textures.ts';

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

  readonly #deal: Surface = (drawing, { at, rotation, scale, stretchX, stretchY, alpha }) => {
    const sprite = this.root.children[this.#used++] ?? this.root.addChild(new Sprite());
    sprite.texture = this.#textures.get(drawing, scale * this.#resolution);
    sprite.position.set(at.x, at.y);
    sprite.scale.set(scale * stretchX, scale * stretchY);
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    sprite.visible = true;
  };
}
