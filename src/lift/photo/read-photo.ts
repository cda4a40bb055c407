/** Only a photo's pixels are kept. They are drawn and encoded afresh, so no place or camera data survives. */
import { imageMeta } from 'image-meta';
import type { Picture } from '../../scene/pictures.ts';
import { failure, success, type Result } from '../../scene/result.ts';
import { longSideOf, type Size } from '../pixels.ts';
import { encodedPicture, photoTypeFor, PHOTO_QUALITY } from './encode.ts';

export type PhotoTrouble = 'not-a-picture' | 'unknown-kind' | 'damaged' | 'too-big';

const MOST = { bytes: 80_000_000, pixels: 64_000_000, side: 32_000 };
const USUAL_SIDE = 1024;
/** Every browser decodes these, so one that fails is damaged. */
const EVERYWHERE = ['jpg', 'png', 'gif', 'webp', 'bmp'];
/** Some do. No other kind is shown to the decoder, least of all markup. */
const SOMEWHERE = ['heic', 'avif', 'tiff', 'jxl'];

/** Its kind, from the header alone, if it is fit to be decoded. */
async function kindOf(file: Blob): Promise<Result<string, PhotoTrouble>> {
  if (file.size > MOST.bytes) return failure('too-big');
  try {
    const { type = '', width, height } = imageMeta(new Uint8Array(await file.arrayBuffer()));
    if (![...EVERYWHERE, ...SOMEWHERE].includes(type)) return failure('unknown-kind');
    const isHuge = width * height > MOST.pixels || Math.max(width, height) > MOST.side;
    return isHuge ? failure('too-big') : success(type);
  } catch (error) {
    return failure(/^Unsupported/.test((error as Error).message) ? 'not-a-picture' : 'damaged');
  }
}

function drawnAt({ width, height }: Size, source: CanvasImageSource) {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no memory for another canvas.');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, 0, 0, width, height);
  return pen;
}

/** A decoded photo or a camera's frame, scaled down. The bitmap is closed. */
export async function photoFrom(bitmap: ImageBitmap, longestSide = USUAL_SIDE): Promise<Picture> {
  const within = (side: number): Size => {
    const scale = Math.min(1, side / longSideOf(bitmap));
    const scaled = (length: number) => Math.max(1, Math.round(scale * length));
    return { width: scaled(bitmap.width), height: scaled(bitmap.height) };
  };
  const size = within(longestSide);
  // In one long step, some browsers skip over pencil lines.
  const isFar = longSideOf(bitmap) > 2 * longestSide;
  const pen = drawnAt(size, isFar ? drawnAt(within(2 * longestSide), bitmap).canvas : bitmap);
  bitmap.close();
  const type = photoTypeFor(pen.getImageData(0, 0, size.width, size.height));
  return encodedPicture(
    await pen.canvas.convertToBlob({ type, quality: PHOTO_QUALITY }),
    size,
    true,
  );
}

/** Upright, as its orientation tag asks. Its name and its stated type count for nothing. */
export async function readPhoto(
  file: Blob,
  longestSide?: number,
): Promise<Result<Picture, PhotoTrouble>> {
  const kind = await kindOf(file);
  if (!kind.ok) return kind;
  const bitmap = await createImageBitmap(file.slice()).catch(() => undefined);
  if (!bitmap) return failure(EVERYWHERE.includes(kind.value) ? 'damaged' : 'unknown-kind');
  return success(await photoFrom(bitmap, longestSide));
}
