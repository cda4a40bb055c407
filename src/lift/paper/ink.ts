/** Which pixels of a photographed page were drawn on. */
import { above, without } from '../mask/distance.ts';
import { longSideOfBox } from '../mask/grid.ts';
import { maskOfPieces, piecesOf, type Piece } from '../mask/pieces.ts';
import { blankField, blankMask, maskWhere } from '../pixels.ts';
import type { Field, Mask, Pixels, Size } from '../pixels.ts';
import { carriedUnder, evened, lightOf, PAPER, patchesOf, type Light } from './light.ts';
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
const GRAIN = { deviations: 2.7, more: 0.014 };
/** Beside firm ink, what is fainter than this share of it is a smudge, or shows through from the back. */
const SMUDGE = { share: 0.22, most: 0.13 };
/** A mark counts if some of it is this much darker than the faintest ink, or if it is this many pixels long. */
const [FIRM, LONG] = [1.7, 16];
/** A long mark that keeps this near to the picture's border, as a share of it, is the edge of the page. */
const EDGE = { near: 0.11, long: 0.35 };

function isPageEdge({ width, height }: Mask, { places, box }: Piece): boolean {
  if (longSideOfBox(box) < EDGE.long * Math.max(width, height)) return false;
  const isInner = (share: number) => Math.abs(share - 0.5) < 0.5 - EDGE.near;
  const inner = places.filter(
    (at) => isInner((at % width) / width) && isInner(at / width / height),
  );
  return inner.length < places.length / 10;
}

/** The share of the picture's border that these places lie on. */
function borderShareOf({ width, height }: Mask, places: Int32Array): number {
  let count = 0;
  for (const at of places) {
    const x = at % width;
    const y = (at - x) / width;
    if (Math.min(x, y, width - 1 - x, height - 1 - y) === 0) count++;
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

function dimmestOf(bytes: Uint8Array): Uint8Array {
  const dimmest = new Uint8Array(bytes.length / 4);
  for (let at = 0; at < dimmest.length; at++)
    dimmest[at] = Math.min(bytes[4 * at]!, bytes[4 * at + 1]!, bytes[4 * at + 2]!);
  return dimmest;
}

/** In whichever channel shows it best, so that yellow counts as much as black. Lightly blurred. */
function darknessOf(even: Uint8Array, size: Size): Field {
  const dimmest = dimmestOf(even);
  const darkness = blankField(size);
  const { width, data } = darkness;
  const share = 1 / (6 * PAPER);
  for (let at = width; at < data.length - width; at++) {
    const around =
      dimmest[at - 1]! + dimmest[at + 1]! + dimmest[at - width]! + dimmest[at + width]!;
    data[at] = 1 - (2 * dimmest[at]! + around) * share;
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

function levelTo(bare: number, darkness: Float32Array, table: Uint8Array): void {
  for (let at = 0; at < darkness.length; at++) darkness[at] = table[at] ? 0 : darkness[at]! - bare;
}

export function readPage(pixels: Pixels): Page {
  const seen = lightOf(pixels);
  const patches = patchesOf(seen);
  const light = carriedUnder(seen, widened(widened(patches)));
  const table = tableOf(patches, light, pixels);
  const even = evened(pixels, light);
  const darkness = darknessOf(even, pixels);
  const { data } = darkness;

  // The pale side of the grain is free of ink. In a normal spread these two are 1.12 deviations apart.
  const [palest = 0, pale = 0] = quantilesOf(darkness, (at) => !table.data[at], [0.05, 0.3]);
  const deviation = (pale - palest) / 1.12;
  const bare = pale + 0.52 * deviation;
  levelTo(bare, data, table.data);
  const grain = GRAIN.deviations * deviation + GRAIN.more;

  const ruling = rulingOf(even, darkness, grain);
  const isMark = (at: number) => data[at]! > FIRM * grain && !ruling.data[at];
  const [strength = 0] = quantilesOf(darkness, isMark, [0.8]);
  const faintest = Math.max(grain, Math.min(SMUDGE.share * strength, SMUDGE.most));
  const marks = without(above(darkness, faintest), ruling);
  const firm = piecesOf(marks)
    .filter(
      ({ places, box }) =>
        longSideOfBox(box) >= LONG || places.some((at) => data[at]! > FIRM * faintest),
    )
    .filter((piece) => !isPageEdge(marks, piece));
  return { ink: maskOfPieces(marks, firm), strength, ruling, light };
}
