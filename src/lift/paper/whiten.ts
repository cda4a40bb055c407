import { clamp } from '../../maths/number.ts';
import { blankMask, blankPixels, type Mask, type Pixels } from '../pixels.ts';
import { widened, type Page } from './ink.ts';
import { carriedUnder, reflectanceOf } from './light.ts';

/** Paper that gives back this much of its light is white. */
const WHITE = 0.92;
/** Faint ink is deepened until firm strokes give back this much, within limits that keep colours true. */
const INK = 0.25;
const GAMMA = { least: 1.1, most: 3.5 };

/** The page as a scanner would have seen it. */
export function whitened(pixels: Pixels, page: Page, figure: Mask): Pixels {
  const { cell, channels } = page.light;
  // Pale colouring passes for paper, so the light is taken from around the figure.
  const under = blankMask(channels[0]);
  for (let at = 0; at < under.data.length; at++) {
    const [x, y] = [(at % under.width) * cell, Math.floor(at / under.width) * cell];
    under.data[at] = figure.data[y * figure.width + x]!;
  }
  const light = carriedUnder(page.light, widened(widened(under)));
  const gamma = clamp(Math.log(INK) / Math.log(1 - page.strength), GAMMA.least, GAMMA.most);
  const tones = Uint8ClampedArray.from({ length: 256 }, (_, tone) => 255 * (tone / 255) ** gamma);
  const clean = blankPixels(pixels);
  clean.data.fill(255);
  for (const channel of [0, 1, 2] as const) {
    const shares = reflectanceOf(pixels, light, channel);
    for (let at = 0; at < shares.length; at++) {
      if (shares[at]! < WHITE && !page.ruling.data[at])
        clean.data[4 * at + channel] = tones[((255 / WHITE) * shares[at]!) | 0]!;
    }
  }
  return clean;
}
