import type { FileError } from '../../scene/file/error.ts';
import { readFile, sizeError } from '../../scene/file/read.ts';
import type { OpenedFile } from '../../scene/file/story.ts';
import { failure, type Result } from '../../scene/result.ts';
import { storyInPage } from '../page/read.ts';

const SLICE_BYTES = 2_000_000;

/** Hears how much of some work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Opens any file that the app can make, a web page included. */
export function openBytes(bytes: Uint8Array): Result<OpenedFile, FileError> {
  const inner = storyInPage(bytes);
  if (!inner) return readFile(bytes);
  return inner.ok ? readFile(inner.value) : inner;
}

async function load(blob: Blob, onProgress?: OnProgress): Promise<Uint8Array> {
  const bytes = new Uint8Array(blob.size);
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    onProgress?.(start / blob.size);
    bytes.set(new Uint8Array(await blob.slice(start, start + SLICE_BYTES).arrayBuffer()), start);
  }
  return bytes;
}

/** A file that is too large is refused before any of it is loaded. */
export async function openBlob(
  blob: Blob,
  onProgress?: OnProgress,
): Promise<Result<OpenedFile, FileError>> {
  const tooLarge = sizeError(blob.size);
  if (tooLarge) return failure(tooLarge);
  return load(blob, onProgress).then(openBytes, (error: Error) =>
    failure({ cause: 'cut_off', detail: `the device could not read it (${error.name})` } as const),
  );
}
