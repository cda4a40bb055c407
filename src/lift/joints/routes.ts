/** Ways through a figure. */
import { distance, distanceToSegment, type Point } from '../../maths/point.ts';
import { bestBy } from '../best.ts';
import { stepsAround } from '../mask/grid.ts';
import type { Silhouette } from './silhouette.ts';

export interface Routes {
  readonly costs: Float32Array;
  /** From the nearest start to this place. */
  readonly to: (place: Point) => Point[];
}

/** The cheapest way to every place. Those that got cheaper pass it on, until none does. */
function routesOf(
  figure: Silhouette,
  starts: readonly number[],
  tollAt: (at: number) => number,
): Routes {
  const { data } = figure.mask;
  const costs = new Float32Array(data.length).fill(Infinity);
  const before = new Int32Array(data.length).fill(-1);
  const isWaiting = new Uint8Array(data.length);
  const steps = stepsAround(figure.mask);
  const queue = [...starts];
  for (const at of starts) costs[at] = 0;
  for (const at of queue) {
    isWaiting[at] = 0;
    const toll = tollAt(at);
    for (let turn = 0; turn < 8; turn++) {
      const next = at + steps[turn]!;
      const cost = Math.fround(costs[at]! + toll * (turn % 2 ? Math.SQRT2 : 1));
      if (!data[next] || cost >= costs[next]!) continue;
      costs[next] = cost;
      before[next] = at;
      if (!isWaiting[next]) queue.push(next);
      isWaiting[next] = 1;
    }
  }
  const to = (place: Point) => {
    const way: Point[] = [];
    for (let at = figure.indexOf(place); at >= 0; at = before[at] ?? -1)
      way.push(figure.placeOf(at));
    return way.reverse();
  };
  return { costs, to };
}

export const shortestRoutes = (figure: Silhouette, starts: readonly number[]): Routes =>
  routesOf(figure, starts, () => 1);

/** These keep to the middle of the trunk and of each limb, as bones do. */
export const middleRoutes = (figure: Silhouette, starts: readonly Point[]): Routes =>
  routesOf(figure, starts.map(figure.indexOf), (at) => 1 / Math.max(1, figure.depthAt(at)) ** 2);

/** A limb that strays from the straight by this share of its length was drawn bent. */
const BENT = 0.1;

/** A limb's elbow or knee: its corner if it has one, and otherwise its middle. */
export function bendOf(limb: readonly Point[]): Point {
  const [start, end] = [limb[0]!, limb.at(-1)!];
  const lean = (place: Point) => Math.abs(distance(place, start) - distance(place, end));
  const stray = (place: Point) => distanceToSegment(place, start, end);
  const span = distance(start, end);
  const corner = bestBy(
    limb.filter((place) => lean(place) < 0.25 * span),
    stray,
  );
  if (corner && stray(corner) > BENT * span) return corner;
  return bestBy(limb, (place) => -lean(place)) ?? start;
}
