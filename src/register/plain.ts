/** A register with no header row, where only the shape of the lines tells what is a name. */
import { isLabel, roleOf, tellsSex } from './labels.ts';
import { asWritten, halves, halvesIn, isInCapitals, type Halves } from './names.ts';
import { nameIn, type Row, type Table } from './table.ts';

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const SEX_AFTER_NAME = / (?:[MF]|\([MF]\))$/;
const AND = /(?:^| )(?:and|&|et|und|і|та|और) | و ?(?=\S)/u;
/** These also join the two halves of a surname. */
const AND_BETWEEN_FIRST_NAMES = /(?<=^\S+) [ye] (?=\S+$)/u;

const isMost = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  2 * items.filter(test).length > items.length;

const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;

/** "Class 3B: Ana, Ben, Cai" and "Name: Ana" hold names, but "Teacher: Ana Silva" does not. */
function withoutLeadIn(row: Row): Row {
  const [first = '', ...others] = row.cells;
  const [, label, rest] = /^([^:：]*\p{L}[^:：]*)[:：] ?(.+)$/u.exec(first) ?? [];
  if (label === undefined || rest === undefined) return row;
  const isList = others.filter(nameIn).length > 1;
  return isList || roleOf(label) === 'name' ? { ...row, cells: [rest, ...others] } : row;
}

/** Fewer names than this may be in alphabetical order by chance. */
const LEAST_SORTED = 6;

/** A class's name, such as "Sunflowers", is told only by how it differs from all that follows. */
function hasBareTitle([top, ...rows]: readonly Row[], isTopApart: boolean): boolean {
  if (!top || top.isMarked || widthOf(top) > 1) return false;
  const title = top.cells.join('');
  const names = rows.flatMap(({ cells }) => cells.map(nameIn).filter(Boolean));
  if (names.length < 3) return false;
  if (rows.length === 1) return true;
  const isOneWord = (name: string) => /^\p{LC}+$/u.test(name);
  if ([isOneWord, isInCapitals].some((is) => is(title) && !names.some(is))) return true;
  const { compare } = new Intl.Collator('en');
  const isSorted = (list: string[]) =>
    list.every((name, at) => compare(list[at - 1] ?? '', name) <= 0);
  if (isSorted([title, ...names])) return false;
  if (names.length >= LEAST_SORTED && isSorted(names)) return true;
  // An empty row may also be where a child has left.
  return isTopApart && (isOneWord(title) || names.every(isOneWord));
}

/** A line that was copied without its columns may end in the child's sex. */
function withoutSexes(rows: readonly Row[]): readonly Row[] {
  const signs = rows.map(({ cells }) => SEX_AFTER_NAME.exec(nameIn(cells[0] ?? ''))?.[0]);
  if (rows.length < 3 || !signs.slice(1).every(Boolean) || new Set(signs).size < 2) return rows;
  return rows.map(({ cells: [first = '', ...others], isMarked }, at) => ({
    cells: [signs[at] ? nameIn(first).replace(SEX_AFTER_NAME, '') : first, ...others],
    isMarked,
  }));
}

/** Undefined in place of each title, heading and total. */
function bodyOf(table: Table): (Row | undefined)[] {
  const rows = withoutSexes(table.rows.map(withoutLeadIn));
  const isNumbered = rows.length > 2 && isMost(rows, ({ isMarked }) => isMarked);
  const isWide = isMost(rows, (row) => widthOf(row) > 1);
  const start = rows.findIndex((row) => (isNumbered ? row.isMarked : !isWide || widthOf(row) > 1));
  const hasDigits = ({ cells }: Row) => /\p{Nd}/u.test(cells.join());
  // "Ana 2" is no title where there is another Ana.
  const stem = rows[0]?.cells.join().replace(/ \d$/, '');
  const isDated =
    rows.length > 2 && rows.slice(1).every((row) => !hasDigits(row) && row.cells.join() !== stem);
  const isTitled = hasBareTitle(rows, table.isTopApart);
  return rows.map((row, at) => {
    const worded = row.cells.filter((cell) => /\p{L}/u.test(cell));
    const isHeading = (cell: string) => isLabel(nameIn(cell) || cell) || /[:：]|^# /.test(cell);
    const isTitle =
      (widthOf(row) === 1 && !row.isMarked && worded.some(isLabel)) ||
      worded.every((cell) => isHeading(cell) || !nameIn(cell)) ||
      (at === 0 && isTitled) ||
      (at === 0 &&
        (isDated
          ? hasDigits(row)
          : rows.length > 1 &&
            isHeading(row.cells[0] ?? '') &&
            !isMost(rows, ({ cells }) => isHeading(cells[0] ?? ''))));
    return at < start || isTitle ? undefined : row;
  });
}

