/** The round part of a picture that is a face. */
import type { Pen } from '../art/drawing.ts';
import { disc } from '../art/shapes.ts';
import { centreOf } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { Picture } from '../scene/pictures.ts';
import { isOpaque } from '../lift/photo/encode.ts';
import { blankPen, paintedBox, pictureFrom, pixelsOf } from './canvases.ts';

const FACE_SIDE = 384;

/** A paper of its own, for a face that is drawn from nothing. */
export const FACE_PAPER = { x: 768, y: 768 };

export interface Ring {
  readonly centre: Point;
  readonly radius: number;
}

/** A first guess: all of a square paper, the middle of a photo, or else round the paint. */
export function ringOn(sheet: Pen): Ring {
  const { width, height } = sheet.canvas;
  const pixels = pixelsOf(sheet);
  const centre = { x: width / 2, y: height / 2 };
  const box = isOpaque(pixels) ? undefined : paintedBox(pixels);
  if (width === height) return { centre, radius: width / 2 };
  if (!box) return { centre, radius: Math.min(width, height) * 0.36 };
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  return { centre: centreOf(box), radius: longest / 2 };
}

export function faceIn(sheet: Pen, { centre, radius }: Ring, photo?: boolean): Promise<Picture> {
  const pen = blankPen({ x: FACE_SIDE, y: FACE_SIDE });
  const half = FACE_SIDE / 2;
  // Whoever stood beside the child is not carried along, unseen, in the corners.
  pen.clip(disc(half, half, half));
  pen.setTransform(half / radius, 0, 0, half / radius, half, half);
  pen.drawImage(sheet.canvas, -centre.x, -centre.y);
  return pictureFrom(pen, photo);
}
