// Writes the boxes and bodies of the library's things. They are kept in the source, so that a new
// release of the pictures cannot change how a story plays.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundle } from '../sim/bundle.js';

const code = await bundle('../things/measure.ts', {
  platform: 'node',
  format: 'iife',
  target: 'node20',
});
const { measuredFiles } = new Function('require', `${code}; return bundled;`)(
  createRequire(import.meta.url),
);
for (const [path, text] of Object.entries(measuredFiles())) {
  writeFileSync(path, text);
  console.log(path);
}
