// Pins the hashes of an engine that is not released yet: node tools/sim/pin.js
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import { bundle } from './bundle.js';

globalThis.require = createRequire(import.meta.url);
const script = await bundle('pinned.ts', { external: ['node:fs'] });
const { currentHashes, PINS_PATH } = runInThisContext(`${script}; bundled`);

if (existsSync(PINS_PATH) && JSON.parse(readFileSync(PINS_PATH, 'utf8')).released) {
  console.error(`${PINS_PATH} is released. Raise ENGINE in src/scene/engine.ts first.`);
  process.exit(1);
}
const pins = { released: false, hashes: currentHashes() };
writeFileSync(PINS_PATH, `${JSON.stringify(pins, null, 1)}\n`);
