import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { runnerImport } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** One script that runs anywhere, with the same exact matter-js as the app. Its exports are on `bundled`. */
export async function bundle(entry, options = {}) {
  const { module } = await runnerImport(here('../build/exact-matter.ts'), { logLevel: 'silent' });
  const exactMatter = {
    name: 'exact-matter',
    setup: ({ onLoad }) =>
      onLoad({ filter: /matter-js.build.matter\.js$/ }, () => ({
        contents: module.exactMatterSource(),
      })),
  };
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    write: false,
    target: 'firefox102',
    globalName: 'bundled',
    plugins: [exactMatter],
    ...options,
  });
  return outputFiles[0].text;
}
