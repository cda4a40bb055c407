/** Above this, counting on from the highest could leave the integers that JSON holds exactly. */
const HIGHEST_TO_COUNT_FROM = 2 ** 52;

/** Hands out numbers that are not among those taken, counting up. */
export function freeNumbers(numbers: Iterable<number>): () => number {
  const taken = new Set(numbers);
  let last = 0;
  for (const used of taken) if (used < HIGHEST_TO_COUNT_FROM) last = Math.max(last, used);
  return () => {
    do last++;
    while (taken.has(last));
    return last;
  };
}
