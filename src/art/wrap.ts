const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Text runs the way of its first letter. */
export const directionOf = (text: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';

/** For browsers with no Intl.Segmenter. A letter is a flag, or a sign with its marks and joiners. */
const ROUGH_PIECES = {
  word: /\s+|\S+/gu,
  grapheme: /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu,
};

function split(text: string, granularity: 'word' | 'grapheme'): string[] {
  if (typeof Intl.Segmenter !== 'function') return text.match(ROUGH_PIECES[granularity]) ?? [];
  const pieces = new Intl.Segmenter(undefined, { granularity }).segment(text);
  return Array.from(pieces, ({ segment }) => segment);
}

const CLOSES = /^[\s\p{Pe}\p{Pf}.,!?:;…%"'\-。、！？，؟،]/u;
const OPENS = /(?:[\p{Ps}\p{Pi}¿¡]|^["'])$/u;

/** The runs between which a line may break: words, with their punctuation and following space. */
function unbreakables(paragraph: string): string[] {
  const runs: string[] = [];
  for (const piece of split(paragraph, 'word')) {
    const last = runs.at(-1) ?? '';
    const opensQuote = last.endsWith(' ') && /^["']/.test(piece);
    const clings = last && !opensQuote && (CLOSES.test(piece) || OPENS.test(last));
    runs.push(clings ? `${runs.pop()}${piece}` : piece);
  }
  return runs;
}

/** Breaks text into lines no wider than `room`: between words, or else between whole letters. */
export function wrap(text: string, room: number, measure: (text: string) => number): string[] {
  const fits = (words: string) => measure(words.trimEnd()) <= room;
  return text
    .trim()
    .split(/\s*\n\s*/)
    .flatMap((paragraph) => {
      const pieces = unbreakables(paragraph).flatMap((run) =>
        fits(run) ? run : split(run, 'grapheme'),
      );
      const lines: string[] = [];
      let current = '';
      for (const piece of pieces) {
        if (current && piece.trim() && !fits(current + piece)) {
          lines.push(current);
          current = '';
        }
        current += piece;
      }
      return [...lines, current].map((words) => words.trimEnd());
    });
}
