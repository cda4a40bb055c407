import { totalOf, type Census } from './census.ts';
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
const REMOVALS_KEPT = { latest: 3, largest: 8 };
/** A removal this old counts for half, so that old ones make way. */
const FADING = 14 * DAY;
const MOST_CHARACTERS = 8_000_000;

const timeOf = (key: VersionKey) => key[1];
const sizeOf = (key: VersionKey) => key[2];

/** Undefined for a version that is damaged. */
export type CensusOf = (key: VersionKey) => Census | undefined;

/** The last and the fullest version of each period. */
function bestOfEachPeriod(keys: readonly VersionKey[], now: number, censusOf: CensusOf) {
  const fullness = (key: VersionKey) => totalOf(censusOf(key) ?? new Map());
  const best = new Map<string, [last: VersionKey, fullest: VersionKey]>();
  for (const key of keys) {
    const age = now - timeOf(key);
    const length = PERIODS.find(({ youngerThan }) => age < youngerThan)?.length ?? LONGEST_PERIOD;
    const period = `${length}:${Math.floor(timeOf(key) / length)}`;
    const fullest = best.get(period)?.[1] ?? key;
    best.set(period, [key, fullness(key) >= fullness(fullest) ? key : fullest]);
  }
  return [...best.values()].flat();
}

/** Versions are counted from the oldest. */
interface Removal {
  readonly before: number;
  readonly after: number;
  /** Where the building of what was lost began, if something larger stood there earlier. */
  readonly since: number;
  readonly lost: number;
}

/** The lowest point on one side of a peak, up to where the amount passes it again. */
function valleyBeside(amounts: readonly number[], peak: number, step: 1 | -1) {
  const height = amounts[peak] ?? 0;
  let [lowest, depth] = [peak, 0];
  for (let at = peak + step; at in amounts; at += step) {
    const drop = height - (amounts[at] ?? 0);
    // Of equals, the last is the peak.
    if (step > 0 ? drop <= 0 : drop < 0) return { lowest, depth, isPassed: true };
    if (drop > depth) [lowest, depth] = [at, drop];
  }
  return { lowest, depth, isPassed: false };
}

/**
 * What went in one edit, or else all that went piece by piece since a peak. A peak counts for no
 * more than was built up to it, so that second thoughts on the way down are no new removals.
 */
function fallFrom(amounts: readonly number[], before: number): Removal {
  const atOnce = (amounts[before] ?? 0) - (amounts[before + 1] ?? Infinity);
  const step = { before, since: before, after: before + 1, lost: atOnce };
  if (atOnce <= 0) return step;
  const [earlier, later] = [valleyBeside(amounts, before, -1), valleyBeside(amounts, before, 1)];
  const lost = earlier.isPassed ? Math.min(earlier.depth, later.depth) : later.depth;
  const since = earlier.isPassed ? earlier.lowest : before;
  return lost > atOnce ? { before, since, after: later.lowest, lost } : step;
}

/** What went from one version, in whichever scenes, is one removal. */
function removalsIn(censuses: readonly Census[]): Removal[] {
  const measures = new Set(censuses.flatMap((census) => [...census.keys()]));
  const falls = [...measures].flatMap((measure) => {
    const amounts = censuses.map((census) => census.get(measure) ?? 0);
    return amounts.map((_, index) => fallFrom(amounts, index)).filter(({ lost }) => lost >= 1);
  });
  const removals = new Map<number, Removal>();
  for (const fall of falls.sort((a, b) => b.lost - a.lost)) {
    const larger = removals.get(fall.before);
    removals.set(fall.before, larger ? { ...larger, lost: larger.lost + fall.lost } : fall);
  }
  return [...removals.values()];
}

/** The versions on either side stay too, so that the next thinning sees the same removal. */
function aroundRemovals(keys: readonly VersionKey[], now: number, censusOf: CensusOf) {
  const sound = keys.filter(censusOf);
  const removals = removalsIn(sound.flatMap((key) => censusOf(key) ?? []));
  const ageOf = (index: number) => now - (sound[index]?.[1] ?? 0);
  const most = (count: number, score: (removal: Removal) => number) =>
    [...removals].sort((a, b) => score(b) - score(a)).slice(0, count);
  return [
    ...most(REMOVALS_KEPT.latest, ({ after }) => after),
    ...most(REMOVALS_KEPT.largest, ({ after, lost }) => lost / (FADING + ageOf(after))),
  ].flatMap(({ since, before, after }) => [sound[since], sound[before], sound[after]]);
}

/** Of one story's versions, oldest first, those that its history can do without. */
export function versionsToDrop(keys: readonly VersionKey[], censusOf: CensusOf): VersionKey[] {
  // Ages count from the last edit, so a story left for the summer keeps its history.
  const now = keys.at(-1)?.[1] ?? 0;
  const around = aroundRemovals(keys, now, censusOf);
  // The first is the story as it was handed out or imported.
  const kept = new Set([keys[0], ...keys.slice(-ALWAYS_KEPT), ...around]);
  let room = MOST_CHARACTERS;
  for (const key of new Set(bestOfEachPeriod(keys, now, censusOf).reverse())) {
    room -= sizeOf(key);
    if (room >= 0) kept.add(key);
  }
  return keys.filter((key) => !kept.has(key));
}
