/** An arm is a narrow part that sticks out of the trunk. Sizes here are shares of the figure's height. */
import { between, distance, type Point } from '../../maths/point.ts';
import { bestBy } from '../best.ts';
import type { Leg } from './legs.ts';
import { peaksOf } from './peaks.ts';
import { bendOf, middleRoutes, shortestRoutes } from './routes.ts';
import type { Silhouette } from './silhouette.ts';

export interface Arm {
  readonly shoulder: Point;
  readonly elbow: Point;
  readonly hand: Point;
}

const SHORTEST = 0.06;
/** An arm is at least this many times as long as half its width. A skirt's corner is not. */
const SLENDER = 2.4;
/** Hair, ears and plaits grow from the head, so what does counts for this much of its length. */
const FROM_HEAD = 0.3;

/** The discs that fit along the spine. */
function trunkOf(figure: Silhouette, spine: readonly Point[]): Set<number> {
  const discs = spine
    .filter((_, step) => step % 3 === 0 || step === spine.length - 1)
    .map((centre) => ({ centre, radius: figure.depthAt(centre) }));
  const isIn = (place: Point) =>
    discs.some(({ centre, radius }) => distance(place, centre) <= radius);
  return new Set(figure.places.filter((at) => isIn(figure.placeOf(at))));
}

/** Those on the picture's left and right, where it has them. The spine runs from the hip to the head. */
export function armsOf(
  figure: Silhouette,
  spine: readonly Point[],
  legs: readonly Leg[],
): [Arm | undefined, Arm | undefined] {
  const [hip, head] = [spine[0]!, spine.at(-1)!];
  const headRadius = figure.depthAt(head);
  const isAllHead = distance(hip, head) < 1.5 * headRadius;
  const trunk = trunkOf(figure, spine);
  const { costs } = shortestRoutes(figure, [...trunk]);
  const routes = middleRoutes(figure, spine);

  const found = peaksOf(figure, (at) => costs[at]!, SHORTEST * figure.height).flatMap(({ at }) => {
    const way = routes.to(figure.placeOf(at));
    const limb = way.slice(way.findLastIndex((place) => trunk.has(figure.indexOf(place))));
    const [shoulder, tip, length] = [limb[0]!, limb.at(-1)!, costs[at]!];
    const isLeg = legs.some(({ places }) => places.has(at)) || shoulder.y > hip.y;
    const isStubby = length < SLENDER * figure.depthAt(limb[limb.length >> 2]!);
    if (isLeg || isStubby || length < SHORTEST * figure.height) return [];
    const drop = (shoulder.y - head.y) / headRadius;
    if (drop < (isAllHead ? -0.85 : -0.4)) return [];
    const score = length * (drop < (isAllHead ? -0.6 : 0.7) ? FROM_HEAD : 1);
    const hand = limb.find((place) => distance(place, tip) <= 1.3 * figure.depthAt(place)) ?? tip;
    const arm = { shoulder, elbow: bendOf(limb), hand };
    return [{ arm, score, side: Math.sign(between(arm.elbow, hand, 0.5).x - way[0]!.x) }];
  });

  const [left, right] = [-1, 1].map((way) =>
    bestBy(
      found.filter(({ side }) => side === way),
      ({ score }) => score,
    ),
  );
  if (left && right) return [left.arm, right.arm];
  // Seen from the side, both arms may reach the same way.
  const only = left ?? right;
  const other = found.find((each) => only && each !== only && each.score > only.score / 2);
  return left ? [left.arm, other?.arm] : [other?.arm, right?.arm];
}
