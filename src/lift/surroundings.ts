/** What a child paints round a figure on the screen: a sky, a sun, a line of grass. */
import type { Box } from '../maths/box.ts';
import { bestBy } from './best.ts';
import { grown } from './mask/distance.ts';
import { boxOf, longSideOfBox } from './mask/grid.ts';
import { maskOfPieces, piecesOf, type Piece } from './mask/pieces.ts';
import { maskWhere, type Mask, type Pixels } from './pixels.ts';

/** Shares of the paper's border: that is painted at all, and that has one colour. */
const GROUND = { painted: 0.5, each: 0.1 };
/** px. Where poured paint meets a line, the two are blended. */
const FRINGE = 1.5;
/** A line of grass is this many times as wide as it is tall, and as the figure on it is large. */
const GRASS = { flat: 5, wide: 1.3 };

function borderOf({ width, height }: Pixels): number[] {
  const row = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const column = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  return [...row, ...column].flat();
}

/** Without the flat colours that were poured round it, out to the paper's edge. */
export function withoutGround(pixels: Pixels): Pixels {
  const data = pixels.data.slice();
  const colours = new Uint32Array(data.buffer);
  const border = borderOf(pixels);
  const painted = border.filter((at) => data[4 * at + 3] === 255);
  if (painted.length < GROUND.painted * border.length) return pixels;
  const counts = new Map<number, number>();
  for (const at of painted) counts.set(colours[at]!, (counts.get(colours[at]!) ?? 0) + 1);
  const flat = [...counts.keys()].filter(
    (each) => counts.get(each)! >= GROUND.each * border.length,
  );
  const alike = maskWhere(pixels, (at) => flat.includes(colours[at]!));
  const outer = piecesOf(alike).filter(
    ({ box }) => !box.left || !box.top || box.right === alike.width || box.bottom === alike.height,
  );
  const ground = grown(maskOfPieces(alike, outer), FRINGE).data;
  for (let at = 0; at < ground.length; at++) if (ground[at]) colours[at] = 0;
  return { width: pixels.width, height: pixels.height, data };
}

const widthOf = ({ left, right }: Box) => right - left;
const heightOf = ({ top, bottom }: Box) => bottom - top;

/** Without a long flat stroke that lies under all the rest, and reaches past the figure on both sides. */
export function withoutGrass(strokes: Mask): Mask {
  const pieces = piecesOf(strokes);
  const tallest = bestBy(pieces, ({ box }) => heightOf(box))?.box;
  if (!tallest) return strokes;
  const lowest = boxOf(strokes)?.bottom;
  const isGrass = ({ box }: Piece) =>
    widthOf(box) > GRASS.flat * heightOf(box) &&
    box.left < tallest.left &&
    box.right > tallest.right &&
    widthOf(box) > GRASS.wide * longSideOfBox(tallest) &&
    box.bottom === lowest;
  return maskOfPieces(
    strokes,
    pieces.filter((piece) => !isGrass(piece)),
  );
}

/** The largest piece, with those above and below it, such as a hat. What stands off to one side is left. */
export function withoutBystanders(shapes: Mask): Mask {
  const pieces = piecesOf(shapes);
  const main = bestBy(pieces, ({ box }) => widthOf(box) + 2 * heightOf(box))?.box;
  if (!main) return shapes;
  const isInLine = ({ box }: Piece) =>
    Math.abs(box.left + box.right - main.left - main.right) <= widthOf(main);
  return maskOfPieces(shapes, pieces.filter(isInLine));
}
