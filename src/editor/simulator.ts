/** All that the editor needs of the physics. It is handed over, so that it can load after the stage shows. */
export { studioHere as studio } from '../sim/studio/jobs.ts';
export { Playback } from './play/playback.ts';
