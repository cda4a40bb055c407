/** Sizes here are shares of the figure's height. */
import { clamp } from '../../maths/number.ts';
import { between, distance, type Point } from '../../maths/point.ts';
import { bestBy } from '../best.ts';
import { armsOf, type Arm } from './arms.ts';
import { halvesOf, legJoints, type Leg } from './legs.ts';
import { peaksOf } from './peaks.ts';
import type { Places } from './places.ts';
import { middleRoutes } from './routes.ts';
import type { Silhouette } from './silhouette.ts';

/** From the hip to the neck, and from the neck to the head's middle. */
const SHORTEST = { torso: 0.12, neck: 0.07 };
/** Where the hip is when no legs show. */
const USUAL_HIP = 0.35;
/** From the chin down to the shoulders. */
const COLLAR = 0.07;

function hipOver(figure: Silhouette, [left, right]: readonly Leg[]): Point {
  const { box, height } = figure;
  if (!left || !right) {
    const level = box.bottom - USUAL_HIP * height;
    return figure.best(({ y }, depth) => depth - 3 * Math.abs(y - level));
  }
  const crotch = figure.nearest(between(left.top, right.top, 0.5));
  const { width } = figure.rowAt(figure.nearest({ x: crotch.x, y: crotch.y - 0.03 * height }));
  const rise = Math.max(0.17 * width, Math.min(left.width, right.width, 0.025 * height));
  return figure.nearest({ x: crotch.x, y: crotch.y - Math.min(rise, 0.1 * height) });
}

/** The round part at the top, above the hip. With no neck it is the top of the body. */
function headOver(figure: Silhouette, hip: Point): { crown: Point; isRound: boolean } {
  const rank = (roundness: number) => (place: Point, depth: number) =>
    roundness * depth - place.y - 0.8 * Math.abs(place.x - hip.x);
  const rounds = peaksOf(figure, (at) => figure.depthAt(at), 0.012 * figure.height).map(({ at }) =>
    figure.placeOf(at),
  );
  const head = bestBy(rounds, (place) => rank(2.2)(place, figure.depthAt(place))) ?? hip;
  const radius = figure.depthAt(head);
  const isApart = distance(head, hip) > 1.6 * radius;
  const isOnTop = head.y - figure.edgeFrom(head, 0, -1).y < 2.5 * radius;
  const isRound = isApart && isOnTop;
  return { crown: isRound ? head : figure.best(rank(1.5)), isRound };
}

/** An arm that was not drawn lies down the body's side. */
function armAtSide(figure: Silhouette, neck: Point, hip: Point, way: number): Arm {
  const [shoulder, hand] = [neck, between(neck, hip, 0.8)].map((place) =>
    between(place, figure.edgeFrom(place, way, 0), 0.8),
  ) as [Point, Point];
  return { shoulder, elbow: between(shoulder, hand, 0.5), hand };
}

/** An arm that hangs against the body shows only where it parts from it, but begins at the collar. */
function fromCollar(figure: Silhouette, arm: Arm, collar: Point): Arm {
  const { shoulder, hand } = arm;
  const isHanging = hand.y - shoulder.y > 1.2 * Math.abs(hand.x - shoulder.x);
  const edge = figure.edgeFrom(collar, Math.sign(shoulder.x - collar.x) || 1, 0);
  const isBroad =
    distance(edge, collar) > Math.max(0.06 * figure.height, Math.abs(shoulder.x - collar.x) / 2);
  if (!isHanging || !isBroad || shoulder.y < collar.y + 0.05 * figure.height) return arm;
  const top = between(collar, edge, 0.85);
  return { shoulder: top, elbow: figure.nearest(between(top, hand, 0.5)), hand };
}

function legsUnder(figure: Silhouette, hip: Point, legs: readonly Leg[]) {
  if (legs.length === 2) {
    return legs.map((leg) => {
      const socket = figure.nearest({ x: hip.x + 0.85 * (leg.top.x - hip.x), y: hip.y });
      return { socket, ...legJoints(figure, leg, socket) };
    });
  }
  const low = figure.box.bottom - 0.04 * figure.height;
  const { middle: foot, width } = figure.rowAt(figure.nearest({ x: hip.x, y: low }));
  return halvesOf({ knee: between(hip, foot, 0.5), foot }, width).map((leg) => ({
    ...leg,
    socket: figure.nearest({ x: hip.x + leg.foot.x - foot.x, y: hip.y }),
  }));
}

/** `legs` are two, or none if they were drawn together. */
export function twoLegged(
  figure: Silhouette,
  legs: readonly Leg[],
): { joints: Places; armCount: number } {
  const { height } = figure;
  const hip = hipOver(figure, legs);
  const { crown, isRound } = headOver(figure, hip);
  const spine = middleRoutes(figure, [hip]).to(crown);
  const spineAt = (y: number) => ({ x: bestBy(spine, (place) => -Math.abs(place.y - y))!.x, y });
  const collar = spineAt(crown.y + figure.depthAt(crown) + COLLAR * height);
  const arms = armsOf(figure, spine, legs).map((arm) =>
    arm && isRound ? fromCollar(figure, arm, collar) : arm,
  );

  // The arms hang from the neck, so it is level with them even if they grow from the waist.
  const levels = arms.flatMap((arm) => (arm ? [arm.shoulder.y] : []));
  const chin = Math.min(crown.y + 1.2 * figure.depthAt(crown), (crown.y + hip.y) / 2);
  const level = levels.length > 0 ? (levels[0]! + levels.at(-1)!) / 2 : chin;
  const top = figure.edgeFrom(crown, 0, -1);
  const y = clamp(level, top.y + 2 * SHORTEST.neck * height, hip.y - SHORTEST.torso * height);
  const neck = spineAt(y);
  const head = isRound && y - crown.y > SHORTEST.neck * height ? crown : between(neck, top, 0.5);

  const [rightArm = armAtSide(figure, neck, hip, -1), leftArm = armAtSide(figure, neck, hip, 1)] =
    arms;
  const [rightLeg, leftLeg] = legsUnder(figure, hip, legs);
  const joints = {
    ...{ head, neck, hip },
    ...{ left_shoulder: leftArm.shoulder, left_elbow: leftArm.elbow, left_hand: leftArm.hand },
    ...{
      right_shoulder: rightArm.shoulder,
      right_elbow: rightArm.elbow,
      right_hand: rightArm.hand,
    },
    ...{ left_hip: leftLeg!.socket, left_knee: leftLeg!.knee, left_foot: leftLeg!.foot },
    ...{ right_hip: rightLeg!.socket, right_knee: rightLeg!.knee, right_foot: rightLeg!.foot },
  };
  return { joints, armCount: levels.length };
}
