/** Any text as rows of clean cells, however it was parted, quoted and numbered. */
import Papa from 'papaparse';

export interface Row {
  readonly cells: readonly string[];
  /** It began with a number or a bullet. */
  readonly isMarked: boolean;
}

export interface Table {
  readonly rows: readonly Row[];
  /** `prose` has a space after each sign, `commas` those of a CSV file, and `columns` tabs or the like. */
  readonly parting: 'prose' | 'commas' | 'columns';
  /** An empty line or a rule follows the first line, and no other. */
  readonly isTopApart: boolean;
}

const MARKER =
  /^(?:[-–—*+>•◦▪■□●○·・‣⁃➢✓✔☐☑\u2460-\u2473\uf0a7\uf0b7]+|[(#№]?\p{Nd}+(?:\s?[.):\]ºª°．）–—-]+|(?=\s))|\(?[a-z]\)|[a-z]\.(?=\s\p{Lu})|o(?=\s))\s*(?=["“'\p{L}])/u;
const NEXT_NUMBER = /,? (?=\p{Nd}{1,3}[.)] ?\p{L})/gu;
const EMAIL = /<?[^\s<>,;"]{1,64}@[^\s<>,;"]+>?/g;
/** A date or a long number, and all after it, in a line that was copied without its columns. */
const PARTICULARS = /\s[-–(\s]*\p{L}{0,2}(?:\p{Nd}{3}|\p{Nd}+[./-]\p{Nd}).*$/u;
const SLASHED_LIST = /^[^/,;\t\r\n]+(?: \/ [^/,;\t\r\n]+){2,}$/gm;
const HAN_NAMES = /^\p{sc=Han}{2,4}(?: \p{sc=Han}{2,4}){2,}$/u;

function linesOf(text: string): string[] {
  return text
    .normalize()
    .replace(/[\u200b\u2060\ufeff\u00ad\p{Bidi_Control}]/gu, '')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/[，、､،] ?/g, ', ')
    .replace(/[；؛]/g, ';')
    .replace(SLASHED_LIST, (line) => line.replaceAll(' / ', ', '))
    .split(/[\r\n\v\f\u0085\u2028\u2029]+/)
    .filter((line) => /[\p{L}\p{Nd}"]/u.test(line) && !/^"?sep=.\W*$|^```/i.test(line))
    .flatMap((line) => (MARKER.test(line.trim()) ? line.split(NEXT_NUMBER) : line))
    .map((line) => (HAN_NAMES.test(line.trim()) ? line.trim().replaceAll(' ', ', ') : line));
}

/** Any other sign wins over the comma, which may stand between a surname and a first name. */
function delimiterOf(bare: readonly string[]): string {
  const linesWith = (sign: string) => bare.filter((line) => line.includes(sign)).length;
  const [best = ','] = ['\t', ';', '|'].sort((a, b) => linesWith(b) - linesWith(a));
  return linesWith(best) > 0 && 2 * linesWith(best) >= linesWith(',') ? best : ',';
}

const cleaned = (cell: string): string =>
  cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?["“„«'‘]([^"“”«»]*)["”“»'’]$|^"([^"]*)$|^([^"]*)"$/, '$1$2$3')
    .trim();

/** A name without what was written around it. Empty if no name is left. */
export function nameIn(cell: string): string {
  const name = cell
    .replace(MARKER, '')
    .replace(EMAIL, '')
    .replace(PARTICULARS, '')
    .replace(/^[,;\s]+|[,;。*\s]+$|(?<=\p{L}{3})\.$/gu, '');
  return /^\P{Nd}*\p{L}/u.test(name) && !/\p{L}\p{Nd}|\p{Nd}\p{L}|\p{Nd}{3}/u.test(name)
    ? name
    : '';
}

function isTopApart(text: string): boolean {
  const lines = text.split(/\r*\n|\r/).map((line) => (/[\p{L}\p{Nd}]/u.test(line) ? 'x' : ' '));
  return /^x +x{2,}$/.test(lines.join('').trim());
}

export function tableOf(text: string): Table {
  const lines = linesOf(text);
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '""'));
  const delimiter = delimiterOf(bare);
  const tight = lines.join('\n').replace(/(^|[,;|\t]) (?=")|(?<=") (?=[,;|\t]|$)/gm, '$1');
  const quoted = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  // A nickname's quotes, or one that is never closed, must not swallow the lines after it.
  const parted =
    quoted.errors.length > 0 ? lines.map((line) => line.split(delimiter)) : quoted.data;
  const rows = parted.map((row) => {
    const cells = row.map(cleaned);
    return { cells, isMarked: MARKER.test(cells[0] ?? '') };
  });
  const seconds = parted.flatMap(([, second]) => (second?.trim() ? second : []));
  const isProse =
    delimiter !== '|' &&
    2 * seconds.filter((cell) => cell.startsWith(' ')).length >= seconds.length;
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    parting: isProse ? 'prose' : delimiter === ',' ? 'commas' : 'columns',
    isTopApart: isTopApart(text),
  };
}
