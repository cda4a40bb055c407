import type { HandIn } from './slips.ts';

export function grouped(
  handIns: readonly HandIn[],
  keyOf: (handIn: HandIn) => string,
): Map<string, HandIn[]> {
  const groups = new Map<string, HandIn[]>();
  for (const each of handIns) {
    const group = groups.get(keyOf(each));
    if (group) group.push(each);
    else groups.set(keyOf(each), [each]);
  }
  return groups;
}

const arrival = ([newest]: readonly HandIn[]): number => newest?.receivedAt ?? 0;

/**
 * Two tablets' clocks are never compared. What came from one shelf is in the order that it was
 * handed in, however it arrived, and of two shelves the one that was last heard from comes first.
 */
export const newestFirst = (handIns: readonly HandIn[]): HandIn[] =>
  [...grouped(handIns, ({ by }) => by).values()]
    .map((ofShelf) => ofShelf.sort((a, b) => b.at - a.at || b.receivedAt - a.receivedAt))
    .sort((a, b) => arrival(b) - arrival(a))
    .flat();
