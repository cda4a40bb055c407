import type { FileError } from '../../scene/file/error.ts';
import { readFile } from '../../scene/file/read.ts';
import type { OpenedFile } from '../../scene/file/story.ts';
import type { Result } from '../../scene/result.ts';
import { storyInPage } from '../page/read.ts';

/** Opens any file that the app can make, a web page included. */
export function openBytes(bytes: Uint8Array): Result<OpenedFile, FileError> {
  const inner = storyInPage(bytes);
  if (!inner) return readFile(bytes);
  return inner.ok ? readFile(inner.value) : inner;
}
