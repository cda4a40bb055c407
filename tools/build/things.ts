import type { Plugin } from 'vite';
import { TRANSLATED_TAGS } from '../../src/i18n/languages.ts';
import { CATALOGUE } from '../things/catalogue.ts';
import { artworksOn, namesIn } from '../things/sources.ts';

const PREFIX = 'virtual:things';

const loaders = (folder: string, names: readonly string[]) =>
  `{${names.map((name) => `${name}: () => import('${PREFIX}/${folder}/${name}')`).join()}}`;

function sourceOf(id: string): string {
  const [, folder, name = ''] = id.split('/');
  if (folder)
    return `export default ${JSON.stringify((folder === 'art' ? artworksOn : namesIn)(name))};`;
  return `export const ARTWORKS = ${loaders('art', Object.keys(CATALOGUE))};
    export const NAMES = ${loaders('names', TRANSLATED_TAGS)};`;
}

/** The library's pictures as a chunk for each tab, and its names as one for each language. */
export const things = (): Plugin => ({
  name: 'things',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  load: (id) => (id.startsWith(`\0${PREFIX}`) ? sourceOf(id) : undefined),
});
