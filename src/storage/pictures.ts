/** Pictures are stored once for each owner, a story or a shelf, and apart from whatever names them. */
import { readPicture } from '../scene/file/pictures.ts';
import { pictureKey, type Picture } from '../scene/pictures.ts';
import { under, unlessUnreadable, type Database, type Writing } from './database.ts';
import { checked, PictureRecord, type StoredPicture } from './records.ts';

/** Nothing if any byte of it has changed, which its key shows. */
export function pictureIn({ key, picture }: StoredPicture): Picture | undefined {
  const read = readPicture(picture);
  return read.ok && pictureKey(read.value) === key ? read.value : undefined;
}

export async function pictureKeys(database: Database, ownerId: string): Promise<string[]> {
  const keys = await database.read((db) => db.getAllKeys('pictures', under(ownerId)));
  return keys.map(([, key]) => key);
}

/** Each is read by itself, so that a damaged one hides no other. */
export async function readPictures(
  database: Database,
  ownerId: string,
  keys: Iterable<string>,
): Promise<StoredPicture[]> {
  const records = [...new Set(keys)].map((key) =>
    database.read((db) => db.get('pictures', [ownerId, key])).catch(unlessUnreadable),
  );
  return (await Promise.all(records)).flatMap((each) => checked(PictureRecord, each) ?? []);
}

/** Within a larger change, as when a shelf gets a name. */
export async function movePictures(writing: Writing, fromId: string, toId: string): Promise<void> {
  const pictures = writing.objectStore('pictures');
  const records = await pictures.getAll(under(fromId));
  await Promise.all(records.map((record) => pictures.put({ ...record, ownerId: toId })));
  await pictures.delete(under(fromId));
}
