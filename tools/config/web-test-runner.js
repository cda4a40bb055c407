import { writeFileSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { buildSync } from 'esbuild';
import { CHROMIUM_FLAGS, lightChromiumPath } from '../run/chromium.js';
import { reportPath } from '../run/steps.js';

const PREPARED = '.output/component-tests';
const ICONS_URL = '/virtual-icons.js';

/** These are CommonJS, or lean on it, which a browser cannot import. */
const COMMON_JS = ['matter-js', 'pixi.js', 'pixi.js/unsafe-eval', 'simplify-js', 'axe-core'];
const fileNameOf = (name) => name.replaceAll(/\W/g, '-');

const shared = { bundle: true, format: 'esm', outdir: PREPARED, logLevel: 'error' };
const entryPoints = COMMON_JS.map((name) => ({ in: name, out: fileNameOf(name) }));
buildSync({ ...shared, entryPoints, splitting: true });
buildSync({ ...shared, entryPoints: ['tools/build/icons.ts'], platform: 'node' });
const { ICONS_MODULE, iconsSource } = await import(pathToFileURL(resolve(PREPARED, 'icons.js')));

/** Stands in for what Vite does in the app. */
const likeVite = {
  name: 'like-vite',
  resolveImport({ source }) {
    if (source === ICONS_MODULE) return ICONS_URL;
    return COMMON_JS.includes(source) ? `/${PREPARED}/${fileNameOf(source)}.js` : undefined;
  },
  serve: ({ path }) => (path === ICONS_URL ? iconsSource() : undefined),
};

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const countReporter = {
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap((session) => testsOf(session.testResults));
    const passed = tests.filter((test) => test.passed).length;
    const path = reportPath('components');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify({ passed, failed: tests.length - passed }));
    console.log(`${passed} of ${tests.length} component tests passed`);
  },
};

export default {
  rootDir: resolve('.'),
  files: 'tests/components/**/*.test.ts',
  nodeResolve: { browser: true, exportConditions: ['production'] },
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 240_000,
  testFramework: { config: { timeout: 30_000 } },
  reporters: [defaultReporter({ reportTestProgress: false }), countReporter],
  plugins: [
    likeVite,
    esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
  ],
  browsers: [
    chromeLauncher({
      launchOptions: { executablePath: lightChromiumPath(), args: CHROMIUM_FLAGS },
    }),
  ],
};
