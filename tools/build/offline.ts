import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { onlyNoticedPackages } from './licences.ts';

const LARGEST_FILE_BYTES = 4_000_000;

async function writeServiceWorker(outDir: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [onlyNoticedPackages()],
    define: { 'process.env.NODE_ENV': JSON.stringify('production') },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: 'sw/sw.ts', name: 'worker', formats: ['iife'], fileName: () => 'sw.js' },
    },
  });
  const { injectManifest } = await import('workbox-build');
  const worker = join(outDir, 'sw.js');
  const { warnings } = await injectManifest({
    swSrc: worker,
    swDest: worker,
    globDirectory: outDir,
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: LARGEST_FILE_BYTES,
  });
  // Workbox only warns about a file that it leaves out, and that file would be missing offline.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
}

/** Adds the manifest, and a service worker that precaches every file written before it. */
export const offline = (): Plugin => ({
  name: 'offline',
  apply: 'build',
  writeBundle: {
    sequential: true,
    order: 'post',
    async handler({ dir = 'dist' }) {
      copyFileSync('manifest.webmanifest', join(dir, 'manifest.webmanifest'));
      await writeServiceWorker(dir);
    },
  },
});

/** Vite's server injects styles, which the page's content security policy forbids. */
export const noPolicyInDevelopment = (): Plugin => ({
  name: 'no-policy-in-development',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace(/<meta\s+http-equiv="Content-Security[^>]+>/, ''),
});
