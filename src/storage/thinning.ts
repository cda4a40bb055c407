import type { VersionKey } from './records.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** The older history is, the longer the periods that it is cut into. */
const PERIODS = [
  { youngerThan: 2 * MINUTE, length: 20 * SECOND },
  { youngerThan: 20 * MINUTE, length: 2 * MINUTE },
  { youngerThan: 120 * MINUTE, length: 20 * MINUTE },
  { youngerThan: 14 * DAY, length: DAY },
];
const LONGEST_PERIOD = 30 * DAY;

/** So that a damaged version falls back by a single edit. */
const ALWAYS_KEPT = 3;
/** A story that shrinks below this share of its peak has been cleared. */
const CLEARED_SHARE = 0.7;
const CLEARINGS_KEPT = 8;
const MOST_CHARACTERS = 8_000_000;

const timeOf = (key: VersionKey) => key[1];
const sizeOf = (key: VersionKey) => key[2];

/** The last and the fullest version of each period. */
function bestOfEachPeriod(keys: readonly VersionKey[], now: number): VersionKey[] {
  const best = new Map<string, [last: VersionKey, fullest: VersionKey]>();
  for (const key of keys) {
    const age = now - timeOf(key);
    const length = PERIODS.find(({ youngerThan }) => age < youngerThan)?.length ?? LONGEST_PERIOD;
    const period = `${length}:${Math.floor(timeOf(key) / length)}`;
    const fullest = best.get(period)?.[1] ?? key;
    best.set(period, [key, sizeOf(key) >= sizeOf(fullest) ? key : fullest]);
  }
  return [...best.values()].flat();
}

/** Both sides of each clearing: the later one stays so that the next thinning sees it too. */
function aroundClearings(keys: readonly VersionKey[]): VersionKey[] {
  const clearings: VersionKey[][] = [];
  let peak: VersionKey | undefined;
  for (const key of keys) {
    const cleared = peak !== undefined && sizeOf(key) < sizeOf(peak) * CLEARED_SHARE;
    if (peak && cleared) clearings.push([peak, key]);
    if (!peak || cleared || sizeOf(key) >= sizeOf(peak)) peak = key;
  }
  return clearings.slice(-CLEARINGS_KEPT).flat();
}

/** Of one story's versions, oldest first, those that its history can do without. */
export function versionsToDrop(keys: readonly VersionKey[]): VersionKey[] {
  // Ages count from the last edit, so a story left for the summer keeps its history.
  const now = keys.at(-1)?.[1] ?? 0;
  // The first is the story as it was handed out or imported.
  const kept = new Set([keys[0], ...keys.slice(-ALWAYS_KEPT), ...aroundClearings(keys)]);
  let room = MOST_CHARACTERS;
  for (const key of new Set(bestOfEachPeriod(keys, now).reverse())) {
    room -= sizeOf(key);
    if (room >= 0) kept.add(key);
  }
  return keys.filter((key) => !kept.has(key));
}
