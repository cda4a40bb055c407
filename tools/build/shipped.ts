/** Which packages end up in the product. All are bundled, so `package.json` cannot tell. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Locked {
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Record<string, string>;
}

/** No source imports these: the build takes icons, pictures and names out of their files. */
export const DATA_PACKAGES = [
  '@phosphor-icons/core',
  '@iconify-json/fluent-emoji-flat',
  'cldr-annotations-full',
];

const MODULES = 'node_modules/';
const PACKAGE = /(?:@[\w.-]+\/)?\w[\w.-]*/.source;
const IMPORTED = new RegExp(`(?<=(?:from |import[ (])')${PACKAGE}(?=['/])`, 'g');
const INNERMOST_PACKAGE = new RegExp(`.*${MODULES}(${PACKAGE})`);

/** The name of the package that a folder or a file belongs to. */
export const nameOf = (path: string): string => INNERMOST_PACKAGE.exec(path)?.[1] ?? '';

export const sourceTexts = (): string[] =>
  ['src', 'components', 'sw']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.(ts|css)$/.test(file))
    .map((file) => readFileSync(file, 'utf8'));

/** Those that the source imports and all that they depend on, by folder. */
export function shippedPackages(): Map<string, Locked> {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as {
    packages: Record<string, Locked>;
  };
  const shipped = new Map<string, Locked>();
  const add = (name: string, parent = '') => {
    const own = `${parent}/${MODULES}${name}`;
    const folder = own in packages ? own : `${MODULES}${name}`;
    const locked = packages[folder];
    if (!locked || shipped.has(folder) || name.startsWith('@types/')) return;
    shipped.set(folder, locked);
    for (const needed of Object.keys(locked.dependencies ?? {})) add(needed, folder);
  };
  const imported = sourceTexts().flatMap((text) => text.match(IMPORTED) ?? []);
  for (const name of [...imported, ...DATA_PACKAGES]) add(name);
  return new Map([...shipped].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The packages of these bundled modules that `shippedPackages` has missed. */
export function unshippedAmong(moduleIds: readonly string[]): string[] {
  const known = new Set(['', ...[...shippedPackages().keys()].map(nameOf)]);
  return [...new Set(moduleIds.map(nameOf))].filter((name) => !known.has(name));
}
