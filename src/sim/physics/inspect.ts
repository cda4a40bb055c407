import type { Inspection } from '../frame.ts';
import type { Landscape } from '../terrain/landscape.ts';
import { toWorld } from './bodies.ts';
import { outlineOf, piecesOf } from './shapes.ts';
import type { Physics } from './state.ts';

/** Terrain is shown whole and left out of the count, since its bodies come and go. */
export function inspectPhysics(physics: Physics, landscape: Landscape): Inspection {
  const { bodies } = physics;
  return {
    colliders: [
      ...landscape.solids.map(({ corners }) => ({ kind: 'terrain' as const, corners })),
      ...bodies.flatMap((body) =>
        piecesOf(body).map((piece) => ({
          kind: body.tag.kind === 'limb' ? 'figure' : body.tag.kind,
          corners: outlineOf(piece),
        })),
      ),
    ],
    pins: physics.joints.flatMap(({ a, b, onA, onB }) => [toWorld(a, onA), toWorld(b, onB)]),
    bodyCount: bodies.length,
    jointCount: physics.joints.length,
  };
}
