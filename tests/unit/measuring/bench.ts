import { PROPS } from '../../../src/scene/props.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { prop, sceneOf } from '../sim/support/scenes.ts';

/** The textbook's, not the simulation's. */
export const G = 9.81;
export const METRE = 204;

/** With its underside so many metres above the level. */
export const held = (kind, metres, more = {}, x = 1000) =>
  prop(kind, x, -metres * METRE - (PROPS[kind].size.y / 2) * (more.scale ?? 1), {
    trail: true,
    ...more,
  });

export const stopwatch = (until, x = 1300, y = -100, more = {}) =>
  prop('stopwatch', x, y, { until, ...more });

/** Plays until every reading is final, or the measuring ends. */
export function readings(parts) {
  const simulation = new Simulation(sceneOf(parts));
  const now = () => simulation.frame().measures.readings;
  while (!now().every(({ ending }) => ending)) simulation.step();
  return now();
}

export const reading = (parts) => readings(parts)[0];
