/**
 * The mesh as drawings. Each triangle and each rigid part is cut out once, and from then on only
 * placed, as any drawing is. So it needs no mesh of a renderer, and looks the same in all of them.
 */
import { boxAround, cornersOf, grow, type Box } from '../../maths/box.ts';
import { add, cross, subtract, times, type Point } from '../../maths/point.ts';
import { bounds, densityOf, type Drawing, type Pen } from '../drawing.ts';
import { polygon, within } from '../shapes.ts';
import { squareTo, type Triangle } from './affine.ts';
import { middleOf, type Cells } from './grid.ts';
import { towards } from './limbs.ts';

/** Cells kept round a piece, which is the most that it may overlap its neighbours. */
const RIM = 2;
/** Device pixels of overlap, without which the background would show through two soft edges. */
const OVERLAP_PX = 1.2;
const SHEET_WIDTH = 320;

export interface Cutting {
  readonly box: Box;
  readonly outline: (overlap: number) => Path2D;
}

export function triangleCutting([a, b, c]: Triangle): Cutting {
  const outward = -Math.sign(cross(subtract(b, a), subtract(c, a)));
  // Each corner is squared off, for a sharp one would otherwise grow a long spike.
  const edge = (from: Point, to: Point, overlap: number) => {
    const along = times(towards(from, to), overlap);
    const aside = times(squareTo(along), outward);
    return [add(subtract(from, along), aside), add(add(to, along), aside)];
  };
  return {
    box: grow(boxAround([a, b, c]), RIM),
    outline: (by) => polygon([...edge(a, b, by), ...edge(b, c, by), ...edge(c, a, by)]),
  };
}

/** `cells` are in order. */
export function cellsCutting(grid: Cells, cells: readonly number[]): Cutting {
  const runs: Box[] = [];
  let first = 0;
  cells.forEach((cell, index) => {
    if (cells[index + 1] === cell + 1 && (cell + 1) % grid.width > 0) return;
    const { x, y } = middleOf(grid, cell);
    runs.push(bounds(x - 0.5 - (index - first), y - 0.5, x + 0.5, y + 0.5));
    first = index + 1;
  });
  const path = new Path2D();
  for (const { left, top, right } of runs) path.rect(left, top, right - left, 1);
  const box = runs.length > 0 ? boxAround(runs.flatMap(cornersOf)) : bounds(0, 0, 0, 0);
  return { box: grow(box, RIM), outline: () => path };
}

/**
 * A drawing for each cutting, all on one sheet, so that a figure costs a renderer one texture.
 * `paintWhole` paints the uncut picture, which has `finest` pixels in each cell.
 */
export function piecesOf(
  key: string,
  cuttings: readonly Cutting[],
  paintWhole: (pen: Pen) => void,
  finest: number,
): Map<Cutting, Drawing> {
  const paint = ({ outline }: Cutting, pen: Pen) =>
    within(pen, outline(Math.min(RIM / Math.SQRT2, OVERLAP_PX / densityOf(pen))), () =>
      paintWhole(pen),
    );
  const heightOf = ({ box }: Cutting) => box.bottom - box.top;
  let [x, y, bottom] = [0, 0, 0];
  const places = [...cuttings]
    .sort((a, b) => heightOf(b) - heightOf(a))
    .map((cutting) => {
      const width = cutting.box.right - cutting.box.left;
      if (x + width > SHEET_WIDTH) [x, y] = [0, bottom];
      const at = { x, y };
      x += width;
      bottom = Math.max(bottom, y + heightOf(cutting));
      return { cutting, at };
    });
  const sheet: Drawing = {
    key,
    box: bounds(0, 0, SHEET_WIDTH, bottom),
    paint(pen) {
      for (const { cutting, at } of places) {
        pen.save();
        pen.translate(at.x - cutting.box.left, at.y - cutting.box.top);
        paint(cutting, pen);
        pen.restore();
      }
    },
  };
  return new Map(
    places.map(({ cutting, at }, index) => [
      cutting,
      {
        key: `${key} ${index}`,
        box: cutting.box,
        paint: (pen) => paint(cutting, pen),
        on: { sheet, at, finest },
      },
    ]),
  );
}
