import type { Rehearse } from '../../../components/cast/acts.ts';
import { localJobs } from '../../sim/jobs/local-jobs.ts';
import { Run } from '../../sim/timeline/run.ts';

export const rehearse: Rehearse = (scene) => {
  const run = new Run(scene, { jobs: localJobs });
  return (tick) => {
    run.advanceTo(tick);
    return run.frameAt(tick);
  };
};
