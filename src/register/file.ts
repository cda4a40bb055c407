/** A register's file, as the text that would be pasted from it. */
import { failure, success, type Result } from '../scene/result.ts';
import { REGISTER_LIMITS, type Trouble } from './limits.ts';
import { workbookText } from './workbook.ts';

/** What Excel's plain "CSV" is written in depends on the language of the computer. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  uk: 'windows-1251',
  ar: 'windows-1256',
  zh: 'gb18030',
  ja: 'shift_jis',
};

/** PDF, rich text, a web page or JSON, or bytes that no text has. */
const NO_LIST = /^\s*(%PDF|\{|<[!?a-z])|[^\P{Cc}\s]/iu;

/** Signs that no word has inside it, and a run of accents that is another alphabet's letters. */
const GARBLED = /\ufffd|[ƒ†‡ˆ‰˜™¤¦¨¬¯±¸¼½¾]|[À-ÿ]{4}|\p{Ll}[ŽŠŒŸ—]\p{Ll}*|\p{L}[‚„¡¢£¥§]\p{L}/u;

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);

function decoded(bytes: Uint8Array, language: string): string {
  if (startsWith(bytes, 0xff, 0xfe)) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith(bytes, 0xfe, 0xff)) return new TextDecoder('utf-16be').decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd') || text.includes('\0')) return text;
  const legacy = new TextDecoder(CODE_PAGES[language] ?? 'windows-1252').decode(bytes);
  return GARBLED.test(legacy) ? text : legacy;
}

export async function registerText(file: Blob, language: string): Promise<Result<string, Trouble>> {
  if (file.size > REGISTER_LIMITS.bytes) return failure('too_large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) return workbookText(bytes);
  // Old editors end a file with a Ctrl-Z.
  const text = decoded(bytes, language).replace(/\p{Cc}{1,8}$/u, '');
  if (NO_LIST.test(text)) return failure('not_a_list');
  if (text.includes('\ufffd')) return failure('encoding');
  return text.trim() ? success(text) : failure('no_names');
}
