/** A drawing's shape on a coarse grid, where distances are measured inside its outline. Points are in cells. */
import FlatQueue from 'flatqueue';
import { clamp } from '../../maths/number.ts';
import { add, distance, times, type Point } from '../../maths/point.ts';

export interface Cells {
  readonly width: number;
  readonly height: number;
}

export interface Grid extends Cells {
  /** How far each cell is from the outline: 1 at the edge, and 0 outside. */
  readonly depths: Float64Array;
}

export interface Seed {
  readonly cell: number;
  readonly cost: number;
  readonly label: number;
}

export const cellAt = ({ width, height }: Cells, { x, y }: Point): number =>
  clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1);

export const middleOf = ({ width }: Cells, cell: number): Point => ({
  x: (cell % width) + 0.5,
  y: Math.floor(cell / width) + 0.5,
});

export const depthAt = (grid: Grid, at: Point): number => grid.depths[cellAt(grid, at)] ?? 0;

/** The cheapest way to each cell from any seed, until `goal` is reached. A cell that none reaches has the label -1. */
export function spread(
  { width, height }: Cells,
  seeds: readonly Seed[],
  toll: (cell: number) => number,
  goal?: number,
) {
  const costs = new Float64Array(width * height).fill(Infinity);
  const labels = new Int8Array(costs.length).fill(-1);
  const cameFrom = new Int32Array(costs.length).fill(-1);
  const isDone = new Uint8Array(costs.length);
  const queue = new FlatQueue<number>();
  const reach = (cell: number, cost: number, label: number, from: number) => {
    if (cost >= (costs[cell] ?? 0)) return;
    costs[cell] = cost;
    labels[cell] = label;
    cameFrom[cell] = from;
    queue.push(cell, cost);
  };
  for (const { cell, cost, label } of seeds) reach(cell, cost, label, -1);
  for (let cell = queue.pop(); cell !== undefined && cell !== goal; cell = queue.pop()) {
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    const x = cell % width;
    const y = (cell - x) / width;
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        const next = row * width + column;
        if (isDone[next]) continue;
        const step = row === y || column === x ? 1 : Math.SQRT2;
        reach(next, (costs[cell] ?? 0) + step * toll(next), labels[cell] ?? -1, cell);
      }
    }
  }
  return { costs, labels, cameFrom };
}

/** `inside` must leave the grid's rim clear. */
export function gridOf({ width, height }: Cells, inside: Uint8Array): Grid {
  const seeds: Seed[] = [];
  inside.forEach((isIn, cell) => {
    const isBesideOutside = [-1, 1, -width, width].some((step) => !inside[cell + step]);
    if (isIn && isBesideOutside) seeds.push({ cell, cost: 1, label: 0 });
  });
  const { costs } = spread({ width, height }, seeds, (cell) => (inside[cell] ? 1 : Infinity));
  return { width, height, depths: costs.map((cost) => (cost === Infinity ? 0 : cost)) };
}

/** Dear enough that only a gap between two strokes is worth crossing. */
const TOLL_OF_AIR = 30;

/** Along the middle of the shape. */
export function wayBetween(grid: Grid, from: Point, to: Point): Point[] {
  const toll = (cell: number) => (grid.depths[cell] ? 1 + 4 / grid.depths[cell] : TOLL_OF_AIR);
  const goal = cellAt(grid, from);
  const { cameFrom } = spread(grid, [{ cell: cellAt(grid, to), cost: 0, label: 0 }], toll, goal);
  const way: Point[] = [];
  for (let cell = goal; cell >= 0; cell = cameFrom[cell] ?? -1) way.push(middleOf(grid, cell));
  return way;
}

/** Cells by which a dot may move towards the middle of what it is on. */
const SLIDE = 4;

/** A dot that a finger left beside a line, or at a limb's edge, means its middle. */
export function settled(grid: Grid, dot: Point): Point {
  const cellsWithin = (reach: number) => {
    const near: Point[] = [];
    for (let y = dot.y - reach; y <= dot.y + reach; y++) {
      for (let x = dot.x - reach; x <= dot.x + reach; x++) {
        const cell = cellAt(grid, { x, y });
        if (grid.depths[cell]) near.push(middleOf(grid, cell));
      }
    }
    return near;
  };
  const worth = (at: Point) => depthAt(grid, at) - 0.7 * distance(at, dot);
  for (let reach = SLIDE; reach < grid.width + grid.height; reach += Math.max(SLIDE, reach >> 2)) {
    const near = cellsWithin(reach);
    if (near.length > 0) return near.reduce((best, at) => (worth(at) > worth(best) ? at : best));
  }
  return dot;
}

export type Chord = readonly [from: number, to: number];

const STEP = 0.5;

/** The stretch of the shape that a line through `at` crosses there, or within `reach`, as distances along `way`. */
export function chordAt(grid: Grid, at: Point, way: Point, reach = 0): Chord | undefined {
  const isIn = (along: number) => depthAt(grid, add(at, times(way, along))) > 0;
  for (let aside = 0; aside <= reach; aside += STEP) {
    const start = [aside, -aside].find(isIn);
    if (start === undefined) continue;
    let [from, to] = [start, start];
    while (isIn(from)) from -= STEP;
    while (isIn(to)) to += STEP;
    return [from, to];
  }
  return undefined;
}

export function widthAt(grid: Grid, at: Point, way: Point): number {
  const [from, to] = chordAt(grid, at, way) ?? [0, 0];
  return to - from;
}
