import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MATTER_FILE = createRequire(import.meta.url).resolve('matter-js');
const EXACT_FILE = fileURLToPath(new URL('../../src/maths/exact.ts', import.meta.url));

// Virtual, or Vitest would hand the untouched file straight to Node.
const MODULE_ID = `\0${MATTER_FILE}.exact.js`;

/** matter-js as an ES module whose trigonometry rounds alike in every JavaScript engine. */
export function exactMatterSource(): string {
  const source = readFileSync(MATTER_FILE, 'utf8').replace(
    /\bMath\.(sin|cos|acos|atan2|pow)\b/g,
    'exact_$1',
  );
  return `
import { sin, cos, acos, atan2, pow } from ${JSON.stringify(EXACT_FILE)};
const [exact_sin, exact_cos, exact_acos, exact_atan2, exact_pow] = [sin, cos, acos, atan2, pow];
const holder = { exports: {} };
(function (module, exports) {
${source}
})(holder, holder.exports);
export default holder.exports;`;
}

/** Every build that runs the simulation needs this: the app, the command line and the tests. */
export const exactMatter = (): Plugin => ({
  name: 'exact-matter',
  enforce: 'pre',
  config: () => ({ optimizeDeps: { exclude: ['matter-js'] }, ssr: { noExternal: ['matter-js'] } }),
  resolveId: (id) => (id === 'matter-js' ? MODULE_ID : undefined),
  load: (id) => (id === MODULE_ID ? exactMatterSource() : undefined),
});
