import { failure, success, type Result } from '../result.ts';
import { notOurs, quote, type FileError } from './error.ts';

/** JSON begins with an ASCII character, so UTF-16 shows itself even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function foreign(beginning: string): FileError {
  const isBinary = /[^\P{Cc}\s]|\ufffd/u.test(beginning);
  const found = isBinary ? 'is not text' : `begins with ${quote(beginning)} and not with "{"`;
  return notOurs(`it ${found}; a .stk or other file from another program does not open here`);
}

/** The text of a file that at least begins like one of ours. */
export function decode(bytes: Uint8Array): Result<string, FileError> {
  const encoding = encodingOf(bytes);
  let text: string;
  let isClean = true;
  try {
    // Streaming drops half a last character, so that such a file is reported as cut off.
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    text = new TextDecoder(encoding).decode(bytes.subarray(0, 1024));
    isClean = false;
  }
  // An interrupted copy can leave zeros at the end, and old editors leave a Ctrl-Z.
  let end = text.length;
  while (end > 0 && (text[end - 1] === '\0' || text[end - 1] === '\x1a')) end--;
  text = text.slice(0, end).trimEnd();

  const start = text.search(/\S/);
  if (start < 0) return failure({ cause: 'empty', detail: 'the file is empty' });
  if (text[start] !== '{') return failure(foreign(text.slice(start, start + 16)));
  if (isClean) return success(text.replace(/^\s+/, (space) => space.replace(/[^\r\n]/g, ' ')));
  return failure({
    cause: 'invalid',
    detail: `the text is not valid ${encoding.toUpperCase()}; save the file as UTF-8`,
  });
}
