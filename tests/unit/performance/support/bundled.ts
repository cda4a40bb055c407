/** As one script, the simulation runs several times as fast as through the test runner's imports. */
import { runInThisContext } from 'node:vm';
import { bundle } from '../../../../tools/sim/bundle.js';

const script = await bundle('../../tests/unit/performance/support/engine.ts');

export const { cardsOf, convert, Forecaster, localJobs, Simulation } = runInThisContext(
  `(() => { ${script}; return bundled; })()`,
);
