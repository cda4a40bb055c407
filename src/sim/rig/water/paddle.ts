/** How a figure with four legs or none holds itself in water. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { atan2, cos, sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { head, onAllFours, paw, type FourStance, type PawName } from '../four-legs/stance.ts';
import type { Afloat, LocomotionState } from '../locomotion/state.ts';
import type { Shape } from '../no-legs/state.ts';
import { blendInto, mirrorOf } from '../stance.ts';

const TURN = 2 * Math.PI;

/** Each paw goes round in a circle, in lengths of its leg, and in step with the one across from it. */
const PADDLES: Readonly<Record<PawName, { x: number; up: number; beat: number }>> = {
  left_front: { x: 0.22, up: 0.36, beat: 0 },
  right_front: { x: 0.22, up: 0.36, beat: 0.5 },
  left_hind: { x: -0.16, up: 0.3, beat: 0.6 },
  right_hind: { x: -0.16, up: 0.3, beat: 0.1 },
};

/** Radians nose down, along its path under water. */
const plungeOf = ({ speed }: LocomotionState, { fall }: Afloat): number =>
  clamp(atan2(fall, Math.max(200, Math.abs(speed))), -0.6, 0.7);

/** The doggy paddle, nose up. */
export function paddling(state: LocomotionState, afloat: Afloat): FourStance {
  const { phase, stroking, gliding } = afloat;
  const [stance, size] = [onAllFours(), mix(0.7, 1, stroking)];
  for (const [name, { x, up, beat }] of Object.entries(PADDLES)) {
    const angle = TURN * (2 * phase + beat);
    const place = [x + 0.32 * size * cos(angle), up - 0.2 * size * sin(angle)] as const;
    blendInto(stance, paw(name as PawName, ...place));
  }
  const nod = sin(2 * TURN * phase);
  const level = radians(mix(-17, -9, smooth(stroking)) + 1.5 * nod);
  stance.pitch = mix(level, plungeOf(state, afloat), smooth(gliding));
  stance.rump = stance.chest = 0.03 * sin(TURN * phase);
  return blendInto(stance, head(mix(4, 8, stroking) + 3 * nod, -6));
}

/** Last of all. With nothing to sit or lie on, it keeps its back at the surface and its nose dry. */
export function keepNoseUp(stance: FourStance, { gliding }: Afloat): void {
  const ducks = smooth(gliding);
  stance.rump *= mix(0.25, 1, ducks);
  stance.chest *= mix(0.12, 1, ducks);
  stance.neck = mix(Math.min(stance.neck, radians(16)), stance.neck, ducks);
}

/** It rocks like a cork, and gets along by squeezing, as a jellyfish does. */
export function bobbing(state: LocomotionState, afloat: Afloat, shape: Shape): Shape {
  // One that is throwing itself upright must have a steady upright to aim for.
  if (state.righting) return shape;
  const { phase, gliding } = afloat;
  const [way, stroking] = [mirrorOf(state.facing), smooth(afloat.stroking)];
  const [slow, quick] = [TURN * phase, 2 * TURN * phase];
  const rock = mix(radians(6) * sin(slow), radians(15 + 6 * cos(quick)) * way, stroking);
  const dives = (radians(30) + plungeOf(state, afloat)) * way;
  const sway = mix(radians(-5) * cos(slow), radians(9) * sin(quick) * way, stroking);
  const lift = 0.035 * state.skeleton.height * state.scale * mix(cos(slow), sin(quick), stroking);
  return {
    ...shape,
    tall: mix(1, shape.tall, 0.6) * (1 + 0.12 * stroking * sin(quick)),
    tilt: mix(rock, dives, smooth(gliding)),
    lean: shape.lean + sway,
    shift: { x: 0, y: -lift },
  };
}
