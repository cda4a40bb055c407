import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

/** The page's script, and all that it imports. */
function neededForStage(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].map(({ fileName }) => fileName);
}

function report(outDir: string, bundle: Rolldown.OutputBundle): string {
  const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(outDir, name)).isFile())
    .map((name) => ({
      name: name.replaceAll('\\', '/'),
      bytes: gzipSync(readFileSync(join(outDir, name))).length,
    }));
  const needed = neededForStage(bundle);
  const rows = {
    'script before the stage shows': files.filter(({ name }) => needed.includes(name)),
    'all script': files.filter(({ name }) => name.endsWith('.js')),
    'everything precached': files,
  };
  const lines = Object.entries(rows).map(([label, group]) => {
    const kilobytes = group.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    return `${kilobytes.toFixed(0).padStart(7)} kB  ${label}`;
  });
  return ['Sizes, gzipped:', ...lines].join('\n');
}

export const sizeReport = (): Plugin => ({
  name: 'size-report',
  apply: 'build',
  writeBundle: {
    sequential: true,
    order: 'post',
    handler: ({ dir = 'dist' }, bundle) => console.log(report(dir, bundle)),
  },
});
