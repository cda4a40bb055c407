export interface Language {
  /** In the language itself, so that a child can find it whatever the screen is in. */
  readonly name: string;
  readonly hello: string;
  readonly rightToLeft?: boolean;
}

/** Each but English has a file of the same name in assets/locales. */
export const LANGUAGES = {
  en: { name: 'English', hello: 'Hello!' },
  es: { name: 'Español', hello: '¡Hola!' },
  fr: { name: 'Français', hello: 'Salut !' },
  de: { name: 'Deutsch', hello: 'Hallo!' },
  pt: { name: 'Português', hello: 'Olá!' },
  uk: { name: 'Українська', hello: 'Привіт!' },
  ar: { name: 'العربية', hello: 'مرحبًا!', rightToLeft: true },
  hi: { name: 'हिन्दी', hello: 'नमस्ते!' },
  zh: { name: '中文', hello: '你好！' },
  ja: { name: '日本語', hello: 'こんにちは！' },
} as const satisfies Record<string, Language>;
export type LanguageTag = keyof typeof LANGUAGES;

export const SOURCE_LANGUAGE = 'en';
export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];
export const TRANSLATED_TAGS = LANGUAGE_TAGS.filter((tag) => tag !== SOURCE_LANGUAGE);

/** The first of the wanted tags, such as `pt-BR`, whose language the app has. */
export function bestLanguage(wanted: readonly string[]): LanguageTag {
  const known = wanted.map((tag) =>
    LANGUAGE_TAGS.find((ours) => ours === tag.toLowerCase().split('-')[0]),
  );
  return known.find((tag) => tag !== undefined) ?? SOURCE_LANGUAGE;
}
