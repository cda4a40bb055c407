/** Simulating on the test's own thread. */
import { LATER } from '../../src/editor/later.ts';
import { Player } from '../../src/player/player.ts';
import { localJobs as jobs } from '../../src/sim/jobs/local-jobs.ts';
import { Run } from '../../src/sim/timeline/run.ts';

export const simulator = { ...LATER, jobs };

export const localRun = (scene, options = {}) => new Run(scene, { jobs, ...options });

export const localPlayer = (story, options = {}) =>
  new Player(story, { jobs, viewer: 'audience', ...options });

/** The events of so many ticks, in whatever scenes they fall. */
export const eventsIn = (player, ticks) =>
  Array.from({ length: ticks }, () => player.advance(1).events).flat();
