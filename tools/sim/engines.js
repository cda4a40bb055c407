// Plays the same scenes in V8, JavaScriptCore and SpiderMonkey: node tools/sim/engines.js
// On Debian, libjavascriptcoregtk-4.0-bin gives jsc, and libmozjs-102-dev gives js102.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.js';

const ENGINES = {
  V8: process.execPath,
  JavaScriptCore: process.env.JSC ?? 'jsc',
  SpiderMonkey: process.env.SPIDERMONKEY ?? 'js102',
};
const SAMPLES = 'tests/fixtures/scenes/good';
const SCRIPT = '.output/engines.cjs';
const SECONDS = 20;

const samples = readdirSync(SAMPLES)
  .filter((file) => file.endsWith('.scene.json'))
  .map((file) => [file.split('.')[0], JSON.parse(readFileSync(`${SAMPLES}/${file}`, 'utf8'))]);

mkdirSync('.output', { recursive: true });
writeFileSync(
  SCRIPT,
  `${await bundle('hashes.ts')}
const read = ${JSON.stringify(samples)}.map(([name, file]) => [name, bundled.readValue(file).value.scene]);
const hashes = [...read, ...Object.entries(bundled.BUSY)].map(([name, scene]) => [name, bundled.hashOfRun(scene, ${SECONDS})]);
(globalThis.print ?? console.log)(JSON.stringify(hashes));`,
);

const table = {};
for (const [engine, command] of Object.entries(ENGINES)) {
  const { error, status, stdout, stderr } = spawnSync(command, [SCRIPT], { encoding: 'utf8' });
  if (error || status !== 0) {
    console.error(`${engine} (${command}) did not run: ${error?.message ?? stderr + stdout}`);
    process.exit(2);
  }
  for (const [name, hash] of JSON.parse(stdout)) table[name] = { ...table[name], [engine]: hash };
}
console.table(table);

const differing = Object.keys(table).filter((name) => new Set(Object.values(table[name])).size > 1);
console.log(
  differing.length ? `The engines differ on: ${differing.join(', ')}` : 'The engines agree.',
);
process.exitCode = differing.length ? 1 : 0;
