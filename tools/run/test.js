// `npm test` runs every step; `npm test -- unit lint` runs the ones named.
import { spawn } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import { installChromium } from './chromium.js';
import { installPackages } from './install.js';
import { readCount, reportPath, STEPS, tally } from './steps.js';

const LANES = 2;
/** The simulation and the checkers make much short-lived garbage, and this saves a tenth of their time. */
const ROOMY_NURSERY = '--max-semi-space-size=64';

function chosenSteps(names) {
  const all = Object.keys(STEPS);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no step "${unknown}". The steps: ${all.join(', ')}.`);
  if (names.length === 0) return all;
  return all.filter((step) => names.some((name) => step === name || step === STEPS[name].after));
}

function run(command) {
  const PATH = `${resolve('node_modules/.bin')}${delimiter}${process.env.PATH}`;
  const NODE_OPTIONS = `${ROOMY_NURSERY} ${process.env.NODE_OPTIONS ?? ''}`;
  const env = { ...process.env, PATH, NODE_OPTIONS };
  const child = spawn(command, { shell: true, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return new Promise((done) => child.on('close', (code) => done({ ok: code === 0, output })));
}

async function runStep(name, needed) {
  const blocked = needed?.failed > 0;
  const began = Date.now();
  mkdirSync(dirname(reportPath(name)), { recursive: true });
  rmSync(reportPath(name), { force: true });
  const { ok, output } = blocked
    ? { ok: false, output: `Not run, because ${STEPS[name].after} failed.` }
    : await run(STEPS[name].command);
  const result = tally(ok, readCount(name));
  const seconds = Math.round((Date.now() - began) / 1000);
  if (result.failed > 0 || name === 'build') console.log(output.trim());
  console.log(`${result.failed > 0 ? '✗' : '✓'} ${name} (${result.passed} ok, ${seconds} s)`);
  return result;
}

async function runAll(names) {
  const results = new Map();
  const waiting = [...names];
  // A step that needs another follows it in the same lane, so that no lane stands idle.
  const runChain = async (name) => {
    const followers = waiting.filter((step) => STEPS[step].after === name);
    for (const step of followers) waiting.splice(waiting.indexOf(step), 1);
    results.set(name, await runStep(name, results.get(STEPS[name].after)));
    for (const step of followers) await runChain(step);
  };
  const lane = async () => {
    while (waiting.length > 0) await runChain(waiting.shift());
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return [...results.values()];
}

async function main() {
  const names = chosenSteps(process.argv.slice(2));
  installPackages();
  if (names.some((name) => STEPS[name].browser)) process.env.CHROMIUM = installChromium();
  return runAll(names);
}

const results = await main().catch((error) => {
  console.log(error.message);
  return [{ passed: 0, failed: 1 }];
});
const sum = (key) => results.reduce((total, result) => total + result[key], 0);
console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') > 0 ? 1 : 0;
