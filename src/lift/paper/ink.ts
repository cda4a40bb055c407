/** Which pixels of a photographed page were drawn on. */
import { maskOfPieces, piecesOf } from '../mask/pieces.ts';
import { blankField, blankMask, maskWhere } from '../pixels.ts';
import type { Field, Mask, Pixels } from '../pixels.ts';
import { carriedUnder, lightOf, patchesOf, reflectanceOf, type Light } from './light.ts';
import { rulingOf } from './ruling.ts';

export interface Page {
  readonly ink: Mask;
  /** How dark its firmer strokes are, from 0 to 1. */
  readonly strength: number;
  readonly ruling: Mask;
  readonly light: Light;
}

/** A patch that runs along this share of the picture's border is the table. */
const TABLE_BORDER = 0.08;
/** Ink is darker than the paper's grain by this many deviations, and by this much more. */
const GRAIN = { deviations: 3, more: 0.02 };
/** Beside firm ink, what is fainter than this share of it is a smudge, or shows through from the back. */
const SMUDGE = { share: 0.22, most: 0.13 };
/** A mark counts only if some of it is this much darker than the faintest ink. */
const FIRM = 1.6;

/** The share of the picture's border that these places lie on. */
export function borderShareOf({ width, height }: Mask, places: Int32Array, margin = 0): number {
  let count = 0;
  for (const at of places) {
    const x = at % width;
    const y = (at - x) / width;
    if (Math.min(x, y, width - 1 - x, height - 1 - y) === margin) count++;
  }
  return count / (2 * (width + height));
}

/** With the cells around each that is set. */
export function widened(cells: Mask): Mask {
  const { width, data } = cells;
  return maskWhere(cells, (at) => {
    const x = at % width;
    const beside = (x > 0 && data[at - 1]) || (x < width - 1 && data[at + 1]);
    return Boolean(data[at] || beside || data[at - width] || data[at + width]);
  });
}

/** In whichever channel shows it best, so that yellow counts as much as black. Lightly blurred. */
function darknessOf(pixels: Pixels, light: Light): Field {
  const { width } = pixels;
  const red = reflectanceOf(pixels, light, 0);
  const green = reflectanceOf(pixels, light, 1);
  const blue = reflectanceOf(pixels, light, 2);
  const darkness = blankField(pixels);
  const { data } = darkness;
  for (let at = 0; at < data.length; at++) data[at] = 1 - Math.min(red[at]!, green[at]!, blue[at]!);
  for (const step of [1, width]) {
    red.set(data);
    for (let at = step; at < data.length - step; at++)
      data[at] = (red[at - step]! + 2 * red[at]! + red[at + step]!) / 4;
  }
  return darkness;
}

/** The value below which each share lies, from a sample of those that count. */
function quantilesOf({ data }: Field, counts: (at: number) => boolean, shares: number[]): number[] {
  const sample: number[] = [];
  for (let at = 0; at < data.length; at += 37) if (counts(at)) sample.push(data[at]!);
  const sorted = Float32Array.from(sample).sort();
  return shares.map((share) => sorted[Math.floor(share * sorted.length)] ?? 0);
}

function tableOf(patches: Mask, { cell }: Light, pixels: Pixels): Mask {
  const pieces = piecesOf(patches).filter(
    ({ places }) => borderShareOf(patches, places) > TABLE_BORDER,
  );
  const cells = widened(widened(maskOfPieces(patches, pieces)));
  const table = blankMask(pixels);
  for (let at = cells.data.indexOf(1); at >= 0; at = cells.data.indexOf(1, at + 1)) {
    const [left, top] = [(at % cells.width) * cell, Math.floor(at / cells.width) * cell];
    for (let y = top; y < Math.min(top + cell, table.height); y++)
      table.data.fill(
        1,
        y * table.width + left,
        y * table.width + Math.min(left + cell, table.width),
      );
  }
  return table;
}

export function readPage(pixels: Pixels): Page {
  const seen = lightOf(pixels);
  const patches = patchesOf(seen);
  const light = carriedUnder(seen, widened(widened(patches)));
  const table = tableOf(patches, light, pixels);
  const darkness = darknessOf(pixels, light);
  const { data } = darkness;

  // The pale side of the grain is free of ink. In a normal spread these two are 1.12 deviations apart.
  const [palest = 0, pale = 0] = quantilesOf(darkness, (at) => !table.data[at], [0.05, 0.3]);
  const deviation = (pale - palest) / 1.12;
  const bare = pale + 0.52 * deviation;
  for (let at = 0; at < data.length; at++) data[at] = table.data[at] ? 0 : data[at]! - bare;
  const grain = GRAIN.deviations * deviation + GRAIN.more;

  const ruling = rulingOf(darkness, grain);
  const isMark = (at: number) => data[at]! > FIRM * grain && !ruling.data[at];
  const [strength = 0] = quantilesOf(darkness, isMark, [0.8]);
  const faintest = Math.max(grain, Math.min(SMUDGE.share * strength, SMUDGE.most));
  const marks = maskWhere(pixels, (at) => data[at]! > faintest && !ruling.data[at]);
  const firm = piecesOf(marks).filter(({ places }) =>
    places.some((at) => data[at]! > FIRM * faintest),
  );
  return { ink: maskOfPieces(marks, firm), strength, ruling, light };
}
