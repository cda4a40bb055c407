import { onDemand } from '../../state/on-demand.ts';

/** Only a scene with a joint needs it. */
export const jointArt = onDemand(() => import('./joints.ts'));
