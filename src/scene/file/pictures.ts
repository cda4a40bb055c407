/** A picture in a file is data, and one that is not sound costs only itself. */
import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { holding, usesOf, withKeysChanged } from '../picture-uses.ts';
import type { PictureHolder } from '../picture-uses.ts';
import { fingerprintIn, PICTURE_TYPES, pictureKey, type Picture } from '../pictures.ts';
import { failure, type Result } from '../result.ts';
import { errorAt, quote, type FileError, type Path } from './error.ts';
import { imageHeader, isWhole } from './image-header.ts';
import { pathBeyond, tooDeep } from './nesting.ts';
import { base64, isData, number, oneOf, parse, shape, toggle } from './schemas/parts.ts';

const side = number(1, LIMITS.pictureSide, 'a number of pixels');

const picture = shape(
  {
    type: oneOf(PICTURE_TYPES),
    data: v.pipe(
      base64,
      v.maxLength(
        (LIMITS.pictureBytes * 4) / 3,
        `over the limit of ${LIMITS.pictureBytes / 1e6} MB for a picture`,
      ),
    ),
    width: side,
    height: side,
    photo: v.optional(toggle),
  },
  'a picture',
);

function bytesOf(data: string): Uint8Array {
  try {
    const text = atob(data);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  } catch {
    return new Uint8Array();
  }
}

/** It must be what it says that it is, so that no small claim hides a huge image or another format. */
export function readPicture(written: unknown, root: Path = []): Result<Picture, FileError> {
  if (pathBeyond(written, LIMITS.nesting / 2)) return failure(tooDeep(root));
  const read = parse(picture, written, root);
  if (!read.ok) return read;
  const wrong = (field: keyof Picture, why: string) => failure(errorAt([...root, field], why));
  const bytes = bytesOf(read.value.data);
  const header = imageHeader(bytes);
  if (!header) return wrong('data', 'expected a PNG, JPEG or WebP image, found other bytes');
  for (const field of ['type', 'width', 'height'] as const) {
    const [truth, claim] = [quote(header[field]), quote(read.value[field])];
    if (truth !== claim) return wrong(field, `expected ${truth}, as the image is, found ${claim}`);
  }
  return isWhole(bytes, header) ? read : wrong('data', 'the end of the image is missing');
}

/** A key that was made from a picture's content is its checksum too. */
function readPictureCalled(key: string, written: unknown): Result<Picture, FileError> {
  const read = readPicture(written, ['pictures', key]);
  const sum = fingerprintIn(key);
  return read.ok && sum && sum !== fingerprintIn(pictureKey(read.value))
    ? failure(errorAt(['pictures', key, 'data'], 'it has changed since its key was made from it'))
    : read;
}

/** One line for grown-ups about each picture that could not be read. Absent when there is none. */
export interface LostPictures {
  readonly lostPictures?: readonly string[];
}

/**
 * Gives the holder those of the written pictures that it uses, each under the key of its content,
 * whatever the file called it. `placeOf` says where in the file a use is.
 */
export function withPicturesRead<Holder extends PictureHolder>(
  holder: Holder,
  written: unknown,
  placeOf = (path: Path) => path,
): [Holder, LostPictures] {
  const sound = new Map<string, Picture | undefined>();
  const lostPictures: string[] = [];
  for (const { key, path } of usesOf(holder)) {
    if (sound.has(key)) continue;
    const read =
      isData(written) && Object.hasOwn(written, key)
        ? readPictureCalled(key, written[key])
        : failure(errorAt(placeOf(path), `the file has no picture called ${quote(key)}`));
    sound.set(key, read.ok ? read.value : undefined);
    if (!read.ok) lostPictures.push(read.error.detail);
  }
  const trueKey = (key: string) => {
    const found = sound.get(key);
    return found ? pictureKey(found) : key;
  };
  const pictures = Object.fromEntries(
    [...sound].flatMap(([key, found]) => (found ? [[trueKey(key), found]] : [])),
  );
  const whole = holding(withKeysChanged(holder, trueKey), pictures);
  return [whole, lostPictures.length > 0 ? { lostPictures } : {}];
}
