import { Container, Sprite, Texture } from 'pixi.js';
import type { Surface } from '../art/drawing.ts';
import type { Textures } from './textures.ts';

/** A pool of sprites, dealt out afresh for each picture in the order that things are put. */
export class Sprites {
  readonly root = new Container<Sprite>();
  readonly #textures: Textures;
  #used = 0;

  constructor(textures: Textures) {
    this.#textures = textures;
  }

  show(resolution: number, compose: (surface: Surface) => void): void {
    const before = this.#used;
    this.#used = 0;
    compose((drawing, { at, rotation, scale, stretchX, stretchY, alpha }) => {
      const sprite = this.root.children[this.#used++] ?? this.root.addChild(new Sprite());
      const texture = this.#textures.get(drawing, scale * resolution);
      const { left, top, right, bottom } = drawing.box;
      const [width, height] = [right - left, bottom - top];
      sprite.texture = texture;
      sprite.anchor.set(-left / width, -top / height);
      sprite.position.set(at.x, at.y);
      sprite.scale.set(
        (scale * stretchX * width) / texture.width,
        (scale * stretchY * height) / texture.height,
      );
      sprite.rotation = rotation;
      sprite.alpha = alpha;
      sprite.visible = true;
    });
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
}
