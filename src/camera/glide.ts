import type { Aim } from './aiming.ts';

/** A camera on its way to a goal. It starts and stops gently, and never overshoots. */
export interface Glide {
  readonly aim: Aim;
  /** How fast each of the aim's numbers changes, a second. */
  readonly speed: Aim;
  readonly goal: Aim;
  /** It covers most of the way in four times the inverse of this, in seconds. */
  readonly briskness: number;
}

export const resting = (aim: Aim): Glide => ({
  aim,
  speed: { x: 0, y: 0, height: 0 },
  goal: aim,
  briskness: 1,
});

/** A critically damped spring, solved exactly, so that it is the same however time is cut up. */
export function glided(glide: Glide, seconds: number): Glide {
  const { goal, briskness } = glide;
  const [aim, speed] = [{ ...glide.aim }, { ...glide.speed }];
  const decay = Math.exp(-briskness * seconds);
  for (const key of ['x', 'y', 'height'] as const) {
    const gap = aim[key] - goal[key];
    const drift = speed[key] + briskness * gap;
    aim[key] = goal[key] + (gap + drift * seconds) * decay;
    speed[key] = (speed[key] - briskness * drift * seconds) * decay;
  }
  return { ...glide, aim, speed };
}
