/** How high a thing is put, which is what a fair test changes or keeps the same. */
import { perObject } from '../../maths/memory.ts';
import { sceneCommand } from '../commands/command.ts';
import { moveThings } from '../commands/transform.ts';
import { dropOntoTerrain } from '../geometry/lift.ts';
import { poolsOf } from '../geometry/pools.ts';
import { machinesOf } from '../joints.ts';
import type { Id, Scene, Terrain } from '../types.ts';
import { PX_PER_METRE } from './instruments.ts';

/** What is joined to it falls with it. */
export const fallingWith = ({ joints }: Scene, id: Id): readonly Id[] =>
  (joints && machinesOf(joints).get(id)) ?? [id];

/** The water as land, so that a fall ends at its surface, where a stopwatch stops. */
const frozen = perObject((terrain: readonly Terrain[]) =>
  poolsOf(terrain).map(({ left, top, right, bottom }): Terrain => ({
    id: 0,
    shape: 'ground',
    position: { x: left, y: top },
    size: { x: right - left, y: bottom - top },
  })),
);

function dropsOf(scene: Scene, id: Id) {
  const onto = (terrain: readonly Terrain[]) =>
    dropOntoTerrain({ ...scene, terrain }, fallingWith(scene, id));
  return { ground: onto(scene.terrain), water: onto(frozen(scene.terrain)) };
}

export function isOverWater(scene: Scene, id: Id): boolean {
  const { ground, water } = dropsOf(scene, id);
  return water < ground;
}

/** The metres that it would fall, from its underside to the ground or the water. Nothing if neither is below. */
export function heightOf(scene: Scene, id: Id): number | undefined {
  const { ground, water } = dropsOf(scene, id);
  const drop = Math.min(ground, water);
  return Number.isFinite(drop) ? Math.max(0, drop) / PX_PER_METRE : undefined;
}

export const putAtHeight = (id: Id, metres: number) =>
  sceneCommand('put at height', (scene) => {
    const rise = (metres - (heightOf(scene, id) ?? metres)) * PX_PER_METRE;
    const moved = moveThings(fallingWith(scene, id), { x: 0, y: -rise }).run(scene);
    return moved.ok ? moved.value : scene;
  });
