import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

function report(outDir: string): string {
  const page = readFileSync(join(outDir, 'index.html'), 'utf8');
  const files = readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(outDir, name)).isFile())
    .map((name) => ({
      name: name.replaceAll('\\', '/'),
      bytes: gzipSync(readFileSync(join(outDir, name))).length,
    }));
  const scripts = files.filter(({ name }) => name.endsWith('.js'));
  const rows = {
    'script that the page names': scripts.filter(({ name }) => page.includes(name)),
    'all script': scripts,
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
    handler: ({ dir = 'dist' }) => console.log(report(dir)),
  },
});
