/** A picture freed from its paper, to stand on the stage. */
import type { Pen } from '../art/drawing.ts';
import { bodyOf, cutOut } from '../lift/lifter.ts';
import { masked } from '../lift/pixels.ts';
import type { Point } from '../maths/point.ts';
import type { Picture } from '../scene/pictures.ts';
import { blankPen, penWith, pictureFrom, pixelsOf, sizeOf, trimmed } from './canvases.ts';

export interface Cutting {
  readonly picture: Picture;
  /** In its pixels. Absent if there is too little of it to go round. */
  readonly body?: { readonly outline: readonly Point[]; readonly grip: Point };
}

/**
 * - `as_it_is` only trims it.
 * - `lifted` takes a drawing off the paper that it was photographed on, or a painted ground.
 * - `backed` leaves white paper inside a line drawing, so that a house is not see-through.
 */
export type Cut = 'as_it_is' | 'lifted' | 'backed';

async function cutFrom(sheet: Pen, cut: Cut, isPhoto: boolean): Promise<Pen> {
  const found = cut === 'as_it_is' ? undefined : await cutOut(pixelsOf(sheet), isPhoto);
  if (!found) return sheet;
  const pen = blankPen(sizeOf(sheet.canvas));
  const { data, width } = cut === 'backed' ? found.clean : masked(found.clean, found.mask);
  pen.putImageData(new ImageData(data, width), 0, 0);
  // A painted sky belongs to the picture too.
  if (cut === 'backed') pen.drawImage(sheet.canvas, 0, 0);
  return pen;
}

export async function cuttingOf(sheet: Picture, cut: Cut): Promise<Cutting> {
  const pen = trimmed(await cutFrom(await penWith(sheet), cut, sheet.photo === true));
  const [picture, body] = await Promise.all([pictureFrom(pen, sheet.photo), bodyOf(pixelsOf(pen))]);
  return { picture, body };
}
