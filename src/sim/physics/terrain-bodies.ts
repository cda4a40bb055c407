/** Terrain has a body only while something that moves is near it, so a vast stage costs nothing. */
import { grow } from '../../maths/box.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { PHYSICS, SURFACES, TICK } from '../tuning.ts';
import { addBody, boxOf, removeBodies } from './bodies.ts';
import type { Physics } from './state.ts';

/** px: twice what the fastest body travels in a tick. */
const LOOK_AHEAD = 2 * PHYSICS.topSpeed * TICK;
/** Substeps for which an unneeded body is kept. */
const LINGER = 240;

export function refreshTerrainBodies(physics: Physics, landscape: Landscape): void {
  const { terrain, substep } = physics;
  // A sleeper may be woken within any tick, so the ground that it lies on is never let go.
  const remindsSleepers = substep % (LINGER / 2) === 0;
  for (const mover of physics.bodies) {
    if (mover.isStatic || (mover.isSleeping && !remindsSleepers)) continue;
    landscape.visit(grow(boxOf(mover), LOOK_AHEAD), ({ corners, material }, index) => {
      const known = terrain.get(index);
      if (known) return void (known.neededAt = substep);
      const { friction, bounce } = SURFACES[material];
      const shapes = [{ corners }];
      const body = addBody(physics, { kind: 'terrain', id: 0, material, shapes, friction, bounce });
      terrain.set(index, { body, neededAt: substep });
    });
  }
  for (const [index, { body, neededAt }] of terrain) {
    if (substep - neededAt <= LINGER) continue;
    terrain.delete(index);
    removeBodies(physics, [body]);
  }
}
