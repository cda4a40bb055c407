/** All that the editor needs of the physics. It is handed over, so that it can load after the stage shows. */
export { localJobs as studio } from '../sim/jobs/local-jobs.ts';
export { Playback } from './play/playback.ts';
