import { bestLanguage, type LanguageTag } from '../../i18n/languages.ts';
import { loadTranslation } from '../../i18n/load.ts';
import { useTranslation } from '../../i18n/translation.ts';
import type { Settings } from '../../storage/settings.ts';

/** Keeps the page in the chosen language, or else the device's. Resolves once it first is. */
export async function followLanguage(settings: Settings): Promise<void> {
  let wanted: LanguageTag | undefined;
  const follow = async () => {
    const language = bestLanguage([settings.get('language'), ...navigator.languages]);
    if (language === wanted) return;
    wanted = language;
    // With no network on a first visit, the words stay as they are.
    const translation = await loadTranslation(language).catch(() => undefined);
    if (language !== wanted) return;
    if (translation) await useTranslation(translation);
    else wanted = undefined;
  };
  settings.subscribe(() => void follow());
  window.addEventListener('languagechange', () => void follow());
  await follow();
}
