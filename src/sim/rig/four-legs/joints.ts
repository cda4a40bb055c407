/** Between an animal's angles and its joints. In a turn all is laid out side on, and then foreshortened. */
import { unwind } from '../../../maths/angle.ts';
import { ORIGIN, rotate, subtract, type Point } from '../../../maths/point.ts';
import type { JointName, Joints } from '../../frame.ts';
import type { Sized } from '../locomotion/state.ts';
import { hang, reachAngles } from '../skeleton.ts';
import type { Animal } from './animal.ts';
import { legsOf, type Leg } from './legs.ts';
import type { Flex, Trunk } from './state.ts';

/** `offset` is at scale 1, facing right. */
const placed = (from: Point, offset: Point, { breadth }: Trunk, scale: number): Point => ({
  x: from.x + offset.x * breadth * scale,
  y: from.y + offset.y * scale,
});

export function spineOf({ skeleton: { rest }, scale }: Sized, trunk: Trunk) {
  const { hip, pitch, crane } = trunk;
  const neck = placed(hip, rotate(subtract(rest.neck, rest.hip), pitch), trunk, scale);
  const head = placed(neck, rotate(subtract(rest.head, rest.neck), pitch + crane), trunk, scale);
  return { hip, neck, head };
}

export const rootOf = ({ scale }: Sized, trunk: Trunk, { root }: Leg): Point =>
  placed(trunk.hip, rotate(root, trunk.pitch), trunk, scale);

/** A place that is given from a leg's root, in lengths of the leg. */
export const fromRoot = (sized: Sized, trunk: Trunk, leg: Leg, offset: Point): Point =>
  placed(rootOf(sized, trunk, leg), offset, trunk, sized.scale * leg.length);

export function limbOf(sized: Sized, trunk: Trunk, leg: Leg, [upper, lower]: Flex) {
  const [{ scale }, { bones }, angle] = [sized, leg, trunk.pitch + upper];
  const knee = placed(rootOf(sized, trunk, leg), hang(ORIGIN, angle, bones[0]), trunk, scale);
  return { knee, foot: placed(knee, hang(ORIGIN, angle + lower, bones[1]), trunk, scale) };
}

/** A place in the world as a leg has it: from its root, at scale 1, facing right. */
export function seenFrom(sized: Sized, trunk: Trunk, leg: Leg, { x, y }: Point): Point {
  const root = rootOf(sized, trunk, leg);
  return { x: (x - root.x) / trunk.breadth / sized.scale, y: (y - root.y) / sized.scale };
}

/** The flex that comes nearest to a place. */
export function flexFor(sized: Sized, trunk: Trunk, leg: Leg, place: Point): Flex {
  const [upper, lower] = reachAngles(
    ORIGIN,
    seenFrom(sized, trunk, leg, place),
    leg.bones,
    leg.bend,
  );
  return [unwind(upper - trunk.pitch), lower];
}

export function jointsOf(state: Animal, trunk: Trunk): Joints {
  const { head, neck, hip } = spineOf(state, trunk);
  // In the order of a person's, so that all joints have one layout.
  const joints: Record<JointName, Point> = { ...state.joints, head, neck, hip };
  for (const leg of legsOf(state.skeleton)) {
    const { knee, foot } = limbOf(state, trunk, leg, state.fours.paws[leg.name].flex);
    joints[leg.knee] = knee;
    joints[leg.foot] = foot;
  }
  return joints;
}

/** Where an animal holds a thing. It is on the head, and tips with it. */
export function mouthOf({ skeleton: { rest }, joints, breadth, scale, fours }: Animal): Point {
  const { x, y } = rotate(subtract(rest.mouth, rest.head), fours.tip);
  return { x: joints.head.x + x * breadth * scale, y: joints.head.y + y * scale };
}
