/** A traced hill is many ramps and blocks in the file, and one thing to a child. */
import { remembered } from '../maths/memory.ts';
import { freeNumbers } from './free-numbers.ts';
import { thingsIn } from './lookup.ts';
import type { Id, Scene, Terrain } from './types.ts';

/** Hands out numbers that no landform in the scene has. */
export const landformSource = ({ terrain }: Scene): (() => number) =>
  freeNumbers(terrain.flatMap(({ landform }) => landform ?? []));

/** The pieces of each landform together, and every other piece by itself. */
export function landformsOf(terrain: readonly Terrain[]): Terrain[][] {
  const groups = new Map<number | Terrain, Terrain[]>();
  for (const piece of terrain) remembered(groups, piece.landform ?? piece, () => []).push(piece);
  return [...groups.values()];
}

/** The ids, and those of the rest of each landform that they touch. */
export function withWholeLandforms(scene: Scene, ids: readonly Id[]): Set<Id> {
  const touched = new Set(thingsIn(scene, ids).terrain.flatMap(({ landform }) => landform ?? []));
  const rest = scene.terrain.filter(({ landform }) => landform && touched.has(landform));
  return new Set([...ids, ...rest.map(({ id }) => id)]);
}
