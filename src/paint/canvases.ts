/** Between canvases and the pictures that a story holds. */
import type { Pen } from '../art/drawing.ts';
import { decodePicture } from '../art/images.ts';
import { encodedPicture, PHOTO_QUALITY, photoTypeFor } from '../lift/photo/encode.ts';
import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { Picture } from '../scene/pictures.ts';

/** Fainter than this is what the edge of a rubber leaves behind. */
const LEAST_ALPHA = 24;

export const sizeOf = ({ width, height }: { width: number; height: number }): Point => ({
  x: width,
  y: height,
});

/** Kept in ordinary memory unless it is `shown`, since reading back from a graphics card is slow. */
export function blankPen({ x, y }: Point, shown = false): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width: x, height: y });
  const pen = canvas.getContext('2d', { willReadFrequently: !shown });
  if (!pen) throw new Error('There is no memory for another canvas.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export async function penWith(picture: Picture): Promise<Pen> {
  const pen = blankPen(sizeOf(picture));
  pen.drawImage(await decodePicture(picture), 0, 0, picture.width, picture.height);
  return pen;
}

export const pixelsOf = (pen: Pen): ImageData =>
  pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);

/** The box round all the paint, if there is any. */
export function paintedBox({ data, width, height }: ImageData): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < LEAST_ALPHA) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return bottom > 0 ? { left, top, right, bottom } : undefined;
}

/** Without the empty paper round it. */
export function trimmed(pen: Pen): Pen {
  const box = paintedBox(pixelsOf(pen));
  if (!box) return pen;
  const part = blankPen({ x: box.right - box.left, y: box.bottom - box.top });
  part.drawImage(pen.canvas, -box.left, -box.top);
  return part;
}

/** The canvas as it is at the call. */
export async function pictureFrom(pen: Pen, photo = false): Promise<Picture> {
  const { canvas } = pen;
  const { width, height } = canvas;
  const type = photo ? photoTypeFor(pixelsOf(pen)) : 'image/png';
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, PHOTO_QUALITY));
  return encodedPicture(blob, { width, height }, photo);
}
