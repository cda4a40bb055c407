import { existsSync, readFileSync } from 'node:fs';

export const reportPath = (step) => `.output/reports/${step}.json`;

const vitest = (project) => ({
  command: `vitest run --project "${project}*" --reporter=default --reporter=json --outputFile.json=${reportPath(project)}`,
  // Whatever did not pass has failed, so that a skipped test cannot go unnoticed.
  count: (report) => ({
    passed: report.numPassedTests,
    failed: report.numTotalTests - report.numPassedTests,
  }),
});

/** Slowest first. A step without `count` is one check; `after` names a step that it needs. */
export const STEPS = {
  build: { command: 'vite build' },
  e2e: { ...vitest('e2e'), after: 'build', browser: true },
  unit: vitest('unit'),
  lint: { command: 'eslint --config tools/config/eslint.js --max-warnings 0 .' },
  components: {
    command: 'web-test-runner --config tools/config/web-test-runner.js',
    count: (report) => report,
    browser: true,
  },
  types: { command: 'tsc && tsc --project sw' },
  boundaries: { command: 'depcruise --config tools/config/boundaries.js src components sw' },
  format: { command: 'prettier --check --log-level warn .' },
};

/** What a step's report says, or undefined for a step that is a single check. */
export function readCount(name) {
  const { count } = STEPS[name];
  if (!count) return undefined;
  const path = reportPath(name);
  return existsSync(path)
    ? count(JSON.parse(readFileSync(path, 'utf8')))
    : { passed: 0, failed: 0 };
}

/** A step that broke, or that ran no test, is a failure even when no test failed. */
export function tally(exitedWell, count) {
  const { passed, failed } = count ?? { passed: exitedWell ? 1 : 0, failed: 0 };
  return { passed, failed: exitedWell && passed > 0 ? failed : Math.max(failed, 1) };
}
