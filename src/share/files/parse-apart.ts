import type { FileError } from '../../scene/file/error.ts';
import type { OpenedFile } from '../../scene/file/story.ts';
import { pictureKey } from '../../scene/pictures.ts';
import type { Result } from '../../scene/result.ts';

type Read = Result<OpenedFile, FileError>;

function holderOf(opened: OpenedFile) {
  if (opened.kind === 'scene') return opened;
  return opened.kind === 'story' ? opened.story : opened.member;
}

/** Parses in a worker, which takes the bytes away. Rejects at once if the signal says stop. */
export async function parseApart(bytes: Uint8Array, signal?: AbortSignal): Promise<Read> {
  const worker = new Worker(new URL('./parse-worker.ts', import.meta.url), { type: 'module' });
  const read = await new Promise<Read>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Read>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    signal?.addEventListener('abort', () => reject(new DOMException('', 'AbortError')));
    worker.postMessage(bytes, [bytes.buffer]);
  }).finally(() => worker.terminate());
  // The page finds a picture by its key only once it has seen that picture itself.
  if (read.ok) Object.values(holderOf(read.value).pictures ?? {}).forEach(pictureKey);
  return read;
}
