import { chmodSync } from 'node:fs';
import { build, type Plugin } from 'vite';
import { exactMatter } from './exact-matter.ts';
import { onlyNoticedPackages } from './licences.ts';

const FOLDER = 'dist-cli';
const FILE = 'stickman-stage.js';

/** Builds the `stickman-stage` command beside the app, as one file that needs only Node. */
export const command = (): Plugin => ({
  name: 'command',
  apply: 'build',
  async closeBundle() {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      plugins: [exactMatter(), onlyNoticedPackages()],
      ssr: { noExternal: true },
      build: {
        ssr: 'src/cli/main.ts',
        target: 'node20',
        outDir: FOLDER,
        rolldownOptions: { output: { entryFileNames: FILE } },
      },
    });
    chmodSync(`${FOLDER}/${FILE}`, 0o755);
  },
});
