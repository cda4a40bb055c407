/** How high a thing is put, which is what a fair test changes or keeps the same. */
import { sceneCommand } from '../commands/command.ts';
import { moveThings } from '../commands/transform.ts';
import { dropOntoTerrain } from '../geometry/lift.ts';
import { machinesOf } from '../joints.ts';
import type { Id, Scene } from '../types.ts';
import { PX_PER_METRE } from './instruments.ts';

/** What is joined to it falls with it. */
export const fallingWith = ({ joints }: Scene, id: Id): readonly Id[] =>
  (joints && machinesOf(joints).get(id)) ?? [id];

/** The metres that it would fall, from its underside to the ground. Nothing if there is none below. */
export function heightOf(scene: Scene, id: Id): number | undefined {
  const drop = dropOntoTerrain(scene, fallingWith(scene, id));
  return Number.isFinite(drop) ? Math.max(0, drop) / PX_PER_METRE : undefined;
}

export const putAtHeight = (id: Id, metres: number) =>
  sceneCommand('put at height', (scene) => {
    const rise = (metres - (heightOf(scene, id) ?? metres)) * PX_PER_METRE;
    const moved = moveThings(fallingWith(scene, id), { x: 0, y: -rise }).run(scene);
    return moved.ok ? moved.value : scene;
  });
