/** Where each panel goes on which page. */
import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';

/** Beyond what any school printer leaves bare. */
export const MARGIN = 30;
const GUTTER = 9;
export const HEADER_HEIGHT = 66;
const FOOTER_HEIGHT = 10;
const ROWS_A_PAGE = 3;
/** A row grows to fill its page, up to this share of the page's width. */
const TALLEST_ROW = 0.56;

/** How much of a row a panel asks for. Two share a row unless either needs it all. */
export interface Need {
  readonly weight: number;
  readonly isWide: boolean;
}

export interface Placed<Panel> {
  readonly panel: Panel;
  readonly box: Box;
}

function rowsOf<Panel extends Need>(panels: readonly Panel[]): Panel[][] {
  if (panels.length <= 2) return panels.map((panel) => [panel]);
  const rows: Panel[][] = [];
  const run: Panel[] = [];
  const endRun = () => {
    // The odd one out has a row to itself, so it is the one with the most to show.
    const mayBeAlone = run.length % 2 ? run.filter((_, index) => index % 2 === 0) : [];
    const [alone] = mayBeAlone.sort((a, b) => b.weight - a.weight);
    while (run.length > 0) rows.push(run.splice(0, run[0] === alone ? 1 : 2));
  };
  for (const panel of panels) {
    if (panel.isWide) {
      endRun();
      rows.push([panel]);
    } else run.push(panel);
  }
  endRun();
  return rows;
}

/** One row too many is squeezed on to the last page. */
function pagesOf<Row>(rows: Row[]): Row[][] {
  const pages: Row[][] = [];
  while (rows.length > 0)
    pages.push(rows.splice(0, rows.length === ROWS_A_PAGE + 1 ? rows.length : ROWS_A_PAGE));
  return pages;
}

/** The first page leaves room for the title. */
export function layOutPages<Panel extends Need>(
  panels: readonly Panel[],
  paper: Point,
  direction: 'ltr' | 'rtl',
): Placed<Panel>[][] {
  const width = paper.x - 2 * MARGIN;
  return pagesOf(rowsOf(panels)).map((rows, page) => {
    const start = MARGIN + (page === 0 ? HEADER_HEIGHT : 0);
    const room = paper.y - MARGIN - FOOTER_HEIGHT - start + GUTTER;
    const tallest = rows.length === 1 ? width : width * TALLEST_ROW;
    const height = Math.min(room / rows.length - GUTTER, tallest);
    return rows.flatMap((row, index) => {
      const top = start + index * (height + GUTTER);
      const total = row.reduce((sum, { weight }) => sum + weight, 0);
      let along = MARGIN;
      return row.map((panel) => {
        const wide = ((width - GUTTER * (row.length - 1)) * panel.weight) / total;
        const left = direction === 'ltr' ? along : paper.x - along - wide;
        along += wide + GUTTER;
        return { panel, box: { left, top, right: left + wide, bottom: top + height } };
      });
    });
  });
}
