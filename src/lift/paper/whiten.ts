import { clamp } from '../../maths/number.ts';
import { bestBy } from '../best.ts';
import { maskWhere, type Mask, type Pixels } from '../pixels.ts';
import { widened, type Page } from './ink.ts';
import { carriedUnder, evened, PAPER, type Light } from './light.ts';

/** Paper that gives back this much of its light is white. */
const WHITE = 0.92;
/** Bare paper keeps its hue to within this. */
const GREY = 0.06;
/** Faint ink is deepened until firm strokes give back this much, within limits that keep colours true. */
const INK = 0.25;
const GAMMA = { least: 1.1, most: 3.5 };

/** The figure's cells, less those that are grey and no darker than a shadow beside it. Pale colouring would pass for paper. */
function colouringOf(light: Light, figure: Mask): Mask {
  const { cell, channels } = light;
  const { width } = channels[0];
  const under = widened(
    maskWhere(
      channels[0],
      (at) => figure.data[cell * (Math.floor(at / width) * figure.width + (at % width))] === 1,
    ),
  );
  const covered = widened(under);
  const [red, green, blue] = channels.map(({ data }) => data) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const rim = [...covered.data.keys()].filter((at) => covered.data[at] && !under.data[at]);
  const darkest = bestBy(rim, (at) => -green[at]!) ?? 0;
  const isGrey = (channel: Float32Array, at: number) =>
    Math.abs((channel[at]! * green[darkest]!) / (green[at]! * channel[darkest]!) - 1) < GREY;
  return maskWhere(
    under,
    (at) =>
      covered.data[at] === 1 &&
      !(green[at]! >= green[darkest]! && isGrey(red, at) && isGrey(blue, at)),
  );
}

function retouch(bytes: Uint8Array, tones: Uint8ClampedArray, ruling: Uint8Array): void {
  for (let at = 0; at < ruling.length; at++) {
    const print = 255 * ruling[at]!;
    bytes[4 * at] = tones[bytes[4 * at]!]! | print;
    bytes[4 * at + 1] = tones[bytes[4 * at + 1]!]! | print;
    bytes[4 * at + 2] = tones[bytes[4 * at + 2]!]! | print;
    bytes[4 * at + 3] = 255;
  }
}

/** The page as a scanner would have seen it. */
export function whitened(pixels: Pixels, page: Page, figure: Mask): Pixels {
  const light = carriedUnder(page.light, colouringOf(page.light, figure));
  const gamma = clamp(Math.log(INK) / Math.log(1 - page.strength), GAMMA.least, GAMMA.most);
  const tones = Uint8ClampedArray.from(
    { length: 256 },
    (_, tone) => 255 * (tone / PAPER / WHITE) ** gamma,
  );
  const bytes = evened(pixels, light);
  retouch(bytes, tones, page.ruling.data);
  return { width: pixels.width, height: pixels.height, data: new Uint8ClampedArray(bytes.buffer) };
}
