/** A leg is a narrow part that hangs down to near the ground. Sizes here are shares of the figure's height. */
import { between, distance, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { bestBy } from '../best.ts';
import { stepsAround } from '../mask/grid.ts';
import { peaksOf } from './peaks.ts';
import { bendOf, middleRoutes } from './routes.ts';
import type { Silhouette } from './silhouette.ts';

export interface Leg {
  /** The middle of it, where it parts from its neighbour. */
  readonly top: Point;
  readonly toe: Point;
  readonly length: number;
  readonly width: number;
  readonly places: ReadonlySet<number>;
}

const SHORTEST = 0.05;
const [HIGHEST_FOOT, HIGHEST_KICK] = [0.3, 0.4];
/** The steepest that a belly slopes. */
const SLOPE = 0.15;
/** Beside the longest leg, what is shorter than this share of it is a toe or a hem. */
const TOE = 0.25;
/** A leg is at least this many times as long as it is wide. */
const SLENDER = 0.55;

/** What hangs together with the toe below a level. */
function legBelow(figure: Silhouette, at: number, level: number): Leg {
  const { width, data } = figure.mask;
  const steps = stepsAround(figure.mask);
  const places = new Set([at]);
  for (const each of places)
    for (const step of steps)
      if (data[each + step] && each + step >= (level + 1) * width) places.add(each + step);
  const toe = figure.placeOf(at);
  const length = toe.y - level;
  const all = [...places].map(figure.placeOf);
  const rowAt = (share: number) => {
    const row = all.filter(({ y }) => y === Math.ceil(level + share * length)).map(({ x }) => x);
    return { left: Math.min(...row), right: Math.max(...row) };
  };
  // The belly may hang down beside the leg's top, so it is measured lower, and its slant carried up.
  const [upper, lower] = [rowAt(0.3), rowAt(0.5)];
  const [upperX, lowerX] = [(upper.left + upper.right) / 2, (lower.left + lower.right) / 2];
  const top = figure.nearest({ x: upperX + 1.5 * (upperX - lowerX), y: level });
  return { top, toe, length, width: lower.right - lower.left + 1, places };
}

/** From left to right. */
export function legsOf(figure: Silhouette): Leg[] {
  const { height, box } = figure;
  const levelOf = (at: number) => Math.floor(at / figure.mask.width);
  const lobes = peaksOf(figure, levelOf, Math.max(2, SHORTEST * height));
  const below = (share: number) =>
    lobes.filter(({ at }) => levelOf(at) > box.bottom - share * height);
  const isKicking = below(HIGHEST_FOOT).length === 1 && below(HIGHEST_KICK).length === 2;
  const low = below(isKicking ? HIGHEST_KICK : HIGHEST_FOOT);
  const longest = Math.max(...low.slice(1).map(({ prominence }) => prominence));
  const long = low.filter(({ prominence }) => prominence >= TOE * longest);
  if (long.length < 2) return [];
  const found = long.map(({ at }) => {
    const passes = long.filter((lobe) => lobe.at === at || lobe.higher === at);
    return legBelow(figure, at, Math.max(box.top, ...passes.map(({ pass }) => levelOf(pass ?? 0))));
  });
  // Two legs that touch part only near their feet, so a stubby lobe counts if it is no belly.
  const widths = found.flatMap(({ length, width }) => (length >= SLENDER * width ? [width] : []));
  const widest = (widths.length > 2 ? 2 : 0) * Math.max(0, ...widths);
  const legs = found.filter(({ length, width }) => length >= SLENDER * width || width < widest);
  // Arms can hang as low as legs, but they part from the body higher up.
  const crotch = bestBy(legs, ({ top }) => top.y)?.top;
  const riseOf = ({ x, y }: Point) => (crotch ? crotch.y - y - SLOPE * Math.abs(crotch.x - x) : 0);
  return legs
    .filter(({ top, length }) => riseOf(top) < Math.max(0.1 * height, 0.35 * length))
    .sort((a, b) => a.top.x - b.top.x);
}

/** The joints of a leg that hangs from this socket. The foot is under the ankle, however long the shoe. */
export function legJoints(
  figure: Silhouette,
  leg: Leg,
  socket: Point,
): { knee: Point; foot: Point } {
  const way = middleRoutes(figure, [leg.top]).to(leg.toe);
  const reachesSole = (place: Point) =>
    leg.toe.y - place.y <=
    Math.min(1.2 * figure.depthAt(place) + 0.02 * figure.height, leg.length / 3);
  const shin = way.slice(0, way.findIndex(reachesSole) + 1);
  const ankle = shin.at(-1) ?? leg.toe;
  const foot = between(ankle, figure.edgeFrom(ankle, 0, 1), 0.6);
  const steps = Math.ceil(distance(socket, leg.top));
  const thigh = upTo(steps).map((step) => between(socket, leg.top, step / steps));
  return { knee: bendOf([...thigh, ...shin, foot]), foot };
}

/** Two legs in place of one, for legs that were drawn together. */
export const halvesOf = ({ knee, foot }: { knee: Point; foot: Point }, width: number) =>
  [-width / 4, width / 4].map((aside) => ({
    knee: { x: knee.x + aside, y: knee.y },
    foot: { x: foot.x + aside, y: foot.y },
  }));
