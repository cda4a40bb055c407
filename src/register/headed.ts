/** A register whose header row says which columns hold the names. */
import { isLabel, roleOf, type Role } from './labels.ts';
import { halves, halvesIn, type Halves } from './names.ts';
import { nameIn, type Row } from './table.ts';

/** More lines than this are no title. */
const MOST_ROWS_ABOVE = 12;

export interface Header {
  readonly at: number;
  /** Undefined for a row that holds no child. */
  readonly childIn: (row: Row) => Halves | undefined;
}

function reader(header: readonly string[]): Header['childIn'] {
  const roles = header.map(roleOf);
  const all = (role: Role) => roles.flatMap((each, column) => (each === role ? column : []));
  const [given] = all('given');
  const [whole] = [...all('name'), ...all('pupil')];
  // "Name" is the surname beside "Vorname", and "Nombre" the first name beside "Apellidos".
  const first = given ?? whole;
  const last =
    given !== undefined && all('family').length === 0 ? all('name').slice(0, 1) : all('family');
  return ({ cells }) => {
    const isRepeated = cells.every((cell, column) => cell === header[column]);
    const lead = first === undefined ? '' : nameIn(cells[first] ?? '');
    const family = last
      .map((column) => nameIn(cells[column] ?? ''))
      .filter(Boolean)
      .join(' ');
    const filled = cells.filter((cell) => /\p{L}/u.test(cell));
    const isFooter = filled.length === 1 && filled.every(isLabel);
    if (isRepeated || isFooter || !(lead || family)) return undefined;
    // One of the two columns may hold the whole name.
    const holds = (name: string, half: string) =>
      name !== half && name.split(/[ ,]+/).includes(half);
    if (!family || (given === undefined && holds(lead, family))) return halvesIn(lead);
    const isWhole = !lead || (all('family').length === 0 && holds(family, lead));
    return isWhole ? halvesIn(family) : halves(lead, family);
  };
}

/** Only a table of several columns has one. Over a single column it is a title like any other. */
export function headerOf(rows: readonly Row[]): Header | undefined {
  const scores = rows.slice(0, MOST_ROWS_ABOVE + 1).map(({ cells }, at) => {
    const roles = cells.map(roleOf);
    const namesChild = cells.some(
      (cell, column) =>
        (roles[column] ?? 'other') !== 'other' && isLabel(cell) && !/[:：]|\p{Nd}{2}/u.test(cell),
    );
    const isTable =
      cells.filter(Boolean).length > 1 && (at < rows.length - 1 || roles.every(Boolean));
    return namesChild && isTable ? roles.filter(Boolean).length : 0;
  });
  const at = scores.indexOf(Math.max(1, ...scores));
  const header = rows[at];
  return header && { at, childIn: reader(header.cells) };
}
