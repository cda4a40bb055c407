import type { Box } from '../maths/box.ts';
import { joined } from './mask/bridges.ts';
import { either, grown, shrunk } from './mask/distance.ts';
import { POCKET_MOUTH, withGapsClosed, withInsides } from './mask/gaps.ts';
import { boxOf, enlarged, gridOf, longSideOfBox } from './mask/grid.ts';
import { pageIn } from './page-box.ts';
import { figureAmong } from './paper/figure.ts';
import { readPage } from './paper/ink.ts';
import { whitened } from './paper/whiten.ts';
import { isOpaque } from './photo/encode.ts';
import { blankMask, blankPixels, maskWhere, paintedOf, type Mask, type Pixels } from './pixels.ts';
import { withoutBystanders, withoutGrass, withoutGround } from './surroundings.ts';

/** Both are as large as the picture. */
export interface CutOut {
  readonly mask: Mask;
  /** A photo without its shadow and tint, or a screen drawing with its closed shapes filled white. */
  readonly clean: Pixels;
}

const SCREEN_CELLS = 300;
/** A share of a screen drawing: strokes nearer than this are tied together. */
const LOOSE = 0.12;

function backed({ width, height, data: bytes }: Pixels, white: Uint8Array): Pixels {
  const data = bytes.slice();
  for (let at = 0; at < white.length; at++) {
    if (!white[at]) continue;
    const alpha = data[4 * at + 3]! / 255;
    for (let byte = 4 * at; byte < 4 * at + 3; byte++)
      data[byte] = 255 + (data[byte]! - 255) * alpha;
    data[4 * at + 3] = 255;
  }
  return { width, height, data };
}

/** `clean` keeps every stroke, and the mask leaves out what stands round the figure. */
function fromScreen(pixels: Pixels): CutOut | undefined {
  const painted = paintedOf(pixels);
  const box = boxOf(painted);
  if (!box) return undefined;
  const grid = gridOf(painted, box, SCREEN_CELLS, POCKET_MOUTH);
  const strokes = withoutGrass(grid.mask);
  const span = longSideOfBox(boxOf(strokes) ?? box);
  const solid = withInsides(joined(withGapsClosed(strokes, span), LOOSE * span), span);
  const figure = withoutBystanders(solid);
  const [whole, near] = [enlarged(figure, grid, pixels), enlarged(grown(figure, 2), grid, pixels)];
  const own = maskWhere(pixels, (at) => near.data[at] === 1 && pixels.data[4 * at + 3] !== 0);
  // The white ends under the strokes, and shows neither beside them nor in the gaps.
  const white = enlarged(shrunk(solid, 2), grid, pixels);
  return { mask: either(whole, own), clean: backed(pixels, white.data) };
}

function fromPaper(photo: Pixels): CutOut | undefined {
  const page = readPage(photo);
  const mask = figureAmong(page.ink);
  return mask && { mask, clean: whitened(photo, page, mask) };
}

/** A photo with clear margins. */
function fromPaperWithin(pixels: Pixels, { left, top, right, bottom }: Box): CutOut | undefined {
  const photo = blankPixels({ width: right - left, height: bottom - top });
  const startOf = (row: number) => (top + row) * pixels.width + left;
  for (let row = 0; row < photo.height; row++) {
    const bytes = pixels.data.subarray(4 * startOf(row), 4 * (startOf(row) + photo.width));
    photo.data.set(bytes, 4 * row * photo.width);
  }
  // What was rubbed out of a photo is no mark.
  for (let byte = 0; byte < photo.data.length; byte += 4)
    if (photo.data[byte + 3]! < 128) photo.data.copyWithin(byte, Math.max(0, byte - 4), byte);

  const cut = fromPaper(photo);
  if (!cut) return undefined;
  const [mask, clean] = [blankMask(pixels), blankPixels(pixels)];
  for (let row = 0; row < photo.height; row++) {
    const [from, to] = [row * photo.width, (row + 1) * photo.width];
    mask.data.set(cut.mask.data.subarray(from, to), startOf(row));
    clean.data.set(cut.clean.data.subarray(4 * from, 4 * to), 4 * startOf(row));
  }
  return { mask, clean };
}

/** The figure in a photo of a page, or in a painting. A blank picture has none. */
export function cutOut(pixels: Pixels, isPhoto = true): CutOut | undefined {
  if (!isPhoto) return fromScreen(withoutGround(pixels)) ?? fromScreen(pixels);
  const page = pageIn(pixels);
  if (!page) return fromScreen(pixels);
  return isOpaque(pixels) ? fromPaper(pixels) : fromPaperWithin(pixels, page);
}
