import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Locked {
  readonly version: string;
  readonly license?: string;
  readonly dev?: boolean;
}

/** The build takes pictures and names out of these, so they need not be installed with the app. */
export const DATA_PACKAGES = /fluent-emoji-flat|cldr-annotations/;

/** Its package names its licence, and leaves out the text. */
const missingTextsOf = (name: string): string[] =>
  name.includes('fluent-emoji') ? ['tools/things/fluent-emoji-licence.txt'] : [];

/** The Mozilla Public License asks that whoever gets the program is told where its source is. */
function sourceOf(folder: string, name: string, version: string): string {
  const { repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    repository: { url: string };
  };
  const address = repository.url.replace(/^git\+|\.git$/g, '');
  return `Used unchanged. Its source code is at ${address}, and in the npm package ${name}@${version}.`;
}

function notice(folder: string, { version, license = 'see its text' }: Locked): string {
  const name = folder.split('node_modules/').at(-1) ?? folder;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => join(folder, file))
    .concat(missingTextsOf(name))
    .map((file) => readFileSync(file, 'utf8').trim());
  const source = license.startsWith('MPL') ? [sourceOf(folder, name, version)] : [];
  return [`${name} ${version} (${license})`, ...source, ...texts].join('\n\n');
}

/** The app's own licence, and that of each package whose folder passes the test. */
export function licencesText(isUsed: (folder: string) => boolean = () => true): string {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as {
    packages: Record<string, Locked>;
  };
  const notices = Object.entries(packages)
    .filter(([folder, { dev }]) => !dev || DATA_PACKAGES.test(folder))
    .filter(([folder]) => existsSync(folder) && !folder.includes('@types/'))
    .filter(([folder]) => isUsed(folder))
    .map(([folder, locked]) => notice(folder, locked));
  const own = `Stickman Stage\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  return `${[own, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

/** Ships the licence of every package that the product uses, as `licences.txt`. */
export const licences = (): Plugin => ({
  name: 'licences',
  apply: 'build',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licencesText() });
  },
});
