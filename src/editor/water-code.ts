import { onDemand } from '../state/on-demand.ts';

/** The app asks for it straight after its first picture, so it is there before the tray that needs it. */
export const waterCode = onDemand(() => import('../scene/commands/water.ts'));
