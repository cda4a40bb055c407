import { PICTURE_TYPES, type Picture } from '../../scene/pictures.ts';
import type { Pixels, Size } from '../pixels.ts';

export const PHOTO_QUALITY = 0.86;

export function isOpaque({ data }: Pixels): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

/** A browser that cannot write WebP writes PNG. */
export const photoTypeFor = (pixels: Pixels): Picture['type'] =>
  isOpaque(pixels) ? 'image/jpeg' : 'image/webp';

const base64Of = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error('The picture could not be read.'));
    reader.readAsDataURL(blob);
  });

/** What a canvas wrote, as a story holds it. */
export async function encodedPicture(
  blob: Blob | null,
  { width, height }: Size,
  photo: boolean,
): Promise<Picture> {
  const type = PICTURE_TYPES.find((each) => each === blob?.type);
  if (!blob || !type) throw new Error('The picture could not be encoded.');
  return { type, data: await base64Of(blob), width, height, ...(photo && { photo }) };
}
