import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { IS_A_BACKUP, isBackup } from '../scene/file/backup.ts';
import { readFile, sizeError } from '../scene/file/read.ts';
import type { OpenedFile } from '../scene/file/story.ts';
import { LIMITS } from '../scene/limits.ts';
import { failure, type Result } from '../scene/result.ts';
import type { Terminal } from './terminal.ts';

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'you do not have permission to read it',
};

async function load(path: string): Promise<Result<OpenedFile, { detail: string }>> {
  try {
    const tooLarge = sizeError((await stat(path)).size);
    if (tooLarge) return failure((await isBackup(await openAsBlob(path))) ? IS_A_BACKUP : tooLarge);
    // A pipe has no size to ask for, so the reading itself stops one byte past the limit.
    const chunks: Buffer[] = [];
    for await (const chunk of createReadStream(path, { end: LIMITS.fileBytes })) {
      chunks.push(chunk as Buffer);
    }
    const bytes = Buffer.concat(chunks);
    const read = readFile(bytes);
    return read.ok || !(await isBackup(new Blob([bytes]))) ? read : failure(IS_A_BACKUP);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return failure({ detail: SYSTEM_ERRORS[code] ?? message });
  }
}

/** What the file holds, or nothing once the reason has been told. */
export async function open(path: string, terminal: Terminal): Promise<OpenedFile | undefined> {
  const opened = await load(path);
  if (opened.ok) {
    for (const why of opened.value.lostPictures ?? [])
      terminal.complain(`${path}: opens without a picture: ${why}`);
    return opened.value;
  }
  terminal.complain(`${path}: ${opened.error.detail}`);
  return undefined;
}
