/** Sizes here are shares of the figure's height. */
import { clamp } from '../../maths/number.ts';
import type { PlanName } from '../../scene/skeleton/plans.ts';
import { inSource } from '../mask/grid.ts';
import type { Mask } from '../pixels.ts';
import { fourLegged } from './four-legs.ts';
import { legsOf, type Leg } from './legs.ts';
import type { Places } from './places.ts';
import { Silhouette } from './silhouette.ts';
import { twoLegged } from './two-legs.ts';

export interface Guess {
  readonly plan: PlanName;
  /** In the mask's pixels. An animal may face left. */
  readonly joints: Places;
}

/** Legs this far apart carry a level spine. Nearer ones do too, if the head is off to one side. */
const STANCE = { wide: 0.55, narrow: 0.2 };
/** Three or more lobes that are shorter than this are a ghost's hem. */
const HEM = 0.16;
/** Legs that were drawn together are no wider than this. */
const TOGETHER = 0.22;

/** Where the bulk of its top third is. */
function topOf(figure: Silhouette): number {
  const { width } = figure.mask;
  const end = (figure.box.top + figure.height / 3 + 1) * width;
  let [sum, weight] = [0, 0];
  for (const at of figure.places.filter((each) => each < end)) {
    sum += (at % width) * figure.depthAt(at);
    weight += figure.depthAt(at);
  }
  return sum / weight;
}

function planOf(figure: Silhouette, legs: readonly Leg[]): PlanName {
  const { height, box } = figure;
  const [first, last] = [legs[0], legs.at(-1)];
  if (!first || !last || first === last) {
    const shins = figure.best(
      ({ y }, depth) => depth - 3 * Math.abs(box.bottom - 0.15 * height - y),
    );
    const isNarrow = figure.rowAt(shins).width < TOGETHER * height;
    return isNarrow && twoLegged(figure, []).armCount === 2 ? 'two_legs' : 'no_legs';
  }
  const stance = last.top.x - first.top.x;
  const aside = Math.abs(topOf(figure) - (first.top.x + last.top.x) / 2) / stance;
  const isMany = legs.length > 2;
  if (stance > STANCE.narrow * height && aside > (isMany ? 0.25 : 0.45)) return 'four_legs';
  if (stance > STANCE.wide * height && figure.width > (isMany ? 1.15 : 1.3) * height)
    return 'four_legs';
  const isHem = isMany && legs.every(({ length }) => length < HEM * height);
  return isHem || legs.length > 4 ? 'no_legs' : 'two_legs';
}

function legless(figure: Silhouette): Places {
  const { box, height } = figure;
  const middle = figure.best((_, depth) => depth);
  const at = (up: number) =>
    figure.best(
      ({ x, y }, depth) =>
        depth - 4 * Math.abs(box.bottom - up * height - y) - Math.abs(x - middle.x) / 2,
    );
  return { hip: at(0.23), neck: at(0.5), head: at(0.75) };
}

/** The two that reach lowest, from left to right. */
function lowestPair(legs: readonly Leg[]): Leg[] {
  const lowest = legs.toSorted((a, b) => b.toe.y - a.toe.y).slice(0, 2);
  return legs.length < 2 ? [] : legs.filter((leg) => lowest.includes(leg));
}

const JOINTS: Record<PlanName, (figure: Silhouette, legs: readonly Leg[]) => Places> = {
  two_legs: (figure, legs) => twoLegged(figure, lowestPair(legs)).joints,
  four_legs: fourLegged,
  no_legs: legless,
};

/** The body plan of a figure, unless one is `chosen`, and its joints. A blank mask has none. */
export function guessJoints(mask: Mask, chosen?: PlanName): Guess | undefined {
  const figure = Silhouette.of(mask);
  if (!figure) return undefined;
  const legs = legsOf(figure);
  const plan = chosen ?? planOf(figure, legs);
  const joints = Object.entries(JOINTS[plan](figure, legs)).map(([name, place]) => {
    const { x, y } = inSource(figure.grid, place);
    return [
      name,
      { x: Math.round(clamp(x, 0, mask.width)), y: Math.round(clamp(y, 0, mask.height)) },
    ] as const;
  });
  return { plan, joints: Object.fromEntries(joints) };
}
