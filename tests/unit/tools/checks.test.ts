import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { tally } from '../../../tools/run/steps.js';

test.each([
  ['a check that passes', true, undefined, { passed: 1, failed: 0 }],
  ['a check that fails', false, undefined, { passed: 0, failed: 1 }],
  ['tests that pass', true, { passed: 5, failed: 0 }, { passed: 5, failed: 0 }],
  ['tests that fail', false, { passed: 3, failed: 2 }, { passed: 3, failed: 2 }],
  ['a runner that breaks', false, { passed: 3, failed: 0 }, { passed: 3, failed: 1 }],
  ['a step with no tests', true, { passed: 0, failed: 0 }, { passed: 0, failed: 1 }],
])('the total counts %s', (_name, exitedWell, count, expected) => {
  expect(tally(exitedWell, count)).toEqual(expected);
});

const eslint = new ESLint({
  overrideConfigFile: 'tools/config/eslint.js',
  overrideConfig: ts.configs.disableTypeChecked,
});

test.each(['Math.sin(1)', '2 ** 0.5', 'Math.random()', 'Date.now()', 'performance.now()'])(
  'lint keeps %s out of the simulation, and only there',
  async (expression) => {
    const errorsIn = async (filePath) =>
      (await eslint.lintText(`export const x = ${expression};`, { filePath }))[0].errorCount;
    expect(await errorsIn('src/sim/planted.ts')).toBe(1);
    expect(await errorsIn('src/render/planted.ts')).toBe(0);
  },
);
