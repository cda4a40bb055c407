/** Whether two plain values say the same. Shared parts end the search at once. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(
      ([key, value]) => key in b && sameData(value, (b as Record<string, unknown>)[key]),
    )
  );
}
