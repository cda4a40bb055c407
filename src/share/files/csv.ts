import Papa from 'papaparse';
import { fileName } from './names.ts';

/** What a spreadsheet would work out, also after spaces and in the wide signs of East Asian keyboards. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;

/** What it would turn into a number, a date, a time or a truth value, such as "007" and "1/2". */
const VALUE = /^\s*(?:[(.,\p{Sc}]*\p{Nd}[\p{Nd}\p{Sc}\s.,:/%()e+-]*(?:[ap]m)?|true|false)\s*$/iu;

const NOT_TEXT = new RegExp(`${FORMULA.source}|${VALUE.source}`, 'iu');

/** Without it, Excel reads UTF-8 as the system's own old code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * A string stays text in a spreadsheet, by an apostrophe before it where it needs one. Excel parts
 * columns by semicolons wherever the device's `locale` has a decimal comma.
 */
export function csvFile(name: string, rows: (string | number)[][], locale?: string): File {
  const delimiter = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const text = Papa.unparse(rows, {
    delimiter,
    quotes: (cell) => typeof cell === 'string' && cell !== '',
    escapeFormulae: NOT_TEXT,
  });
  return new File([BYTE_ORDER_MARK, text, '\r\n'], fileName(name, 'csv'), { type: 'text/csv' });
}
