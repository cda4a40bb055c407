/** What a child painted or photographed. Scenes name a picture by its key, and the simulation never reads one. */
import { perObject } from '../maths/memory.ts';
import { fingerprint } from './fingerprint.ts';

export const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;

export interface Picture {
  readonly type: (typeof PICTURE_TYPES)[number];
  /** Base64. */
  readonly data: string;
  readonly width: number;
  readonly height: number;
  /** Some of it came from a camera or a file, so it may show a child. */
  readonly photo?: boolean;
}

/** By their keys. */
export type Pictures = Readonly<Record<string, Picture>>;

const known = new Map<string, WeakRef<Picture>>();
/** Each later copy keeps the first alive, so that a picture is decoded once however often it is read. */
const firstCopies = new WeakMap<Picture, Picture>();

export const pictureOf = (key: string): Picture | undefined => known.get(key)?.deref();

/**
 * A key comes from the content, so it means the same in every story. From now on `pictureOf` finds
 * the picture, for as long as anything holds it: a story, a step of undo, a draft or a shelf.
 */
export const pictureKey = perObject((picture: Picture): string => {
  const key = `${picture.photo ? 'photo' : 'paint'}-${fingerprint(picture.data)}`;
  const first = pictureOf(key);
  if (first) firstCopies.set(picture, first);
  else known.set(key, new WeakRef(picture));
  return key;
});

/** Nothing for a key that somebody chose. */
export const fingerprintIn = (key: string): string | undefined =>
  /^(?:photo|paint)-(?=.*\d)([\da-z]{2,5}-[\da-z]{1,7}-[\da-z]{1,7})$/.exec(key)?.[1];

export const byKey = (pictures: readonly Picture[]): Pictures =>
  Object.fromEntries(pictures.map((picture) => [pictureKey(picture), picture]));
