/** `npm run bench [-- ROW…]`. Node cannot run TypeScript, so the rows are bundled first. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { bundle } from '../sim/bundle.js';

const SCRIPT = '.output/bench/rows.mjs';
const external = ['playwright-core', 'sirv', 'vite', 'workbox-build', 'planck', '@dimforge/*'];

const options = { platform: 'node', format: 'esm', target: 'node20', globalName: undefined };
mkdirSync('.output/bench', { recursive: true });
writeFileSync(SCRIPT, await bundle('../../tests/bench/main.ts', { ...options, external }));
// Bundling has left this at `development`, and the app would be built that way.
process.env.NODE_ENV = 'production';
const { bench } = await import(pathToFileURL(SCRIPT));
await bench(process.argv.slice(2));
