/** Puts a page into a language. It fetches nothing, so the exported page can use it too. */
import { configureLocalization } from '@lit/localize';
import { templatesOf, type Catalogue } from './catalogue.ts';
import { formatIn } from './format.ts';
import { LANGUAGES, SOURCE_LANGUAGE, TRANSLATED_TAGS } from './languages.ts';
import type { Language, LanguageTag } from './languages.ts';
import { useThingNames, type ThingNames } from './thing-names.ts';

/** Plain data, which an exported page can carry. */
export interface Translation {
  readonly language: LanguageTag;
  readonly catalogue: Catalogue;
  readonly things?: ThingNames;
}

let current: Translation = { language: SOURCE_LANGUAGE, catalogue: {} };

const { setLocale } = configureLocalization({
  sourceLocale: SOURCE_LANGUAGE,
  targetLocales: TRANSLATED_TAGS,
  loadLocale: () => Promise.resolve({ templates: templatesOf(current.catalogue) }),
});

export const currentTranslation = (): Translation => current;

export async function useTranslation(translation: Translation): Promise<void> {
  current = translation;
  useThingNames(translation.things);
  const { language } = translation;
  const { rightToLeft }: Language = LANGUAGES[language];
  document.documentElement.lang = language;
  document.documentElement.dir = rightToLeft ? 'rtl' : 'ltr';
  // Numbers inside sentences are written with these digits, so all others are too.
  formatIn(`${language}-u-nu-latn`);
  await setLocale(language);
}
