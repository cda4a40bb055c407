/** The arrow keys in the script. */
import type { Placed } from '../../../src/editor/direct/script/layout.ts';
import { readingSign } from './geometry.ts';

export type Way = 'before' | 'after' | 'up' | 'down';

export function wayOf({ key }: KeyboardEvent): Way | undefined {
  if (key === 'ArrowUp' || key === 'ArrowDown') return key === 'ArrowUp' ? 'up' : 'down';
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  return (key === 'ArrowRight') === readingSign() > 0 ? 'after' : 'before';
}

/** Along the line every card comes in its turn. Across it, the nearest one of the next row does. */
export function neighbour(
  cards: readonly Placed[],
  card: Placed,
  way: Way,
  topOf: (card: Placed) => number,
): Placed | undefined {
  if (way === 'before' || way === 'after')
    return cards[cards.indexOf(card) + (way === 'after' ? 1 : -1)];
  const down = (other: Placed) => (topOf(other) - topOf(card)) * (way === 'down' ? 1 : -1);
  const along = (other: Placed) => Math.abs(other.from - card.from);
  return cards
    .filter((other) => down(other) > 0)
    .sort((a, b) => down(a) - down(b) || along(a) - along(b))[0];
}
