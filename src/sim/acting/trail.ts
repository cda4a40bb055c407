/** Springs that lag behind a figure's movement, overshoot and settle. What hangs on them is art's affair. */
import { clamp } from '../../maths/number.ts';
import { headOf } from './freedom.ts';
import type { Actor, Spring } from './state.ts';

interface Feel {
  /** Per tick: the pull toward the goal, and the share of its speed that is lost. */
  readonly pull: number;
  readonly drag: number;
}

const HAIR: Feel = { pull: 0.085, drag: 0.17 };
const CAPE: Feel = { pull: 0.024, drag: 0.11 };
const BACK: Feel = { pull: 0.07, drag: 0.2 };

/** px in a tick: a breath, a run, a long fall, and what only a thing that was put there does. */
const [BREATH, RUN, FALL, LEAP] = [0.3, 8.3, 13, 120];
/** Radians by which the back is left behind, for each px/s gained in a tick. */
const INERTIA = 0.0075;
const AT_REST = 0.002;

function swing(spring: Spring, goal: number, { pull, drag }: Feel): void {
  if (goal === 0 && Math.abs(spring.value) + 4 * Math.abs(spring.speed) < AT_REST) {
    spring.value = spring.speed = 0;
    return;
  }
  spring.speed += (goal - spring.value) * pull - spring.speed * drag;
  spring.value += spring.speed;
}

const felt = (step: number): number =>
  Math.abs(step) < BREATH || Math.abs(step) > LEAP ? 0 : step;

/** `flick` is what its head's turning and tipping on this tick do to its hair. */
export function trail(actor: Actor, flick: number): void {
  const { ragdoll, locomotion } = actor.figure;
  const { speed, lean, running, flight } = locomotion;
  const head = headOf(actor.figure);
  const wind = ragdoll ? 0 : lean;
  const across = clamp(felt(head.x - actor.head.x) / RUN + wind, -1.1, 1.1);
  swing(actor.hair, across + flick, HAIR);
  swing(actor.cape, across, CAPE);
  swing(actor.lift, clamp(felt(head.y - actor.head.y) / FALL, -1, 1), HAIR);
  const gained = ragdoll || flight ? 0 : clamp(speed - actor.speed, -60, 60);
  swing(actor.lurch, -gained * INERTIA * (0.45 + 0.55 * running), BACK);
  actor.head = head;
  actor.speed = speed;
}
