let locale = 'en';

/** Numbers and units follow the language that the words are in. */
export function formatIn(language: string): void {
  locale = language;
}

/** Such as "1.5 seconds", or "1.5 sec" when short, with each language's own plurals. */
export const secondsText = (seconds: number, unitDisplay: 'long' | 'short' = 'long'): string =>
  new Intl.NumberFormat(locale, {
    style: 'unit',
    unit: 'second',
    unitDisplay,
    maximumFractionDigits: 2,
  }).format(seconds);

export const numberText = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);
