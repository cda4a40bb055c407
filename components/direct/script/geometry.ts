/** Where the script's rows stand, and which part of it is in sight. */
import type { Layout, Placed } from '../../../src/editor/direct/script/layout.ts';
import type { Row } from '../../../src/scene/script/rows.ts';
import type { Id } from '../../../src/scene/types.ts';

/** px. */
export const SIZES = { lane: 54, head: 72, ruler: 22, spare: 56 } as const;

export interface Band {
  readonly row: Row;
  readonly top: number;
  readonly height: number;
}

export function bandsOf(rows: readonly Row[], { lanes }: Layout): Map<Id, Band> {
  let bottom = 0;
  return new Map(
    rows.map((row) => {
      const [top, height] = [bottom, (lanes.get(row.id) ?? 1) * SIZES.lane];
      bottom += height;
      return [row.id, { row, top, height }];
    }),
  );
}

export const topOf = (bands: ReadonlyMap<Id, Band>, { entry, lane }: Placed): number =>
  (bands.get(entry.row.id)?.top ?? 0) + lane * SIZES.lane;

/** 1 where the line runs to the right. */
export const readingSign = (): number => (document.dir === 'rtl' ? -1 : 1);

/** Of the board, in px along the line and down the rows. */
export interface Sight {
  readonly from: number;
  readonly to: number;
  readonly top: number;
  readonly bottom: number;
}

export function sightOf(board: HTMLElement): Sight {
  const [from, top] = [Math.abs(board.scrollLeft), board.scrollTop];
  const [length, height] = [board.clientWidth - SIZES.head, board.clientHeight - SIZES.ruler];
  return { from, to: from + length, top, bottom: top + height };
}

const PAGE = 500;

/** Only what is in or near sight is drawn. It changes a page at a time, so that scrolling seldom redraws. */
export const pagesAround = ({ from, to, top, bottom }: Sight): Sight => ({
  from: (Math.floor(from / PAGE) - 1) * PAGE,
  to: (Math.ceil(to / PAGE) + 1) * PAGE,
  top: (Math.floor(top / PAGE) - 0.5) * PAGE,
  bottom: (Math.ceil(bottom / PAGE) + 0.5) * PAGE,
});
