import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';

// The test runner's own NODE_ENV would make a development build.
const env = { ...process.env, NODE_ENV: undefined };
const run = (command, args, cwd?) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 1e8 });

const SOURCES = {
  "npm pack's file": (folder) =>
    join(
      folder,
      run('npm', ['pack', '--silent', '--pack-destination', folder]).trim().split('\n').at(-1),
    ),
  'a git URL, as last committed': () => `git+${pathToFileURL(resolve('.'))}`,
};

it.each(Object.keys(SOURCES))(
  'installed from %s, the command serves the app and plays a scene',
  async (source) => {
    const folder = mkdtempSync(join(tmpdir(), 'stickman-school-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'package.json'), '{}');
    run('npm', ['install', '--no-audit', '--no-fund', SOURCES[source](folder)], folder);
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => !name.startsWith('.'))).toEqual(['stickman-stage']);
    const command = join(folder, 'node_modules/.bin/stickman-stage');

    const lines = run(
      command,
      ['play', resolve('tests/fixtures/scenes/good/tour.scene.json')],
      folder,
    );
    const types = lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).type);
    expect(types.filter((type) => type === 'action_finished')).toHaveLength(6);
    expect(types.at(-1)).toBe('end');

    const server = spawn(command, ['--port', '0'], { cwd: folder });
    onTestFinished(() => void server.kill());
    const [, port] = /localhost:(\d+)/.exec((await once(server.stdout, 'data'))[0]);
    const get = async (path) => (await fetch(`http://127.0.0.1:${port}/${path}`)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await get(''));
    expect((await get(script)).length).toBeGreaterThan(1000);
    expect(await get('sw.js')).toContain(script.replace('./', ''));
    expect(await get('licences.txt')).toContain('matter-js');
  },
);
