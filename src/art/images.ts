/** A child's pictures, decoded once each by the browser. */
import { perObject } from '../maths/memory.ts';
import type { Box } from '../maths/box.ts';
import { pictureOf, type Picture } from '../scene/pictures.ts';
import { onDemand } from '../state/on-demand.ts';
import type { Pen } from './drawing.ts';

export const addressOf = ({ type, data }: Picture): string => `data:${type};base64,${data}`;

/** An element, since the browser may drop its pixels when memory is short, and never a bitmap's. */
export async function decodePicture(picture: Picture): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('The picture cannot be decoded.'));
    image.src = addressOf(picture);
  });
  return image;
}

const decoded = perObject((picture: Picture) =>
  onDemand(() => decodePicture(picture).catch(() => 'lost' as const)),
);

/** Nothing while it is being decoded, and `lost` if it is missing or damaged. */
export function imageOf(key: string | undefined): HTMLImageElement | 'lost' | undefined {
  const picture = key === undefined ? undefined : pictureOf(key);
  return picture ? decoded(picture)() : 'lost';
}

/** For a drawing's key, which must not be the same with the picture and without it. */
export const keyAtHand = (key: string | undefined): string =>
  key !== undefined && pictureOf(key) ? key : '';

export function paintImage(pen: Pen, image: HTMLImageElement, { left, top, right, bottom }: Box) {
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, left, top, right - left, bottom - top);
}
