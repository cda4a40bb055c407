import { NAMES } from 'virtual:things';
import type { Catalogue } from './catalogue.ts';
import type { LanguageTag } from './languages.ts';
import type { Translation } from './translation.ts';

const FILES = import.meta.glob<Catalogue>('../../assets/locales/*.json', { import: 'default' });

/** Each language is a chunk of its own, which the service worker holds like any other. */
export async function loadTranslation(language: LanguageTag): Promise<Translation> {
  const load = FILES[`../../assets/locales/${language}.json`];
  const [catalogue = {}, things] = await Promise.all([load?.(), NAMES[language]?.()]);
  return { language, catalogue, things: things?.default };
}
