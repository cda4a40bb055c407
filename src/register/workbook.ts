/** The cells of an .xlsx file, parted by tabs as a spreadsheet would copy them. */
import { strFromU8, unzipSync, type Unzipped } from 'fflate';
import Papa from 'papaparse';
import { failure, success, type Result } from '../scene/result.ts';
import type { Trouble } from './limits.ts';

const STRINGS = 'xl/sharedStrings.xml';
const SHEET = /^xl\/worksheets\/sheet\d*\.xml$/;
const MOST_BYTES_UNPACKED = 8_000_000;
const MOST_COLUMNS = 100;

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

const unescaped = (text: string): string =>
  text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (whole, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name as string] ?? whole),
  );

/** The tags that are asked for never nest in themselves. */
function elements(xml: string, tag: string): { attributes: string; content: string }[] {
  const pattern = `<(?:\\w+:)?${tag}(\\s[^<>]*?)?(?:/>|>([^]*?)(?:</(?:\\w+:)?${tag}>|$))`;
  return Array.from(
    xml.matchAll(new RegExp(pattern, 'g')),
    ([, attributes = '', content = '']) => ({
      attributes,
      content,
    }),
  );
}

/** A Japanese name's reading follows it, and is no part of it. */
const textIn = (xml: string): string =>
  elements(xml.split('<rPh')[0] ?? '', 't')
    .map(({ content }) => unescaped(content))
    .join('');

function cellsOf(row: string, strings: readonly string[]): string[] {
  const cells: string[] = [];
  for (const { attributes, content } of elements(row, 'c')) {
    const letters = [...(/\br="([A-Z]+)/.exec(attributes)?.[1] ?? '')];
    const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    const value = elements(content, 'v')[0]?.content ?? '';
    const text = /\bt="s"/.test(attributes) ? strings[Number(value)] : unescaped(value);
    if (column <= MOST_COLUMNS) cells[column ? column - 1 : cells.length] = text || textIn(content);
  }
  return Array.from(cells, (cell = '') => cell);
}

/** One empty row stands for each gap, which may set a title apart. */
function rowsOf(sheet: string, strings: readonly string[]): string[][] {
  let last = NaN;
  return elements(sheet, 'row').flatMap(({ attributes, content }) => {
    const cells = cellsOf(content, strings);
    if (!cells.some(Boolean)) return [];
    const before = last;
    last = Number(/\br="(\d+)/.exec(attributes)?.[1]);
    return last > before + 1 ? [[''], cells] : [cells];
  });
}

/** Of the first sheet that has anything on it. */
export function workbookText(bytes: Uint8Array): Result<string, Trouble> {
  let size = 0;
  let parts: Unzipped;
  try {
    parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        (name === STRINGS || SHEET.test(name)) && (size += originalSize) <= MOST_BYTES_UNPACKED,
    });
  } catch {
    return failure('not_a_list');
  }
  if (size > MOST_BYTES_UNPACKED) return failure('too_large');
  const xmlOf = (name: string) => strFromU8(parts[name] ?? new Uint8Array());
  const strings = elements(xmlOf(STRINGS), 'si').map(({ content }) => textIn(content));
  const sheets = Object.keys(parts)
    .filter((name) => name !== STRINGS)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  for (const sheet of sheets) {
    const rows = rowsOf(xmlOf(sheet), strings);
    if (rows.length > 0) return success(Papa.unparse(rows, { delimiter: '\t', newline: '\n' }));
  }
  return failure(sheets.length > 0 ? 'no_names' : 'not_a_list');
}
