/** An arm is a narrow part that sticks out of the trunk. Sizes here are shares of the figure's height. */
import { clamp } from '../../maths/number.ts';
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
/** A finger is at least this share of the height, and at most that share of its arm. */
const FINGER = { least: 0.02, most: 0.4 };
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

  const tips = peaksOf(figure, (at) => costs[at]!, FINGER.least * figure.height);
  const found = tips.flatMap(({ at, prominence }) => {
    if (prominence < SHORTEST * figure.height) return [];
    const way = routes.to(figure.placeOf(at));
    const limb = way.slice(way.findLastIndex((place) => trunk.has(figure.indexOf(place))));
    const [shoulder, tip, length] = [limb[0]!, limb.at(-1)!, costs[at]!];
    const isLeg = legs.some(({ places }) => places.has(at)) || shoulder.y > hip.y;
    const isStubby = length < SLENDER * figure.depthAt(limb[limb.length >> 2]!);
    if (isLeg || isStubby || length < SHORTEST * figure.height) return [];
    const drop = (shoulder.y - head.y) / headRadius;
    if (drop < (isAllHead ? -0.85 : -0.4)) return [];
    const score = length * clamp(isAllHead ? 1 + 1.3 * drop : 3 * drop - 1.5, FROM_HEAD, 1);
    const forks = tips.flatMap(({ higher, pass }) => (higher === at && pass ? [costs[pass]!] : []));
    const wrist = Math.min(...forks.filter((cost) => cost > (1 - FINGER.most) * length));
    const isHand = (place: Point) =>
      costs[figure.indexOf(place)]! >= wrist || distance(place, tip) <= 1.3 * figure.depthAt(place);
    const bones = limb.slice(0, limb.findIndex(isHand) + 1);
    const hand = bones.at(-1)!;
    const arm = { shoulder, elbow: bendOf(bones), hand };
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
