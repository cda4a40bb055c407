import { msg, type Words } from '../../i18n/words.ts';
import { LIMITS } from '../limits.ts';
import { stopwatchesIn, trailedIn } from '../measuring/instruments.ts';
import type { Scene } from '../types.ts';

const tooMany: Words = () => msg('The stage is full. Take something away first.');
const tooManyCards: Words = () => msg('That is too many cards. Take some away first.');
const tooManyTrails: Words = () => msg('That is too many trails. Switch one off first.');
const tooFar: Words = () => msg('That is too far away.');
const tooLong: Words = () => msg('That is too many letters.');

const COUNTED_LISTS = ['stickmen', 'props', 'terrain', 'rules', 'ropes', 'joints'] as const;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Looks only into what is new, so a small edit to a large scene stays cheap. */
function valueBroken(before: unknown, after: unknown, key: string): Words | undefined {
  if (before === after) return undefined;
  if (typeof after === 'string') return after.length > LIMITS.text ? tooLong : undefined;
  if (typeof after === 'number') {
    return (key === 'x' || key === 'y') && !(Math.abs(after) <= LIMITS.coordinate)
      ? tooFar
      : undefined;
  }
  if (Array.isArray(after)) {
    if ((key === 'queue' || key === 'actions') && after.length > LIMITS.actions)
      return tooManyCards;
    const old: unknown[] = Array.isArray(before) ? before : [];
    const kept = new Set(old);
    return firstOf(after.keys(), (index) =>
      kept.has(after[index]) ? undefined : valueBroken(old[index], after[index], ''),
    );
  }
  if (!isRecord(after)) return undefined;
  return firstOf(Object.keys(after), (name) =>
    valueBroken(isRecord(before) ? before[name] : undefined, after[name], name),
  );
}

function firstOf<Key>(keys: Iterable<Key>, check: (key: Key) => Words | undefined) {
  for (const key of keys) {
    const refusal = check(key);
    if (refusal) return refusal;
  }
  return undefined;
}

/** The limit of the file format that an edit would break, if any. */
export function limitBroken(before: Scene, after: Scene): Words | undefined {
  const overfull = COUNTED_LISTS.some((list) => (after[list]?.length ?? 0) > LIMITS[list]);
  if (trailedIn(after).length > LIMITS.trails) return tooManyTrails;
  if (stopwatchesIn(after).length > LIMITS.stopwatches) return tooMany;
  return overfull ? tooMany : valueBroken(before, after, '');
}