/** Those that hold a number, a date, a sex or one class for all. */
function particularsOf(rows: readonly Row[]): Set<number> {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) =>
    rows.map(({ cells }) => cells[at] ?? '').filter(Boolean),
  );
  const isNoName = (cell: string) => !nameIn(cell) || isLabel(nameIn(cell));
  const others = columns.flatMap((cells, at) =>
    cells.length > 0 && (isMost(cells, isNoName) || cells.every(tellsSex)) ? at : [],
  );
  const worded = [...columns.keys()].filter((at) => !others.includes(at) && columns[at]?.length);
  const repeated = worded.filter((at) => {
    // Beyond the first two, a column may have a header of its own.
    const cells = columns[at]?.slice(worded.indexOf(at) < 2 ? 0 : 1) ?? [];
    return cells.length > 2 && new Set(cells).size <= Math.max(1, Math.min(3, cells.length / 4));
  });
  return new Set([...others, ...(repeated.length < worded.length ? repeated : [])]);
}

function listIn(names: readonly string[]): Halves[] {
  const areFirstNames = names.slice(0, -1).every((name) => !name.includes(' '));
  const last = (names.at(-1) ?? '')
    .split(AND)
    .flatMap((name) => (areFirstNames ? name.split(AND_BETWEEN_FIRST_NAMES) : name));
  return [...names.slice(0, -1), ...last].filter(Boolean).map(halvesIn);
}

/** Whether the names on one line are as many children, and not the halves of one child's. */
function looksLikeList(lines: readonly string[][], { parting }: Table, hasParticulars: boolean) {
  const several = lines.filter(({ length }) => length > 1);
  if (several.length === 0 || hasParticulars) return false;
  if (lines.length === 1 || several.flat().every((name) => name.includes(','))) return true;
  if (parting === 'columns') return false;
  if (!isMost(several, ({ length }) => length === 2)) return true;
  const alone = lines.filter(({ length }) => length === 1).flat();
  const isWhole = (name: string) => name.includes(' ');
  return alone.length >= several.length ? !isMost(alone, isWhole) : several.flat().every(isWhole);
}

export interface Plain {
  /** For each row of the table, its children. */
  readonly children: readonly (readonly Halves[])[];
  /** Undefined where no line has more than one name. */
  readonly isList?: boolean;
  /** Two columns were joined, and nothing said which is the surname. */
  readonly isOrderGuessed?: boolean;
}

/** `isList` is the teacher's word on it, where the guess was wrong. */
export function readPlain(table: Table, isList?: boolean): Plain {
  const body = bodyOf(table);
  const rows = body.filter((row) => row !== undefined);
  const particulars = rows.length > 1 ? particularsOf(rows) : new Set<number>();
  const namesIn = ({ cells }: Row) =>
    cells
      .filter((cell, at) => !particulars.has(at) && !SUFFIX.test(cell))
      .map(nameIn)
      .filter(Boolean);
  const lines = rows.map(namesIn);
  const asList = isList ?? looksLikeList(lines, table, particulars.size > 0);
  const hasSeveral = lines.some(({ length }) => length > 1);
  const areWhole = lines.every((names) => names.slice(0, 2).every((name) => name.includes(' ')));
  const childrenIn = (names: string[]): Halves[] => {
    const [first = '', second] = names;
    const listed = first.split(/ ?, ?/).filter((name) => !SUFFIX.test(name));
    if (second === undefined && listed.length > 2) return listIn(listed);
    if (asList) return listIn(names);
    if (second === undefined) return first ? [halvesIn(first)] : [];
    if (table.parting === 'prose' && names.length > 2 && isList === undefined) return listIn(names);
    if (table.parting === 'prose') return [halves(names.slice(1).join(' '), first)];
    // Beside a whole name stands a parent's.
    return [areWhole || first.includes(',') ? halvesIn(first) : asWritten(first, second)];
  };
  return {
    children: body.map((row) => (row ? childrenIn(namesIn(row)) : [])),
    isList: hasSeveral ? asList : undefined,
    isOrderGuessed: hasSeveral && !asList && !areWhole && table.parting !== 'prose',
  };
}
