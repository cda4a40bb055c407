import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { readFile } from '../../src/scene/file/read.ts';
import { Simulation } from '../../src/sim/simulation.ts';

const COMMAND = JSON.parse(readFileSync('package.json', 'utf8')).bin['stickman-stage'];
const BUMP = 'tests/fixtures/scenes/good/bump-flop.scene.json';

const finish = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

function start(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

it('serves the app, and says so when its port is taken', async () => {
  const [line] = await once(start('--port', '0').stdout, 'data');
  const [, port] = /http:\/\/localhost:(\d+)\//.exec(line);
  const get = (path) => fetch(`http://127.0.0.1:${port}/${path}`);
  expect(await (await get('')).text()).toBe(readFileSync('dist/index.html', 'utf8'));
  expect((await get('sw.js')).headers.get('content-type')).toContain('javascript');
  expect((await get('..%2fpackage.json')).status).toBe(404);
  expect(finish('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});

it('plays a scene to the same hash as the simulation that the app runs', () => {
  const simulation = new Simulation(readFile(readFileSync(BUMP)).value.scene);
  while (simulation.tick < 300) simulation.step();
  const last = finish('play', BUMP, '--seconds', '5').stdout.trimEnd().split('\n').at(-1);
  expect(JSON.parse(last).hash).toBe(simulation.hash());
});

it('refuses a bad file in one line, and a wrong call with status 2', () => {
  const { status, stderr } = finish('format', 'tests/fixtures/scenes/bad/cut-off.scene.json');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*cut off.*\n$/)]);
  expect(finish('play').status).toBe(2);
});

it('stops quietly when its reader has seen enough', async () => {
  const child = start('play', BUMP, '--poses', '--seconds', '3600');
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [status] = await once(child, 'close');
  expect([status, complaints]).toEqual([0, '']);
});
