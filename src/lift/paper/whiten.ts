import { clamp } from '../../maths/number.ts';
import { blankMask, type Mask, type Pixels } from '../pixels.ts';
import { widened, type Page } from './ink.ts';
import { carriedUnder, evened, PAPER } from './light.ts';

/** Paper that gives back this much of its light is white. */
const WHITE = 0.92;
/** Faint ink is deepened until firm strokes give back this much, within limits that keep colours true. */
const INK = 0.25;
const GAMMA = { least: 1.1, most: 3.5 };

function retouch(bytes: Uint8ClampedArray, tones: Uint8ClampedArray, ruling: Uint8Array): void {
  for (let byte = 0; byte < bytes.length; byte++)
    bytes[byte] = (byte & 3) === 3 || ruling[byte >> 2] ? 255 : tones[bytes[byte]!]!;
}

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
  const tones = Uint8ClampedArray.from(
    { length: 256 },
    (_, tone) => 255 * (tone / PAPER / WHITE) ** gamma,
  );
  const clean = evened(pixels, light);
  retouch(clean.data, tones, page.ruling.data);
  return clean;
}
