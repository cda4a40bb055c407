/** Lays acting over a figure's own frame. Bones only turn, and the feet stay where they are. */
import { cos, sin } from '../../maths/exact.ts';
import type { Point } from '../../maths/point.ts';
import type { SocketName } from '../../scene/skeleton/plans.ts';
import { onTrunk } from '../../scene/skeleton/sockets.ts';
import type { FigureFrame, Joints } from '../frame.ts';
import { unlessAtRest } from '../manner.ts';
import { expressionOf } from './reactions.ts';
import type { Actor } from './state.ts';
import { raisedLegs } from './tall.ts';

/** The end of a bone that lay from `from` to `to`, once it starts at `root` and is turned. */
function swung(root: Point, from: Point, to: Point, angle: number): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (angle === 0) return root === from ? to : { x: root.x + x, y: root.y + y };
  const [c, s] = [cos(angle), sin(angle)];
  return { x: root.x + x * c - y * s, y: root.y + x * s + y * c };
}

/** The share of a nod that an animal's neck makes too. */
const NECK_FOLLOWS = 0.4;

function bent(actor: Actor, own: Joints): { joints: Joints; tilt: number } {
  const { added, mirrored, rise, figure } = actor;
  const { upper, fours, skeleton, pelvis, scale, breadth } = figure.locomotion;
  if (fours) {
    const head = swung(own.neck, own.neck, own.head, NECK_FOLLOWS * added.head);
    return { joints: { ...own, head }, tilt: added.head };
  }
  const flip = -2 * mirrored;
  const torso = added.torso + flip * upper.torso;
  const tilt = torso + added.head + flip * upper.head;
  const left = torso + added.left_arm + flip * upper.left_arm;
  const right = torso + added.right_arm + flip * upper.right_arm;
  const leftFore = left + added.left_forearm + flip * upper.left_forearm;
  const rightFore = right + added.right_forearm + flip * upper.right_forearm;
  const { hip, left_knee, right_knee } = raisedLegs(own, figure.locomotion, rise);
  const neck = swung(hip, own.hip, own.neck, torso);
  const elbowOf = (socket: SocketName, elbow: Point, angle: number): Point => {
    if (!pelvis) return swung(neck, own.neck, elbow, angle);
    const shoulder = onTrunk(skeleton, { hip, neck, scale, breadth }, socket);
    return swung(shoulder, shoulder, elbow, angle);
  };
  const left_elbow = elbowOf('left_shoulder', own.left_elbow, left);
  const right_elbow = elbowOf('right_shoulder', own.right_elbow, right);
  const { left_foot, right_foot } = own;
  const joints = {
    head: swung(neck, own.neck, own.head, tilt),
    neck,
    hip,
    left_elbow,
    left_hand: swung(left_elbow, own.left_elbow, own.left_hand, leftFore),
    left_knee,
    left_foot,
    right_elbow,
    right_hand: swung(right_elbow, own.right_elbow, own.right_hand, rightFore),
    right_knee,
    right_foot,
  };
  return { joints, tilt };
}

type Open<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

/** Changes the frame, which must be a fresh one: a copy would cost as much as all the rest. */
export function layActing(frame: Open<FigureFrame>, actor: Actor, tick: number): void {
  const { turn, headTurn, gaze, hair, cape, lift } = actor;
  if (frame.out) return;
  const { head } = frame.joints;
  if (actor.isAdding || actor.rise > 0) {
    const { joints, tilt } = bent(actor, frame.joints);
    frame.joints = joints;
    frame.headTilt += tilt;
  }
  // An animal's body is never turned by acting, nor to the front.
  if (!actor.figure.locomotion.fours) frame.turn = turn;
  frame.expression = expressionOf(actor, frame.expression, tick);
  const manner = unlessAtRest({
    glance: headTurn - frame.turn,
    gaze,
    hair: hair.value,
    cape: cape.value,
    lift: lift.value,
    headX: frame.joints.head.x - head.x,
    headY: frame.joints.head.y - head.y,
  });
  if (manner) frame.manner = manner;
}
