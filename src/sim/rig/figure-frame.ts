import { BODY } from '../../scene/body.ts';
import { JOINT_NAMES, type Expression, type FigureFrame } from '../frame.ts';
import { FIGURE } from '../tuning.ts';
import { faceOfFeeling } from './acts/feelings.ts';
import { faceOfDetour } from './detour.ts';
import { burdenOf } from './load.ts';
import { shoeTiltOf } from './locomotion/anchor.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { faceOfPoke } from './poked.ts';
import { anatomyFrame, uprightFrame } from './posture.ts';
import { asSeen, limpTiltOf } from './ragdoll/falling.ts';
import { ragdollJoints, restingFor, type RagdollState } from './ragdoll/ragdoll.ts';
import { bySide } from './skeleton.ts';
import type { FigureState } from './state.ts';

type Posture = ReturnType<typeof uprightFrame>;

/** Ticks of getting up for which it is still dizzy. */
const DAZED = 26;

function expressionOf(figure: FigureState): Expression {
  const { ragdoll, gettingUp, smarting, locomotion, face, load, onHead, playing } = figure;
  const touched = faceOfPoke(figure) ?? faceOfDetour(figure);
  if (touched) return touched;
  const feeling = faceOfFeeling(figure);
  if (feeling && !smarting) return feeling;
  if (face === 'asleep' && !smarting && !playing?.face) return face;
  if (ragdoll) return restingFor(ragdoll) > -15 && ragdoll.age > 30 ? 'dizzy' : 'ouch';
  if (gettingUp?.woken && !smarting) return gettingUp.tick < DAZED ? 'yawning' : face;
  if (gettingUp) return gettingUp.tick < DAZED ? 'dizzy' : 'effort';
  if (smarting) return 'ouch';
  const { flight, position, pushing, lean, skidding, stagger } = locomotion;
  if (flight?.dives) return face === 'plain' ? 'happy' : face;
  const isFalling = flight && position.y - flight.peak > BODY.height / 2;
  if (skidding || stagger || isFalling || flight?.startled) return 'surprised';
  const tugs = load?.tether !== undefined && (load.hanging > 0 || locomotion.straining > 0);
  const burden = Math.max(load ? burdenOf(load, locomotion) : 0, onHead / FIGURE.mass);
  return tugs || Math.max(pushing, Math.abs(lean), burden) > 0.6
    ? 'effort'
    : (playing?.face ?? face);
}

function limpFrame(
  { facing, turn }: LocomotionState,
  ragdoll: RagdollState,
): Posture & { breadth: number } {
  const { joints, breadth } = asSeen(ragdoll, ragdollJoints(ragdoll));
  const lowest = JOINT_NAMES.reduce((y, name) => Math.max(y, joints[name].y), -Infinity);
  return {
    facing,
    turn,
    position: { x: joints.hip.x, y: lowest },
    joints,
    breadth,
    support: [],
    shoeTilt: bySide((side) => shoeTiltOf(joints, side)),
    headTilt: limpTiltOf(joints, { skeleton: ragdoll.skeleton, breadth }),
  };
}

export function figureFrame(
  figure: FigureState,
  { queueIndex, busy, speech }: Pick<FigureFrame, 'queueIndex' | 'busy' | 'speech'>,
): FigureFrame {
  const { id, state, out, ragdoll, locomotion } = figure;
  const limp = ragdoll && limpFrame(locomotion, ragdoll);
  const { facing, turn, position, joints, support, shoeTilt, headTilt } =
    limp ?? uprightFrame(locomotion);
  const expression = expressionOf(figure);
  const frame = {
    id,
    state,
    out,
    facing,
    turn,
    scale: locomotion.scale,
    position,
    joints,
    support,
    shoeTilt,
    headTilt,
    expression,
    queueIndex,
    busy,
  };
  const sword = figure.playing?.sword;
  if (!locomotion.skeleton.isUsual)
    Object.assign(frame, anatomyFrame(locomotion), limp && { breadth: limp.breadth });
  if (figure.hidden) Object.assign(frame, { hidden: true });
  if (sword) Object.assign(frame, { sword });
  return speech ? Object.assign(frame, { speech }) : frame;
}
