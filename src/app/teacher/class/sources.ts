/** What a teacher has picked, as single files. A school's platform gives a class's work as a zip. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { FileError } from '../../../scene/file/error.ts';
import { sizeError } from '../../../scene/file/read.ts';
import type { OpenedFile } from '../../../scene/file/story.ts';
import { failure, type Result } from '../../../scene/result.ts';
import { openBlob } from '../../../share/files/open.ts';

export interface Source {
  /** Inside the folder or the zip. */
  readonly name: string;
  open(): Promise<Result<OpenedFile, FileError>>;
}

/** Folders, and what systems leave in them unseen. */
const LITTER = /(^|\/)(\.[^/]*|thumbs\.db|desktop\.ini)?$/i;

const brokenZip = (error: unknown) =>
  failure<FileError>({ cause: 'cut_off', detail: `the zip does not unpack (${String(error)})` });

/** Each is unpacked only when its turn comes. */
async function inZip(file: File): Promise<Source[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  const open = async ({ name, originalSize }: UnzipFileInfo) => {
    const tooLarge = sizeError(originalSize);
    if (tooLarge) return failure(tooLarge);
    const unpacked = unzipSync(bytes, { filter: (entry) => entry.name === name });
    return openBlob(new Blob(Object.values(unpacked)));
  };
  return entries
    .filter(({ name }) => !LITTER.test(name))
    .map((entry) => ({ name: entry.name, open: () => open(entry).catch(brokenZip) }));
}

/** The oldest first: a story that was simply shared has no time, so the last to arrive is the newer. */
export async function sourcesIn(files: readonly File[]): Promise<Source[]> {
  const sources = [...files]
    .filter(({ webkitRelativePath: path }) => !path || !LITTER.test(path))
    .sort((a, b) => a.lastModified - b.lastModified)
    .map(async (file): Promise<Source[]> => {
      const name = file.webkitRelativePath?.replace(/^[^/]*\//, '') || file.name;
      if (!/\.zip$/i.test(name)) return [{ name, open: () => openBlob(file) }];
      return inZip(file).catch((error) => [
        { name, open: () => Promise.resolve(brokenZip(error)) },
      ]);
    });
  return (await Promise.all(sources)).flat();
}
