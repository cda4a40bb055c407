/** Of all the marks on a page, the one drawing that was meant. */
import type { Box } from '../../maths/box.ts';
import { bestBy } from '../best.ts';
import { joined } from '../mask/bridges.ts';
import { closed, grown } from '../mask/distance.ts';
import { POCKET_MOUTH, withGapsClosed, withInsides } from '../mask/gaps.ts';
import {
  boxOf,
  enlarged,
  gridOf,
  inSource,
  longSideOfBox,
  placeOf,
  type Grid,
} from '../mask/grid.ts';
import { maskOfPieces, piecesOf, type Piece } from '../mask/pieces.ts';
import { longSideOf, type Mask, type Size } from '../pixels.ts';
import { withoutWriting } from './writing.ts';

const CELLS = { page: 200, figure: 320 };
/** Marks within twice this share of the page may belong together. */
const NEIGHBOURLY = 0.02;
/** A drawing is larger than this share of the page. */
const SMALLEST = 0.06;
/** A share of the page: how quickly a mark counts for less, away from its middle. */
const MIDDLE = 0.25;
/** Shares of the figure: a crack that is closed in any direction, and the widest gap to a loose part. */
const [CRACK, LOOSE] = [0.005, 0.045];
/** A loose part is no farther off than this share of its own size. */
const LOOSE_SHARE = 0.3;

/** The piece with most line near the middle. A page's edge, a name and the table's grain lie around it. */
function likeliest(groups: Mask, grid: Grid, page: Size): Piece | undefined {
  const { width, data } = grid.mask;
  return bestBy(piecesOf(groups), ({ places }) => {
    let score = 0;
    for (const at of places) {
      const isInner = data[at - 1] && data[at + 1] && data[at - width] && data[at + width];
      if (!data[at] || isInner) continue;
      const { x, y } = inSource(grid, placeOf(groups, at));
      const off = (x / page.width - 0.5) ** 2 + (y / page.height - 0.5) ** 2;
      score += Math.exp(-off / MIDDLE ** 2);
    }
    return score;
  });
}

function roughBoxOf(ink: Mask): Box | undefined {
  const { width, height } = ink;
  const grid = gridOf(ink, { left: 0, top: 0, right: width, bottom: height }, CELLS.page);
  const reach = NEIGHBOURLY * grid.span;
  const box = likeliest(grown(grid.mask, reach), grid, ink)?.box;
  if (!box) return undefined;
  const from = inSource(grid, { x: box.left, y: box.top });
  const to = inSource(grid, { x: box.right, y: box.bottom });
  return {
    ...{ left: Math.max(0, Math.floor(from.x)), top: Math.max(0, Math.floor(from.y)) },
    ...{ right: Math.min(width, Math.ceil(to.x)), bottom: Math.min(height, Math.ceil(to.y)) },
  };
}

export function figureAmong(ink: Mask): Mask | undefined {
  const rough = roughBoxOf(ink);
  if (!rough) return undefined;
  const grid = gridOf(ink, rough, CELLS.figure, POCKET_MOUTH);
  const { mask, span } = grid;
  const mended = closed(
    withGapsClosed(withoutWriting(mask, span), span),
    Math.max(1, CRACK * span),
  );
  const piece = likeliest(joined(mended, LOOSE * span, LOOSE_SHARE), grid, ink);
  if (!piece) return undefined;
  const solid = withInsides(maskOfPieces(mask, [piece]), longSideOfBox(piece.box));
  // A thin rim of paper keeps the pale edge of each stroke.
  const figure = enlarged(grown(solid, 1), grid, ink);
  const box = boxOf(figure);
  return box && longSideOfBox(box) > SMALLEST * longSideOf(ink) ? figure : undefined;
}
