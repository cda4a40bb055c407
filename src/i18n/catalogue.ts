/** A language's file: each English text beside its translation, with `{name}` where a value goes. */
import type { LocaleModule } from '@lit/localize';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';

export type Catalogue = Readonly<Record<string, string>>;

const GAP = /\{(\w+)\}/;
/** One English word with two senses is told apart by an id such as `Step #stairs`. */
export const SENSE_MARK = ' #';

function piecesOf(text: string): { strings: string[]; gaps: string[] } {
  const pieces = text.split(GAP);
  return {
    strings: pieces.filter((_, index) => index % 2 === 0),
    gaps: pieces.filter((_, index) => index % 2 === 1),
  };
}

/** What @lit/localize calls an English text. The names of its gaps make no difference. */
export const idOf = (english: string): string =>
  english.includes(SENSE_MARK) ? english : generateMsgId(piecesOf(english).strings, false);

/** A translation has the gaps of its English, each once, in any order. */
export function hasSameGaps(english: string, translation: string): boolean {
  const gapsIn = (text: string) => piecesOf(text).gaps.sort().join();
  return gapsIn(english) === gapsIn(translation);
}

/** An entry that is blank or has the wrong gaps is left out, so that its English shows. */
export function templatesOf(catalogue: Catalogue): LocaleModule['templates'] {
  const templates: LocaleModule['templates'] = {};
  for (const [english, translation] of Object.entries(catalogue)) {
    if (translation === '' || !hasSameGaps(english, translation)) continue;
    const { strings, gaps } = piecesOf(translation);
    const order = piecesOf(english).gaps;
    templates[idOf(english)] = {
      strTag: true,
      strings: Object.assign(strings, { raw: strings }),
      values: gaps.map((gap) => order.indexOf(gap)),
    };
  }
  return templates;
}
