import { readFileSync, writeFileSync } from 'node:fs';
import { hasSameGaps, idOf, type Catalogue } from '../../src/i18n/catalogue.ts';
import type { Message } from './extract.ts';

export const fileOf = (language: string): string => `assets/locales/${language}.json`;

export function readCatalogue(path: string): Catalogue {
  try {
    const entries = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as object);
    const odd = entries.find(([, translation]) => typeof translation !== 'string');
    if (odd) throw new Error(`the translation of "${odd[0]}" is not text in quotation marks`);
    return Object.fromEntries(entries);
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export const writeCatalogue = (path: string, catalogue: Catalogue): void =>
  writeFileSync(path, `${JSON.stringify(catalogue, undefined, 2)}\n`);

const byId = (catalogue: Catalogue) =>
  new Map(
    Object.entries(catalogue)
      .filter(([, translation]) => translation.trim() !== '')
      .map((entry) => [idOf(entry[0]), entry]),
  );

export interface Review {
  readonly missing: readonly Message[];
  /** English that the app no longer shows. */
  readonly stale: readonly string[];
  /** English whose translation has other gaps. */
  readonly wrongGaps: readonly string[];
}

export function review(messages: readonly Message[], catalogue: Catalogue): Review {
  const translated = byId(catalogue);
  const shown = new Set(messages.map(({ english }) => idOf(english)));
  return {
    missing: messages.filter(({ english }) => !translated.has(idOf(english))),
    stale: Object.keys(catalogue).filter((english) => !shown.has(idOf(english))),
    wrongGaps: [...translated.values()]
      .filter(([english, translation]) => !hasSameGaps(english, translation))
      .map(([english]) => english),
  };
}

/** In the app's order, with nothing stale, and with a blank for each text that is missing. */
export function updated(messages: readonly Message[], catalogue: Catalogue): Catalogue {
  const translated = byId(catalogue);
  return Object.fromEntries(
    messages.map(({ english }) => translated.get(idOf(english)) ?? [english, '']),
  );
}
