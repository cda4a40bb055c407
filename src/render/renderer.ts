import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Ticker, WebGLRenderer, type Renderer } from 'pixi.js';
import { COLOURS } from '../theme/tokens.ts';

const OPTIONS = {
  skipExtensionImports: true,
  // The first picture gives it its size.
  width: 1,
  height: 1,
  background: Number(COLOURS.sky.replace('#', '0x')),
};

/** Pixi's own detection would make a whole context only to try it, and then wait for a script. */
async function withWebGl(): Promise<Renderer> {
  const renderer = new WebGLRenderer();
  await renderer.init(OPTIONS);
  return renderer;
}

const withCanvas = () => autoDetectRenderer({ ...OPTIONS, preference: ['canvas'] });

/** With WebGL, unless there is none or the canvas is asked for. */
export function createRenderer(kind?: 'canvas'): Promise<Renderer> {
  // Pixi would otherwise wake on every frame for its own housekeeping.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return kind === 'canvas' ? withCanvas() : withWebGl().catch(withCanvas);
}
