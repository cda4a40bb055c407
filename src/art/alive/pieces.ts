/**
 * The mesh as drawings. Each triangle and each rigid part is cut out once, and from then on only
 * placed, as any drawing is. So it needs no mesh of a renderer, and looks the same in all of them.
 */
import { boxAround, grow, type Box } from '../../maths/box.ts';
import { remembered } from '../../maths/memory.ts';
import { add, cross, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { bounds, densityOf, type Drawing, type Pen } from '../drawing.ts';
import { polygon, within } from '../shapes.ts';
import { squareTo, type Triangle } from './affine.ts';
import type { Cells } from './grid.ts';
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

/** Along the cells' outer edges alone, for a soft line would show wherever two shapes met. */
export function cellsCutting({ width }: Cells, cells: readonly number[]): Cutting {
  const owned = new Set(cells);
  // A corner has the number of the cell below it and to its right, in a grid one wider.
  const across = width + 1;
  const edges = new Map<number, number[]>();
  const join = (from: number, to: number) => remembered(edges, from, () => []).push(to);
  for (const cell of cells) {
    const corner = cell + Math.floor(cell / width);
    if (!owned.has(cell - width)) join(corner, corner + 1);
    if (!owned.has(cell + 1)) join(corner + 1, corner + across + 1);
    if (!owned.has(cell + width)) join(corner + across + 1, corner + across);
    if (!owned.has(cell - 1)) join(corner + across, corner);
  }
  const placeOf = (corner: number) => ({ x: corner % across, y: Math.floor(corner / across) });
  const path = new Path2D();
  for (const start of edges.keys()) {
    const loop: Point[] = [];
    for (let at = edges.get(start)?.pop(); at !== undefined; at = edges.get(at)?.pop())
      loop.push(placeOf(at));
    if (loop.length > 0) path.addPath(polygon(loop));
  }
  const box = boxAround(cells.length > 0 ? [...edges.keys()].map(placeOf) : [ORIGIN]);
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
