/** The least that a Pixi page can do: one sprite on a canvas that fills the screen. */
import { autoDetectRenderer, Container, Sprite, Texture } from 'pixi.js';

void autoDetectRenderer({
  preference: ['webgl'],
  skipExtensionImports: true,
  width: innerWidth,
  height: innerHeight,
}).then((renderer) => {
  const sprite = new Sprite({ texture: Texture.WHITE, width: 100, height: 100 });
  document.body.append(renderer.canvas);
  renderer.render(new Container({ children: [sprite] }));
  return navigator.serviceWorker.register('./sw.js');
});
