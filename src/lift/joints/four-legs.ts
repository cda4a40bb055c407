/** An animal seen from the side, facing either way. */
import { between, distance, distanceToSegment, type Point } from '../../maths/point.ts';
import { bestBy } from '../best.ts';
import { halvesOf, legJoints, type Leg } from './legs.ts';
import { peaksOf } from './peaks.ts';
import type { Places } from './places.ts';
import { shortestRoutes } from './routes.ts';
import type { Silhouette } from './silhouette.ts';

interface Trunk {
  /** Above the legs on the picture's left, and those on its right. */
  readonly ends: readonly [Point, Point];
  readonly middle: Point;
  readonly radius: number;
}

/** The legs at each end: two, or one if the other is hidden. Of more than four, the outer ones. */
function pairsOf(legs: readonly Leg[]): [Leg[], Leg[]] {
  const [first, second, third] = legs.map(({ top }) => top.x) as [number, number, number];
  const onLeft = legs.length > 3 || (legs.length === 3 && second - first < third - second) ? 2 : 1;
  return [legs.slice(0, onLeft), legs.slice(Math.max(onLeft, legs.length - 2))];
}

function trunkOf(figure: Silhouette, pairs: readonly Leg[][]): Trunk {
  const { box, width, height } = figure;
  const [left, right] = pairs.map((pair, end) =>
    pair.length > 0
      ? between(pair[0]!.top, pair.at(-1)!.top, 0.5)
      : { x: box.left + (0.3 + 0.4 * end) * width, y: box.bottom - 0.3 * height },
  ) as [Point, Point];
  const belly = figure.edgeFrom(figure.nearest(between(left, right, 0.5)), 0, 1);
  const middle = between(belly, figure.edgeFrom(belly, 0, -1), 0.5);
  const [radius, tilt] = [belly.y - middle.y + 1, (right.y - left.y) / 2];
  const endAt = (x: number, way: number) => {
    const apart = Math.max(Math.abs(x - middle.x), 0.1 * width);
    return figure.nearest({ x: middle.x + way * apart, y: middle.y + way * tilt });
  };
  return { ends: [endAt(left.x, -1), endAt(right.x, 1)], middle, radius };
}

/** 1 if it faces right. Beyond the trunk, a head is thicker than a tail, and is mostly held higher. */
function facingOf(
  figure: Silhouette,
  { ends, middle, radius }: Trunk,
  legs: readonly Leg[],
): number {
  let lead = 0;
  for (const at of figure.places) {
    const place = figure.placeOf(at);
    if (distanceToSegment(place, ...ends) <= radius || legs.some(({ places }) => places.has(at)))
      continue;
    lead += Math.sign(place.x - middle.x) * figure.depthAt(at) * (place.y < middle.y ? 2 : 1);
  }
  return lead < 0 ? -1 : 1;
}

function headOf(figure: Silhouette, trunk: Trunk, legs: readonly Leg[], way: number): Point {
  const rounds = peaksOf(figure, (at) => figure.depthAt(at), 0.015 * figure.height)
    .map(({ at }) => figure.placeOf(at))
    .filter(
      (place) =>
        way * (place.x - trunk.middle.x) > 0 &&
        !legs.some(({ places }) => places.has(figure.indexOf(place))),
    )
    .filter((place) => distanceToSegment(place, ...trunk.ends) > 0.8 * trunk.radius);
  const round = bestBy(rounds, (place) => figure.depthAt(place));
  if (round && figure.depthAt(round) > 0.3 * trunk.radius) return round;
  return figure.best(({ x, y }, depth) => 0.8 * way * x - 0.6 * y + 1.4 * depth);
}

function tailOf(figure: Silhouette, trunk: Trunk, hip: Point, legs: readonly Leg[]): Point {
  const way = Math.sign(hip.x - trunk.middle.x);
  const { costs } = shortestRoutes(figure, [figure.indexOf(figure.nearest(trunk.middle))]);
  const tips = peaksOf(figure, (at) => costs[at]!, 0.04 * figure.height).filter(
    ({ at }) =>
      way * (figure.placeOf(at).x - trunk.middle.x) > 0 &&
      !legs.some(({ places }) => places.has(at)),
  );
  const tip = bestBy(tips, ({ at }) => costs[at]!);
  return tip ? figure.placeOf(tip.at) : figure.edgeFrom(hip, way, 0);
}

/** Two legs under one end of the spine, from left to right. */
function pairUnder(figure: Silhouette, end: Point, pair: readonly Leg[]) {
  const limbs = pair.map((leg) => {
    const socket = between(leg.top, { x: leg.top.x, y: end.y }, 0.35);
    return { socket, ...legJoints(figure, leg, socket) };
  });
  if (limbs.length === 2) return limbs;
  const foot = figure.edgeFrom(end, 0, 1);
  const [only = { socket: end, knee: between(end, foot, 0.5), foot }] = limbs;
  return halvesOf(only, pair[0]?.width ?? 0.1 * figure.width).map((half) => ({
    ...half,
    socket: { x: only.socket.x + half.knee.x - only.knee.x, y: only.socket.y },
  }));
}

export function fourLegged(figure: Silhouette, legs: readonly Leg[]): Places {
  const pairs = legs.length > 1 ? pairsOf(legs) : [[], []];
  const trunk = trunkOf(figure, pairs);
  const way = facingOf(figure, trunk, legs);
  const tailFirst = <Item>(items: readonly Item[]) =>
    (way > 0 ? items : items.toReversed()) as [Item, Item];
  const [hip, neck] = tailFirst(trunk.ends);
  const [hind, front] = tailFirst(pairs);
  // Its left legs are those nearer to its nose.
  const [rightHind, leftHind] = tailFirst(pairUnder(figure, hip, hind));
  const [rightFront, leftFront] = tailFirst(pairUnder(figure, neck, front));
  const head = headOf(figure, trunk, legs, way);
  const reach = 2.2 * figure.depthAt(head);
  const nose = figure.best((place) =>
    distance(place, head) > reach
      ? -Infinity
      : way * place.x - 0.7 * Math.abs(place.y - head.y - reach / 6),
  );
  return {
    ...{
      head,
      neck,
      hip,
      mouth: between(head, nose, 0.85),
      tail: tailOf(figure, trunk, hip, legs),
    },
    ...{ left_shoulder: leftFront.socket, left_elbow: leftFront.knee, left_hand: leftFront.foot },
    ...{
      right_shoulder: rightFront.socket,
      right_elbow: rightFront.knee,
      right_hand: rightFront.foot,
    },
    ...{ left_hip: leftHind.socket, left_knee: leftHind.knee, left_foot: leftHind.foot },
    ...{ right_hip: rightHind.socket, right_knee: rightHind.knee, right_foot: rightHind.foot },
  };
}
