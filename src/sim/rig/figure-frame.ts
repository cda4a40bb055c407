import { BODY } from '../../scene/body.ts';
import type { Expression, FigureFrame } from '../frame.ts';
import { uprightFrame } from '../resting.ts';
import { shoeTiltOf } from './locomotion/anchor.ts';
import { ragdollJoints, restingFor } from './ragdoll/ragdoll.ts';
import { angleTo, bySide } from './skeleton.ts';
import type { FigureState } from './state.ts';

/** Ticks of getting up for which it is still dizzy. */
const DAZED = 26;

function expressionOf({ ragdoll, gettingUp, smarting, locomotion, face }: FigureState): Expression {
  if (face === 'asleep' && !smarting) return face;
  if (ragdoll) return restingFor(ragdoll) > -15 && ragdoll.age > 30 ? 'dizzy' : 'ouch';
  if (gettingUp) return gettingUp.tick < DAZED ? 'dizzy' : 'effort';
  if (smarting) return 'ouch';
  const { flight, position, pushing, skidding } = locomotion;
  if (skidding || (flight && position.y - flight.peak > BODY.height / 2)) return 'surprised';
  return pushing > 0.6 ? 'effort' : face;
}

/** All of a figure's frame but what its runner knows. */
export function bodyFrame(
  figure: FigureState,
): Omit<FigureFrame, 'queueIndex' | 'busy' | 'speech'> {
  const { id, state, out, ragdoll, locomotion } = figure;
  const frame = { id, state, out, ...uprightFrame(locomotion), expression: expressionOf(figure) };
  if (!ragdoll) return frame;
  const joints = ragdollJoints(ragdoll);
  const lowest = Math.max(...Object.values(joints).map(({ y }) => y));
  return Object.assign(frame, {
    joints,
    position: { x: joints.hip.x, y: lowest },
    support: [],
    shoeTilt: bySide((side) => shoeTiltOf(joints, side)),
    headTilt: angleTo(joints.head, joints.neck),
  });
}
