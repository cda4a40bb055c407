import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { nameOf, shippedPackages, unshippedAmong, type Locked } from './shipped.ts';

/** These name their licence and leave out its text. A package by the same maker has it. */
const TEXT_ELSEWHERE: Record<string, string> = {
  '@iconify-json/fluent-emoji-flat': 'tools/things/fluent-emoji-licence.txt',
  '@lit-labs/ssr-dom-shim': 'node_modules/lit/LICENSE',
  '@polka/url': 'node_modules/mrmime/license',
  sirv: 'node_modules/mrmime/license',
};

/** The Mozilla Public License asks that whoever gets the program is told where its source is. */
function sourceOf(folder: string, name: string, version: string): string {
  const { repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    repository: { url: string };
  };
  const address = repository.url.replace(/^git\+|\.git$/g, '');
  return `Used unchanged. Its source code is at ${address}, and in the npm package ${name}@${version}.`;
}

function notice(folder: string, { version, license = 'see its text' }: Locked): string {
  const name = nameOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => join(folder, file))
    .concat(TEXT_ELSEWHERE[name] ?? [])
    .map((file) => readFileSync(file, 'utf8').trim());
  const source = license.startsWith('MPL') ? [sourceOf(folder, name, version)] : [];
  return [`${name} ${version} (${license})`, ...source, ...texts].join('\n\n');
}

/** The app's own licence, and that of each shipped package whose folder passes the test. */
export function licencesText(isUsed: (folder: string) => boolean = () => true): string {
  const notices = [...shippedPackages()]
    .filter(([folder]) => isUsed(folder))
    .map(([folder, locked]) => notice(folder, locked));
  const own = `Stickman Stage\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  return `${[own, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

/** Stops a build that bundles a package for which `licences.txt` has no notice. */
export const onlyNoticedPackages = (): Plugin => ({
  name: 'only-noticed-packages',
  apply: 'build',
  generateBundle(_, bundle) {
    const ids = Object.values(bundle).flatMap((file) =>
      'moduleIds' in file ? file.moduleIds : [],
    );
    const missing = unshippedAmong(ids);
    if (missing.length > 0) this.error(`There is no licence notice for ${missing.join(', ')}`);
  },
});

/** Ships the licence of every package that the product uses, as `licences.txt`. */
export const licences = (): Plugin => ({
  name: 'licences',
  apply: 'build',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licencesText() });
  },
});
