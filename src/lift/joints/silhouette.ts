/** A figure's shape on a coarse grid, in one piece, and the measures that every body plan asks for. */
import type { Box } from '../../maths/box.ts';
import { distance, type Point } from '../../maths/point.ts';
import { bestBy } from '../best.ts';
import { joined } from '../mask/bridges.ts';
import { depthsOf } from '../mask/distance.ts';
import { boxOf, gridOf, indexOf, placeOf, type Grid } from '../mask/grid.ts';
import { filled, maskOfPieces, piecesOf } from '../mask/pieces.ts';
import type { Mask } from '../pixels.ts';

const CELLS = 200;
/** A share of the drawing: a stroke farther off than this is no part of the figure. */
const LOOSE = 0.1;

export class Silhouette {
  readonly height: number;
  readonly width: number;
  private readonly depths: Float32Array;

  private constructor(
    readonly grid: Grid,
    readonly mask: Mask,
    readonly places: Int32Array,
    readonly box: Box,
  ) {
    this.height = box.bottom - box.top;
    this.width = box.right - box.left;
    this.depths = depthsOf(mask).data;
  }

  static of(source: Mask): Silhouette | undefined {
    const box = boxOf(source);
    if (!box) return undefined;
    const grid = gridOf(source, box, CELLS);
    const whole = filled(joined(grid.mask, LOOSE * grid.span));
    const piece = bestBy(piecesOf(whole), (each) => each.places.length);
    return piece && new Silhouette(grid, maskOfPieces(whole, [piece]), piece.places, piece.box);
  }

  readonly placeOf = (at: number): Point => placeOf(this.mask, at);
  readonly indexOf = (place: Point): number => indexOf(this.mask, place);

  /** The radius of the largest disc that fits there. */
  depthAt(place: Point | number): number {
    return this.depths[typeof place === 'number' ? place : this.indexOf(place)] ?? 0;
  }

  /** The place of the figure that scores highest. */
  best(scoreOf: (place: Point, depth: number) => number): Point {
    const at = bestBy(this.places, (each) => scoreOf(this.placeOf(each), this.depthAt(each)));
    return this.placeOf(at ?? this.places[0]!);
  }

  nearest(goal: Point): Point {
    return this.depthAt(goal) > 0 ? goal : this.best((place) => -distance(place, goal));
  }

  /** The last place of the figure that a straight walk from here meets. */
  edgeFrom(start: Point, x: number, y: number): Point {
    let place = start;
    while (this.depthAt({ x: place.x + x, y: place.y + y }) > 0)
      place = { x: place.x + x, y: place.y + y };
    return place;
  }

  /** The unbroken row that a place lies in. */
  rowAt(place: Point): { middle: Point; width: number } {
    const [left, right] = [this.edgeFrom(place, -1, 0).x, this.edgeFrom(place, 1, 0).x];
    return { middle: { x: (left + right) / 2, y: place.y }, width: right - left + 1 };
  }
}
