import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const ICONS_MODULE = 'virtual:icons';

const ICON_FOLDER = 'node_modules/@phosphor-icons/core/assets';

/** Filled, these would be a solid square with a hole, so they come in the bold weight. */
const STROKED =
  /^(plus|minus|x|check|list|selection|arrows?-(?!fat).*|dots-.*|spiral|repeat|resize)$/;

function namesInSource(): Set<string> {
  const files = ['src', 'components']
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
    )
    .filter((file) => file.endsWith('.ts'));
  return new Set(
    files.flatMap((file) => readFileSync(file, 'utf8').match(/(?<=['"]ph:)[a-z-]+(?=['"])/g) ?? []),
  );
}

function pathOf(name: string): string {
  const weight = STROKED.test(name) ? 'bold' : 'fill';
  const file = `${ICON_FOLDER}/${weight}/${name}-${weight}.svg`;
  if (!existsSync(file)) throw new Error(`Phosphor has no icon named "${name}"`);
  return (readFileSync(file, 'utf8').match(/(?<= d=")[^"]+/g) ?? []).join(' ');
}

/** A module that maps each icon name written in the source to its path in a 256 px box. */
export function iconsSource(): string {
  const paths = [...namesInSource()].sort().map((name) => [`ph:${name}`, pathOf(name)]);
  return `export default ${JSON.stringify(Object.fromEntries(paths))};`;
}

export const icons = (): Plugin => ({
  name: 'icons',
  resolveId: (id) => (id === ICONS_MODULE ? `\0${ICONS_MODULE}` : undefined),
  load: (id) => (id === `\0${ICONS_MODULE}` ? iconsSource() : undefined),
});
