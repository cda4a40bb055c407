/** What comes only when it is first wanted: a decoded picture, or code that is loaded apart. */
import { signal } from './signals.ts';

/** What the work in hand has asked for and not got. */
let lacking: Set<Promise<void>> | undefined;

/**
 * The first asking starts the load, and gets nothing. Whoever asked while reading signals is woken
 * when it comes. After a failure the next asking tries again.
 */
export function onDemand<Value>(load: () => Promise<Value>): () => Value | undefined {
  const loaded = signal<{ value: Value } | undefined>(undefined);
  let loading: Promise<void> | undefined;
  return () => {
    if (loaded.value) return loaded.value.value;
    if (!loading) {
      loading = load().then((value) => void (loaded.value = { value }));
      loading.catch(() => (loading = undefined));
    }
    lacking?.add(loading);
    return undefined;
  };
}

/** Does the work. Gives the loads of whatever it asked for and did not get. */
export function lackedBy(work: () => void): Promise<void>[] {
  const outer = lacking;
  const own = (lacking = new Set<Promise<void>>());
  try {
    work();
  } finally {
    lacking = outer;
    for (const each of own) outer?.add(each);
  }
  return [...own];
}

/** For a picture that cannot be drawn again later: draws it until it lacks nothing. */
export async function untilWhole(draw: () => void): Promise<void> {
  for (let lack = lackedBy(draw); lack.length > 0; lack = lackedBy(draw)) await Promise.all(lack);
}
