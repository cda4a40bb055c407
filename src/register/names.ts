/** One child's name, in the two halves that a register may have either way round. */

/** In the order that it is shown. The second half is empty where the register does not part them. */
export type Halves = readonly [string, string];

const FAMILY_LEADS = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Katakana}ー\s]+$/u;
const SHORT_HAN = /^\p{sc=Han} \p{sc=Han}{1,2}$/u;

export const halves = (given: string, family: string): Halves =>
  FAMILY_LEADS.test(given + family) ? [family, given] : [given, family];

export const isInCapitals = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Only a surname is written in capitals beside a name that is not. */
export const asWritten = (first: string, second: string): Halves =>
  isInCapitals(first) && first.length > 2 && /\p{Ll}/u.test(second)
    ? [second, first]
    : [first, second];

/** From one cell: "Ana Silva", "Silva, Ana" or "SILVA Ana". */
export function halvesIn(name: string): Halves {
  const [family = '', ...given] = name.split(/ ?, ?/);
  if (given.length > 0) return halves(given.join(' '), family);
  const words = name.split(' ');
  const from = words.findIndex((word) => !isInCapitals(word));
  return from > 0
    ? asWritten(words.slice(0, from).join(' '), words.slice(from).join(' '))
    : [name, ''];
}

export function swapped([first, second]: Halves): Halves {
  if (first && second) return [second, first];
  const [lead = '', ...rest] = (first || second).split(' ');
  return [rest.join(' '), lead];
}

export function joined([first, second]: Halves): string {
  const name = `${first} ${second}`.trim();
  return first && second && SHORT_HAN.test(name) ? first + second : name;
}
