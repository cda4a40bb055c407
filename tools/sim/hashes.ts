import type { Scene } from '../../src/scene/types.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { busyScene } from './busy-scene.ts';

export { readValue } from '../../src/scene/file/read-value.ts';

export const BUSY = { busy: busyScene(6), 'busy-moon': { ...busyScene(3), backdrop: 'moon' } };

/** Of every event, and of the world once a second. */
export function hashOfRun(scene: Scene, seconds: number): string {
  const simulation = new Simulation(scene);
  let hash = '';
  while (simulation.tick < seconds * 60) {
    hash = hashOf([hash, simulation.step().events, simulation.tick % 60 || simulation.hash()]);
  }
  return hash;
}
