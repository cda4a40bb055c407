/** Hands that go to a place in the world, whatever the figure's size and footing. */
import { radians } from '../../../../maths/angle.ts';
import { clamp, mix } from '../../../../maths/number.ts';
import type { Point } from '../../../../maths/point.ts';
import { PERSON } from '../../../../scene/skeleton/skeleton.ts';
import type { Side } from '../../../frame.ts';
import { CARRYING } from '../../load.ts';
import { stanceNow } from '../../locomotion/anchor.ts';
import { ownArmTo } from '../../locomotion/fitting.ts';
import type { LocomotionState } from '../../locomotion/state.ts';
import { otherSide } from '../../skeleton.ts';
import { arm, armTo, mirrorOf, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import { stanceAt, type Key } from '../clip.ts';

/** px above the feet, at scale 1, and how much of that a full stoop takes off. */
const SHOULDER = 216;
const STOOP = 96;
/** px from its middle at which a person meets another's hand. */
const ARM = 76;
/** px above the feet: as low as a hand goes out to another. */
const LOWEST = 45;

type Degrees = readonly [raised: number, bent: number];
export type Trunk = Pick<Stance, 'hipX' | 'hipY' | 'torso' | 'head'>;

/** A place in the world, as a stance would name it. */
export const localOf = ({ position, facing, scale }: LocomotionState, { x, y }: Point): Point => ({
  x: ((x - position.x) * mirrorOf(facing)) / scale,
  y: (y - position.y) / scale,
});

/** The arm on the far side, which can go up without hiding the face. */
const farArmOf = ({ locomotion }: FigureState): Side =>
  locomotion.facing === 'left' ? 'right' : 'left';

export const freeArmOf = (figure: FigureState): Side => (figure.load ? 'left' : farArmOf(figure));

/** Both arms, each as degrees raised and bent. */
export function arms(figure: FigureState, far: Degrees, near: Degrees): Partial<Stance> {
  const side = farArmOf(figure);
  return { ...arm(side, ...far), ...arm(otherSide(side), ...near) };
}

/** Bent as far as it takes to have the shoulder no more than `above` px over a place. */
export function trunkFor({ locomotion }: FigureState, place: Point, above: number): Trunk {
  const low = clamp((localOf(locomotion, place).y - above + SHOULDER) / STOOP, 0, 1);
  const torso = radians(mix(3, 36, low));
  return { hipX: mix(0, -34, low), hipY: mix(-136, -58, low), torso, head: -0.5 * torso };
}

/** From where the shoulder really is, which on a slope is not where a stance has it. */
export function handTo({ locomotion }: FigureState, side: Side, place: Point): Partial<Stance> {
  const { pelvis, skeleton, hip } = locomotion;
  const [hand, now] = [localOf(locomotion, place), stanceNow(locomotion)];
  return pelvis
    ? ownArmTo(skeleton, side, hand, localOf(locomotion, hip), now.torso)
    : armTo(side, hand, now);
}

/** Between the two, and `lift` px at the smaller one's scale above the lower pair of shoulders. */
export function meetingPlace(one: FigureState, two: FigureState, lift: number): Point {
  const [a, b] = [one.locomotion, two.locomotion];
  const shoulderOf = ({ position, scale, skeleton, fours }: LocomotionState) =>
    position.y +
    (fours ? skeleton.rest.mouth.y : -SHOULDER * (skeleton.height / PERSON.height)) * scale;
  // An animal meets another about as high as its own mouth.
  const reached = a.fours || b.fours ? clamp(lift, 0, 30) : lift;
  const share = ({ scale, skeleton, fours }: LocomotionState) =>
    fours ? (scale * (skeleton.halfWidth + 12)) / ARM : scale;
  return {
    x: mix(a.position.x, b.position.x, share(a) / (share(a) + share(b))),
    y: Math.min(
      Math.max(shoulderOf(a), shoulderOf(b)) - reached * Math.min(a.scale, b.scale),
      ...[a, b].map(({ position, scale }) => position.y - LOWEST * scale),
    ),
  };
}

/** The place on a figure's trunk that is nearest to a height. An animal's head is in the way of the rest. */
export function onTrunk({ locomotion: { joints, fours } }: FigureState, y: number): Point {
  const { head, neck, hip } = joints;
  if (fours) return { x: head.x, y };
  return { x: mix(neck.x, hip.x, clamp((y - neck.y) / Math.max(1, hip.y - neck.y), 0, 1)), y };
}

const HOLDING = { right_arm: CARRYING.right_arm, right_forearm: CARRYING.right_forearm };

/** A clip from standing to standing. An arm that carries something takes no part in it. */
export function played(figure: FigureState, keys: readonly Key[], back: number, tick: number) {
  const { rest } = figure.locomotion;
  const stance = stanceAt(rest, [...keys, [back, rest]], tick);
  return { stance: figure.load ? { ...stance, ...HOLDING } : stance };
}
