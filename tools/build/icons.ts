import { existsSync, readFileSync } from 'node:fs';
import svgPath from 'svgpath';
import type { Plugin, Rolldown } from 'vite';
import { sourceTexts } from './shipped.ts';

export const ICONS_MODULE = 'virtual:icons';

const ICON_FOLDER = 'node_modules/@phosphor-icons/core/assets';

/** Filled, these would be a solid square with a hole, so they come in the bold weight. */
const STROKED =
  /^(plus|minus|x|check|list|selection|arrows?-(?!fat).*|dots-.*|spiral|repeat|resize)$/;

/** Where a build's chunks leave their icons. */
const SHARED_TABLE = `(globalThis[Symbol.for('stickman-stage.icons')] ??= {})`;

/** Only the panels that come with the deferred script show the icons that these name. */
const NAMED_EARLY =
  /src\/scene\/(actions|warnings|script|choices|sounds|triggers|summary|game\/triggers)/;

const isDeferred = ({ name }: Rolldown.RenderedChunk): boolean => name === 'deferred';

const namesIn = (code: string): string[] => code.match(/(?<=['"]ph:)[a-z-]+(?=['"])/g) ?? [];

function pathOf(name: string): string {
  const weight = STROKED.test(name) ? 'bold' : 'fill';
  const file = `${ICON_FOLDER}/${weight}/${name}-${weight}.svg`;
  if (!existsSync(file)) throw new Error(`Phosphor has no icon named "${name}"`);
  const path = (readFileSync(file, 'utf8').match(/(?<= d=")[^"]+/g) ?? []).join(' ');
  // Whole 256ths look the same on a button, and weigh a third less.
  return svgPath(path).abs().round(0).rel().toString();
}

const tableOf = (names: readonly string[]): string =>
  JSON.stringify(Object.fromEntries(names.toSorted().map((name) => [`ph:${name}`, pathOf(name)])));

/** A module that maps each icon name written in the source to its path in a 256 px box. */
export const iconsSource = (): string =>
  `export default ${tableOf(sourceTexts().flatMap(namesIn))};`;

/** In a build, each chunk brings the icons that it names, so the first script holds only its own. */
export function icons(): Plugin {
  const moduleId = `\0${ICONS_MODULE}`;
  const namesByModule = new Map<string, string[]>();
  const namesOf = (moduleIds: string[]) => moduleIds.flatMap((id) => namesByModule.get(id) ?? []);
  return {
    name: 'icons',
    resolveId: (id) => (id === ICONS_MODULE ? moduleId : undefined),
    load(id) {
      if (id !== moduleId) return undefined;
      return this.environment.mode === 'build' ? `export default ${SHARED_TABLE};` : iconsSource();
    },
    transform: (code, id) => void namesByModule.set(id, namesIn(code)),
    renderChunk(code, chunk, _options, { chunks }) {
      const all = Object.values(chunks);
      const first = all.filter(({ isEntry }) => isEntry).flatMap(({ moduleIds }) => moduleIds);
      const canWait = all.some(isDeferred) ? first.filter((id) => NAMED_EARLY.test(id)) : [];
      const atStart = namesOf(first.filter((id) => !canWait.includes(id)));
      const own = chunk.isEntry
        ? atStart
        : namesOf([...chunk.moduleIds, ...(isDeferred(chunk) ? canWait : [])]).filter(
            (name) => !atStart.includes(name),
          );
      return own.length > 0 ? `Object.assign(${SHARED_TABLE}, ${tableOf(own)});\n${code}` : null;
    },
  };
}
