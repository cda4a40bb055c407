/** From a register as a teacher has it to its children. What is passed over is listed too. */
import { failure, success, type Result } from '../scene/result.ts';
import { stacked } from './blocks.ts';
import { headerOf } from './headed.ts';
import { REGISTER_LIMITS, type Trouble } from './limits.ts';
import type { Halves } from './names.ts';
import { readPlain, type Plain } from './plain.ts';
import { tableOf, type Table } from './table.ts';

/** Past these, a text is refused unread. They leave room for titles, and for cells of several lines. */
const MOST_LINES = 5 * REGISTER_LIMITS.children;
const LONGEST_LINE = 100 * REGISTER_LIMITS.children;

export interface Entry {
  readonly halves: Halves;
  /** False for a line that was taken for a title or a header. */
  readonly isChild: boolean;
}

export interface Register extends Omit<Plain, 'children'> {
  readonly entries: readonly Entry[];
}

function childrenOf(table: Table, isList?: boolean): Plain {
  const header = headerOf(table.rows);
  if (!header) return readPlain(table, isList);
  const children = table.rows.map((row, at) => (at > header.at ? header.childIn(row) : undefined));
  return { children: children.map((child) => (child ? [child] : [])) };
}

export function readRegister(text: string, isList?: boolean): Result<Register, Trouble> {
  if (text.length > REGISTER_LIMITS.bytes) return failure('too_large');
  const lines = text.split(/[\r\n]/).filter((line) => /[^\s,;"]/.test(line));
  if (lines.length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE))
    return failure('too_many');
  const table = stacked(tableOf(text));
  const { children, ...guess } = childrenOf(table, isList);
  if (children.flat().length > REGISTER_LIMITS.children) return failure('too_many');
  const entries = table.rows.flatMap(({ cells }, at): Entry[] => {
    const found = children[at] ?? [];
    if (found.length > 0) return found.map((halves) => ({ halves, isChild: true }));
    const line = cells.filter(Boolean).join(' ');
    return /\p{L}/u.test(line) ? [{ halves: [line, ''], isChild: false }] : [];
  });
  return entries.length > 0 || !text.trim() ? success({ entries, ...guess }) : failure('no_names');
}
