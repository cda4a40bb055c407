import { stepsAround } from '../mask/grid.ts';
import type { Silhouette } from './silhouette.ts';

export interface Peak {
  readonly at: number;
  /** The highest pass from which a higher peak is reached, and that peak. The highest of all has neither. */
  readonly pass?: number;
  readonly higher?: number;
  /** How far it stands above its pass. */
  readonly prominence: number;
}

/** Each place is packed under its height, since plain numbers sort far quicker. */
function highestFirst(places: Int32Array, heights: Float32Array): Int32Array {
  const keys = new Float64Array(places.length);
  places.forEach(
    (at, index) => (keys[index] = Math.round(16 * heights[at]!) * heights.length + at),
  );
  keys.sort().reverse();
  return places.map((_, index) => keys[index]! % heights.length);
}

/**
 * The summits of a landscape over the figure, found by letting a flood sink. Where height is how
 * low a place is they are feet, where it is thickness a head or a belly, and where remoteness, hands.
 */
export function peaksOf(
  figure: Silhouette,
  heightOf: (at: number) => number,
  least: number,
): Peak[] {
  const heights = new Float32Array(figure.mask.data.length);
  for (const at of figure.places) heights[at] = heightOf(at);
  const order = highestFirst(figure.places, heights);
  const summits = new Int32Array(heights.length).fill(-1);
  const summitOf = (start: number) => {
    let at = start;
    while (summits[at] !== at) at = summits[at] = summits[summits[at]!]!;
    return at;
  };
  const steps = stepsAround(figure.mask);
  const peaks: Peak[] = [];
  for (const pass of order) {
    summits[pass] = pass;
    for (let side = 0; side < 8; side++) {
      const beside = pass + steps[side]!;
      if (summits[beside] === -1) continue;
      const own = summitOf(pass);
      const other = summitOf(beside);
      if (own === other) continue;
      const higher = own !== pass && heights[own]! > heights[other]! ? own : other;
      const at = own + other - higher;
      summits[at] = higher;
      const prominence = heights[at]! - heights[pass]!;
      if (prominence >= least) peaks.push({ at, pass, higher, prominence });
    }
  }
  const at = summitOf(order[0]!);
  return [{ at, prominence: heights[at]! - heights[order.at(-1)!]! }, ...peaks];
}
