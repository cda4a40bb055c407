import { bestLanguage, LANGUAGES } from './languages.ts';

type UnitLength = 'long' | 'short' | 'narrow';

let locale = 'en';
/** A format is slow to make, and the scrubber asks for one all through Play. */
const formats = new Map<string, Intl.NumberFormat>();

/** Numbers and units follow the language that the words are in. */
export function formatIn(language: string): void {
  locale = language;
  formats.clear();
}

export const isRightToLeft = (): boolean => 'rightToLeft' in LANGUAGES[bestLanguage([locale])];

export function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** Such as "1.5 seconds", or "1.5 sec" when short, with each language's own plurals. */
export const secondsText = (seconds: number, unitDisplay: UnitLength = 'long'): string =>
  numberFormat({
    style: 'unit',
    unit: 'second',
    unitDisplay,
    maximumFractionDigits: 2,
  }).format(seconds);

export const numberText = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

/** Such as "Pip, Mia and Bo". */
export const listText = (items: readonly string[]): string =>
  new Intl.ListFormat(locale).format(items);

export function bytesText(bytes: number): string {
  const [unit, each] = bytes >= 1e9 ? ['gigabyte', 1e9] : ['megabyte', 1e6];
  return numberText(Math.max(0.1, bytes / each), { style: 'unit', unit, maximumFractionDigits: 1 });
}

const SECONDS_IN = { month: 2_592_000, day: 86_400, hour: 3_600, minute: 60, second: 1 } as const;
const UNITS = Object.keys(SECONDS_IN) as (keyof typeof SECONDS_IN)[];

/** Such as "3 minutes ago". */
export function agoText(milliseconds: number): string {
  const seconds = Math.max(1, milliseconds / 1000);
  const unit = UNITS.find((each) => seconds >= SECONDS_IN[each]) ?? 'second';
  return new Intl.RelativeTimeFormat(locale).format(-Math.floor(seconds / SECONDS_IN[unit]), unit);
}
