import { IS_A_BACKUP, isBackup } from '../../scene/file/backup.ts';
import type { FileError } from '../../scene/file/error.ts';
import { sizeError } from '../../scene/file/read.ts';
import type { OpenedFile } from '../../scene/file/story.ts';
import { failure, type Result } from '../../scene/result.ts';
import { parseApart } from './parse-apart.ts';
import { openBytes } from './parse.ts';

/** A smaller file is parsed sooner than a worker could start. */
const LARGE_BYTES = 1_000_000;

const SLICE_BYTES = 2_000_000;

/** The rest is for parsing and keeping it, which take longer but cannot say how far they are. */
const LOADING_SHARE = 0.5;

export interface Watch {
  /** Hears how much is done, from 0 towards 1. The work waits for a promise that it gives. */
  readonly onProgress?: (share: number) => void | Promise<void>;
  /** Stops the work, which then fails as cut off. */
  readonly signal?: AbortSignal;
}

async function load(blob: Blob, { onProgress, signal }: Watch): Promise<Uint8Array> {
  const bytes = new Uint8Array(blob.size);
  for (let start = 0; start < blob.size; start += SLICE_BYTES) {
    const end = Math.min(start + SLICE_BYTES, blob.size);
    bytes.set(new Uint8Array(await blob.slice(start, end).arrayBuffer()), start);
    await onProgress?.((LOADING_SHARE * end) / blob.size);
    signal?.throwIfAborted();
  }
  return bytes;
}

/** A file that is too large is refused before any of it is loaded. */
export async function openBlob(
  blob: Blob,
  watch: Watch = {},
): Promise<Result<OpenedFile, FileError>> {
  if (await isBackup(blob)) return failure(IS_A_BACKUP);
  const tooLarge = sizeError(blob.size);
  if (tooLarge) return failure(tooLarge);
  const unread = ({ name }: Error) =>
    failure({ cause: 'cut_off', detail: `the device could not read it (${name})` } as const);
  const loading = load(blob, watch);
  return blob.size > LARGE_BYTES
    ? loading.then((bytes) => parseApart(bytes, watch.signal)).catch(unread)
    : loading.then(openBytes, unread);
}
