/** Where water goes from one cell of a section, and the boxes that fill that. */
import type { Box } from '../../maths/box.ts';
import { blocksIn, type Block } from '../geometry/cut.ts';
import { neighboursOf, type Cell, type Section } from './section.ts';

/** px by which poured water stays below the brim, so that a bank shows. */
export const FREEBOARD = 16;

export const fullLevelOf = ({ brim }: Cell): number => Math.round(brim + FREEBOARD);

/** The cells that are under water when it stands at `level` in one of them. */
export function floodFrom(section: Section, start: Cell, level: number): Set<Cell> {
  const wet = new Set(start.bottom > level ? [start] : []);
  for (const cell of wet)
    for (const next of neighboursOf(section, cell)) if (next.bottom > level) wet.add(next);
  return wet;
}

/** Wet cells of one column with only land between them, and how far a box over them could go down. */
function bandsIn(column: readonly Cell[], wet: ReadonlySet<Cell>, level: number) {
  const bands: { box: Box; limit: number }[] = [];
  let top = level;
  for (const cell of column) {
    const last = bands.at(-1);
    if (!wet.has(cell)) {
      if (last) last.limit = Math.min(last.limit, cell.top);
      top = Math.max(top, cell.bottom);
    } else if (last?.box.top === top) last.box = { ...last.box, bottom: cell.bottom };
    else {
      const { left, right, bottom } = cell;
      bands.push({ box: { left, right, top, bottom }, limit: Infinity });
    }
  }
  return bands;
}

/** As few as will do, and for most hollows one: they may take in land, but never dry air. */
export function blocksOver(section: Section, wet: ReadonlySet<Cell>, level: number): Block[] {
  const columns = [...new Set([...wet].map(({ column }) => column))].sort((a, b) => a - b);
  const made: ReturnType<typeof bandsIn> = [];
  let open: typeof made = [];
  for (const column of columns)
    open = bandsIn(section[column] ?? [], wet, level).map((band) => {
      const before = open.find(({ box }) => box.top === band.box.top);
      const bottom = Math.max(band.box.bottom, before?.box.bottom ?? -Infinity);
      const limit = Math.min(band.limit, before?.limit ?? Infinity);
      if (before && bottom <= limit)
        return Object.assign(before, {
          box: { ...before.box, right: band.box.right, bottom },
          limit,
        });
      made.push(band);
      return band;
    });
  return made.flatMap(({ box }) => blocksIn(box, { shape: 'ground', material: 'water' }));
}
