/** A register that is laid out in several lists side by side, to fit a page or to show groups. */
import { isGroup, roleOf } from './labels.ts';
import type { Row, Table } from './table.ts';

const filledIn = ({ cells }: Row): number[] => cells.flatMap((cell, at) => (cell ? at : []));

/** "Boys" beside "Girls", or "No, Name, No, Name". */
function startsByHeader(row: Row): number[] {
  const { cells } = row;
  const filled = filledIn(row);
  const headings = cells.filter(Boolean);
  if (headings.every(isGroup)) return filled;
  const starts = filled.filter((at) => cells[at] === headings[0]);
  const period = headings.length / starts.length;
  const repeats = headings.every((cell, at) => cell === headings[at % period]);
  return repeats && headings.some((cell) => roleOf(cell) === 'name') ? starts : [];
}

/** Columns that count on from one another: 1 to 14, then 15 to 28. */
function startsByNumber(rows: readonly Row[]): number[] {
  const starts: number[] = [];
  let next = 1;
  for (let at = 0; rows.some(({ cells }) => at < cells.length); at++) {
    const numbers = rows.flatMap(({ cells }) => /^\d+(?=[.)]|$)/.exec(cells[at] ?? '') ?? []);
    const countsOn = numbers.every((number, index) => Number(number) === next + index);
    if (numbers.length < 2 || !countsOn) continue;
    starts.push(at);
    next += numbers.length;
  }
  return starts;
}

function blocksOf(rows: readonly Row[]): { from: number; starts: number[] } | undefined {
  const from = rows.findIndex((row) => filledIn(row).length > 1);
  const top = rows[from];
  if (!top || from === rows.length - 1) return undefined;
  const starts = [startsByHeader(top), startsByNumber(rows.slice(from))].find(
    ({ length }) => length > 1,
  );
  return starts && { from, starts };
}

/** With each list under the one before it. */
export function stacked(table: Table): Table {
  const blocks = blocksOf(table.rows);
  if (!blocks) return table;
  const { from, starts } = blocks;
  const lists = starts.flatMap((start, at) =>
    table.rows
      .slice(from)
      .map((row) => ({ ...row, cells: row.cells.slice(start, starts[at + 1]) })),
  );
  const rows = [...table.rows.slice(0, from), ...lists];
  return { ...table, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}
