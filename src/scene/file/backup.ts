/** A backup of a whole tablet is ours, but is restored rather than opened. */
import { LIMITS } from '../limits.ts';
import type { FileError } from './error.ts';
import { FORMATS } from './version.ts';

export const IS_A_BACKUP: FileError = {
  cause: 'backup',
  detail:
    'this is a backup of a whole tablet, not a scene, story or figure; restore it in the app, under Home → Grown-ups → Backup',
};

/** An editor may have sorted the keys, so it need not come first. In a child's text the quotes are escaped. */
const MARKER = new RegExp(`"format"\\s*:\\s*"${FORMATS.backup}"`);
/** Characters, so that a marker is found which lies across two pieces of the text. */
const OVERLAP = 100;

export const hasBackupMarker = (text: string): boolean => MARKER.test(text);

/** Some browsers unpack a download by themselves, so the plain text is a backup too. */
export async function unpackedText(file: Blob): Promise<ReadableStream<string>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const bytes = isGzip ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  const isUtf16 = first === 0xff && second === 0xfe;
  return bytes.pipeThrough(new TextDecoderStream(isUtf16 ? 'utf-16le' : 'utf-8'));
}

/** Reads only the beginning, since a backup may be far larger than any story. Rejects for a broken gzip. */
export async function beginsAsBackup(file: Blob): Promise<boolean> {
  const reader = (await unpackedText(file)).getReader();
  try {
    for (let [text, length] = ['', 0]; length <= LIMITS.fileBytes;) {
      const { done, value } = await reader.read();
      if (done || (length === 0 && /^\s*[^\s{]/.test(value))) break;
      text = text.slice(-OVERLAP) + value;
      length += value.length;
      if (hasBackupMarker(text)) return true;
    }
    return false;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

export const isBackup = (file: Blob): Promise<boolean> => beginsAsBackup(file).catch(() => false);
