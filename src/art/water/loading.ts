import { isWater } from '../../scene/terrain.ts';
import type { Terrain } from '../../scene/types.ts';
import { onDemand } from '../../state/on-demand.ts';

const waterArt = onDemand(() => import('./water.ts'));

/** Nothing for terrain with no water, or until the art has come. */
export const waterArtFor = (terrain: readonly Terrain[]) =>
  terrain.some(isWater) ? waterArt() : undefined;
