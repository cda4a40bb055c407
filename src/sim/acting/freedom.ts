/** Which parts of a figure its cards have left free to act with. */
import type { Point } from '../../maths/point.ts';
import { positionOf } from '../physics/bodies.ts';
import { SEATED } from '../rig/acts/furniture/perch.ts';
import { burdenOf } from '../rig/load.ts';
import type { FigureState } from '../rig/state.ts';
import type { TaskAction } from '../runner/performer.ts';

/** Each frees what those before it do. */
export const FREE = { nothing: 0, head: 1, oneArm: 2, arms: 3 } as const;
export type Freedom = (typeof FREE)[keyof typeof FREE];

/** A burden from 0 to 1 that takes both hands. */
const HEAVY = 0.6;

export const isSeen = (figure: FigureState): boolean => !figure.out;

export const headOf = ({ ragdoll, locomotion }: FigureState): Point =>
  ragdoll ? positionOf(ragdoll.parts.head) : locomotion.joints.head;

/** An act that is not named here has the whole figure. */
function leftBy(action: TaskAction): Freedom {
  const { type } = action;
  if (type === 'move_to' || type === 'walk_on' || type === 'walk_off') return FREE.arms;
  return type === 'sneak' || (type === 'gesture' && action.gesture === 'sit')
    ? FREE.head
    : FREE.nothing;
}

export function freedomOf(figure: FigureState, isCatching: boolean): Freedom {
  const { state, task, held, gesture, load, drive, face, onHead, locomotion } = figure;
  const { flight, stagger, landing, pushing, skidding, balancing, lean } = locomotion;
  if (state !== 'animated' || drive || held || figure.sleep || face === 'asleep')
    return FREE.nothing;
  if (figure.perch && !figure.poked)
    return figure.perch.along === SEATED ? FREE.head : FREE.nothing;
  if (flight || stagger || landing || pushing || skidding || onHead) return FREE.nothing;
  if (figure.atShore || locomotion.afloat?.stroking || locomotion.afloat?.gliding)
    return FREE.nothing;
  if (figure.answering !== undefined || figure.poked) return FREE.nothing;
  if (figure.detour) return figure.detour.errand?.phase ? FREE.nothing : FREE.head;
  const left = task ? leftBy(task.action) : FREE.arms;
  if (left !== FREE.arms) return left;
  if (locomotion.depth) return FREE.head;
  if (locomotion.fours || gesture || isCatching || balancing > 0.3 || Math.abs(lean) > 0.5)
    return FREE.head;
  if (!load) return FREE.arms;
  return load.tether || burdenOf(load, locomotion) > HEAVY ? FREE.head : FREE.oneArm;
}

/** px of difference between its feet's heights. Only straight legs look the same both ways round. */
const LEVEL = 2;

/** Whether it can be drawn facing the other way, with its feet where they are. */
export function canTurnRound(figure: FigureState, freedom: Freedom, isCatching: boolean): boolean {
  const { task, load, gesture, colliders, locomotion } = figure;
  const { facing, feet, speed, pivot, hip, position, scale } = locomotion;
  // An animal or a drawing is too broad to turn round on the spot, so it looks back over its shoulder.
  if (!locomotion.skeleton.isUsual || figure.perch) return false;
  if (freedom === FREE.nothing || isCatching || task || load || facing === 'forward') return false;
  // A pointing arm means its direction, and one that can hit a prop must be seen where it hits.
  if (gesture && (gesture.name === 'point' || colliders?.limbs.size)) return false;
  const isTall = position.y - hip.y > 120 * scale;
  const isLevel = Math.abs(feet.left.at.y - feet.right.at.y) < LEVEL;
  return speed === 0 && !pivot && feet.left.planted && feet.right.planted && isLevel && isTall;
}
