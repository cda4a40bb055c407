/** All that these tests simulate with. */
export { Forecaster } from '../../../../src/sim/jobs/forecaster.ts';
export { localJobs } from '../../../../src/sim/jobs/local-jobs.ts';
export { convert } from '../../../../src/sim/performance/cards.ts';
export { Simulation } from '../../../../src/sim/simulation.ts';
export { cardsOf } from '../../../../src/sim/timeline/cards-of.ts';
