/** The one way in for a file's bytes. */
import { LIMITS } from '../limits.ts';
import { failure, type Result } from '../result.ts';
import { hasBackupMarker, IS_A_BACKUP } from './backup.ts';
import { decode } from './decode.ts';
import { errorAt, type FileError } from './error.ts';
import { LEVELS_OF_A_LIST, textNestsBeyond, tooDeep } from './nesting.ts';
import { readValue } from './read-value.ts';
import type { OpenedFile } from './story.ts';
import { syntaxError } from './syntax.ts';

/** Ask before loading a file, so that a huge one is refused at once. */
export function sizeError(bytes: number): FileError | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return errorAt([], `the file is over the limit of ${LIMITS.fileBytes / 1e6} MB`, 'too_large');
}

/** Opens a file whole or not at all, judging only by its content. */
export function readFile(bytes: Uint8Array): Result<OpenedFile, FileError> {
  const tooLarge = sizeError(bytes.length);
  if (tooLarge) return failure(tooLarge);
  const text = decode(bytes);
  if (!text.ok) return text;
  if (textNestsBeyond(text.value, LIMITS.nesting + LEVELS_OF_A_LIST)) return failure(tooDeep());
  let value: unknown;
  try {
    value = JSON.parse(text.value);
  } catch {
    return failure(hasBackupMarker(text.value) ? IS_A_BACKUP : syntaxError(text.value));
  }
  return readValue(value);
}
