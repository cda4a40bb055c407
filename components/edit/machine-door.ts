import { onDemand } from '../../src/state/on-demand.ts';

export const machineTiles = onDemand(() => import('./machine-tiles.ts'));
