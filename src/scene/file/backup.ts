/** A backup of a whole tablet is ours, but is restored rather than opened. */
import type { FileError } from './error.ts';
import { FORMATS } from './version.ts';

export const IS_A_BACKUP: FileError = {
  cause: 'backup',
  detail:
    'this is a backup of a whole tablet, not a scene, story or figure; restore it in the app, under Home → Grown-ups → Backup',
};

const OPENING = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMATS.backup}"`);

export const beginsAsBackup = (text: string): boolean => OPENING.test(text);

/** Some browsers unpack a download by themselves, so the plain text is a backup too. */
export async function unpackedText(file: Blob): Promise<ReadableStream<string>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const bytes = isGzip ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  return bytes.pipeThrough(new TextDecoderStream());
}

/** Reads only the beginning, since a backup may be far larger than any story. */
export async function isBackup(file: Blob): Promise<boolean> {
  try {
    const reader = (await unpackedText(file)).getReader();
    const { value = '' } = await reader.read();
    reader.cancel().catch(() => undefined);
    return beginsAsBackup(value);
  } catch {
    return false;
  }
}
