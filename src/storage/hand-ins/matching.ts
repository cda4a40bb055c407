/** Whose a hand-in is. The two tablets may each have had the register pasted, so ids need not agree. */
import { fingerprint } from '../../scene/fingerprint.ts';
import type { Shelf } from '../records.ts';
import { SET_APART, STRANGERS, type HandIn, type Slip } from './slips.ts';

/** From fewer names than this, a seat could be traced back to them by guessing. */
const LEAST_FOR_SEATS = 5;

const spelling = (name: string): string =>
  name.normalize('NFKC').toLowerCase().trim().split(/\s+/).join(' ');

/** As a child might type it: no accents on Latin letters, and no dots or dashes. */
const roughWords = (name: string): string[] =>
  spelling(name)
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .split(/[\s.,-]+/)
    .filter(Boolean);

/** "Ana", "Ana S" and "Ana Silva" may be one child, but not "Ana" and "Anabel". */
function mayBeOne([first, ...rest]: string[], [other, ...others]: string[]): boolean {
  const agrees = (word: string, index: number) => {
    const against = others[index] ?? word;
    return word.startsWith(against) || against.startsWith(word);
  };
  return first !== undefined && first === other && rest.every(agrees);
}

/** A seat for each of a register's lines, in their order. None for a small class. */
export function seatsFor(lines: readonly string[]): string[] {
  if (lines.length < LEAST_FOR_SEATS) return [];
  const register = fingerprint([...lines].sort().join('\n'));
  // A fingerprint begins with its text's length, which would give the name's away.
  return lines.map((line) => fingerprint(`${line}\n${register}`).replace(/^\w+-/, ''));
}

/** Each child's seat in the class as it is now, by the id of their shelf. */
function seatsOf(children: readonly Shelf[]): Map<string, string | undefined> {
  const seats = seatsFor(children.map(({ name }) => spelling(name)));
  return new Map(children.map(({ id }, at) => [id, seats[at]]));
}

/** Both as the register was pasted and as the class is now, since the teacher's may match either. */
export const seatOf = (child: Shelf, children: readonly Shelf[]): string | undefined =>
  [child.seat, seatsOf(children).get(child.id)].filter(Boolean).join(' ') || undefined;

/** Gives the `shelfId` for a slip. It never guesses between two children. */
export function matcher(
  children: readonly Shelf[],
  earlier: readonly HandIn[] = [],
): (slip: Slip) => string {
  const seats = seatsOf(children);
  const ids = new Set(children.map(({ id }) => id));
  const settled = earlier.filter(({ shelfId }) => ids.has(shelfId) || shelfId === SET_APART);
  // A sender goes by their first hand-in, which is the last to be put in the map.
  settled.sort((a, b) => b.receivedAt - a.receivedAt);
  const senders = new Map(settled.map(({ by, shelfId }) => [by, shelfId]));
  const stories = new Map(settled.map(({ by, work, shelfId }) => [`${by} ${work}`, shelfId]));
  const named = children.map((child) => ({
    ...child,
    spelt: spelling(child.name),
    rough: roughWords(child.name),
  }));
  return ({ by, work, seat, author = '', animal }) => {
    const sure = stories.get(`${by} ${work}`) ?? (ids.has(by) ? by : senders.get(by));
    if (sure) return sure;
    const [spelt, rough] = [spelling(author), roughWords(author)];
    const isTheirs = (one?: string) => one !== undefined && seat?.split(' ').includes(one) === true;
    const signs: ((child: (typeof named)[number]) => boolean)[] = [
      (child) => isTheirs(child.seat),
      (child) => isTheirs(seats.get(child.id)),
      // A name that a child typed may be the start of a classmate's too.
      (child) => animal !== undefined && child.spelt === spelt,
      (child) => rough.length > 0 && child.rough.join() === rough.join() && rough.length > 1,
      (child) => mayBeOne(child.rough, rough),
    ];
    const alike = signs.map((sign) => named.filter(sign)).find(({ length }) => length > 0) ?? [];
    // On a tablet with another register, a child may have their namesake's animal by chance.
    const goesByAnimal = alike.length > 1 && alike.every(({ id }) => isTheirs(seats.get(id)));
    const [only, rival] = goesByAnimal ? alike.filter((each) => each.animal === animal) : alike;
    return only && !rival ? only.id : STRANGERS;
  };
}
