import type { Writing } from '../database.ts';
import { pictureIn } from '../pictures.ts';
import { checked, PictureRecord, type StoredPicture } from '../records.ts';

/** A damaged one is left out, and a sound one mends the tablet's. It never sends one to the bin. */
export async function restorePicture(writing: Writing, record: StoredPicture): Promise<void> {
  if (!pictureIn(record)) return;
  const pictures = writing.objectStore('pictures');
  const here = checked(PictureRecord, await pictures.get([record.ownerId, record.key]));
  const staysInBin = record.removedAt !== undefined && (!here || here.removedAt !== undefined);
  // It gets its days in the bin again, or an old backup's would be erased at once.
  const removedAt = staysInBin ? (here?.removedAt ?? Date.now()) : undefined;
  await pictures.put({ ...record, savedAt: here?.savedAt ?? record.savedAt, removedAt });
}
