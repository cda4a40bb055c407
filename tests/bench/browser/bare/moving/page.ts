/** What Pixi alone costs: sprites of a dozen textures, each moved and turned in every frame. */
import { autoDetectRenderer, Container, Sprite, Texture } from 'pixi.js';

const textures = Array.from({ length: 12 }, () =>
  Texture.from(Object.assign(document.createElement('canvas'), { width: 64, height: 64 })),
);

const creating = autoDetectRenderer({
  preference: ['webgl'],
  skipExtensionImports: true,
  width: innerWidth,
  height: innerHeight,
});

window.moveSprites = async (count) => {
  const renderer = await creating;
  const children = Array.from({ length: count }, (_, index) => new Sprite(textures[index % 12]));
  const root = new Container({ children });
  document.body.append(renderer.canvas);
  requestAnimationFrame(function draw(time) {
    requestAnimationFrame(draw);
    children.forEach((sprite, index) => {
      sprite.position.set(index * 3, 400 + 100 * Math.sin(time / 300 + index));
      sprite.rotation = time / 500;
    });
    renderer.render(root);
  });
};
