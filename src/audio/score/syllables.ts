/** The rhythm of a line of text, in any script. It is a rough count, not a pronunciation. */

export interface Syllable {
  readonly at: number;
  readonly length: number;
  /** 0 to 4, for a, e, i, o and u. */
  readonly vowel: number;
  /** Semitones above the speaker's own pitch, at its start and at its end. */
  readonly tune: readonly [number, number];
  /** From 0 to 1. */
  readonly stress: number;
}

const SECONDS = { syllable: 0.15, lastSyllable: 0.3, word: 0.04, phrase: 0.2 };
/** A long line in a short bubble is gabbled up to this many times as fast, and then cut off. */
const FASTEST = 1.8;

const VOWELS = ['aаяα', 'eеєэεη', 'iyиіыι', 'oоοω', 'uуюυ'];
const VOWEL_RUNS = new RegExp(`[${VOWELS.join('')}]+`, 'gu');
const ONE_EACH =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Devanagari}\p{Emoji}]/u;
const PHRASES = /([^.,;:!?…。、，！？؟،।]+)([.,;:!?…。、，！？؟،।]*)/gu;
const WORDS = /[\p{L}\p{N}\p{M}'’]+|\p{Extended_Pictographic}/gu;

function vowelsIn(word: string): number[] {
  const plain = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').normalize();
  const runs = plain.match(VOWEL_RUNS);
  if (runs) return runs.map((run) => VOWELS.findIndex((kind) => kind.includes(run.charAt(0))));
  // Scripts that write few vowels have about one syllable to two letters.
  return Array.from(plain)
    .filter((letter, index) => index % 2 === 0 || ONE_EACH.test(letter))
    .map((letter) => (letter.codePointAt(0) ?? 0) % VOWELS.length);
}

function endingOf(marks: string): readonly [number, number] {
  if (/[?？؟]/.test(marks)) return [1, 8];
  return /[!！]/.test(marks) ? [6, 1] : [0, -4];
}

export function syllablesOf(text: string, seconds: number): Syllable[] {
  const syllables: Syllable[] = [];
  let at = 0;
  for (const [, phrase = '', marks = ''] of text.matchAll(PHRASES)) {
    const words = (phrase.match(WORDS) ?? []).map(vowelsIn);
    for (const vowels of words) {
      for (const [index, vowel] of vowels.entries()) {
        const isLast = vowels === words.at(-1) && index === vowels.length - 1;
        const length = isLast ? SECONDS.lastSyllable : SECONDS.syllable;
        const lilt = (index === 0 ? 2 : 0) + ((vowel + syllables.length * 2) % 3) - 1;
        const tune = isLast ? endingOf(marks) : ([lilt, lilt - 1] as const);
        syllables.push({ at, length, vowel, tune, stress: index === 0 || isLast ? 1 : 0.7 });
        at += length;
      }
      at += SECONDS.word;
    }
    at += SECONDS.phrase;
  }
  const pace = Math.min(FASTEST, Math.max(1, (at - SECONDS.phrase) / seconds));
  return syllables
    .map((syllable) => ({ ...syllable, at: syllable.at / pace, length: syllable.length / pace }))
    .filter((syllable) => syllable.at < seconds);
}
