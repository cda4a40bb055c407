/** State as signals: whatever reads it is run again when it changes, and nobody lists what they read. */
import { computed, effect, signal, untracked } from '@preact/signals-core';

export { batch, effect, signal, untracked } from '@preact/signals-core';

function oneEach<Kept>(make: (owner: object) => Kept): (owner: object) => Kept {
  const kept = new WeakMap<object, Kept>();
  return (owner) => {
    let found = kept.get(owner);
    if (!found) kept.set(owner, (found = make(owner)));
    return found;
  };
}

/** Makes a field a signal. Its value is replaced, never changed in place. */
export function tracked(prototype: object, name: string): void {
  const signalOf = oneEach(() => signal<unknown>(undefined));
  Object.defineProperty(prototype, name, {
    get(this: object) {
      return signalOf(this).value;
    },
    set(this: object, value: unknown) {
      signalOf(this).value = value;
    },
  });
}

/** Makes a getter remember its answer, and wake its readers only when the answer is another. */
export function derived<Value>(
  _prototype: object,
  _name: string,
  getter: TypedPropertyDescriptor<Value>,
): TypedPropertyDescriptor<Value> {
  const signalOf = oneEach((owner) => computed(() => getter.get?.call(owner) as Value));
  return {
    get(this: object) {
      return signalOf(this).value;
    },
  };
}

/** Calls `react` each time that `read` gives another answer. Gives the function that stops it. */
export function watch<Value>(
  read: () => Value,
  react: (value: Value, before: Value) => void,
): () => void {
  const answer = computed(read);
  let seen = answer.peek();
  return answer.subscribe((value) => {
    const before = seen;
    seen = value;
    if (value !== before) react(value, before);
  });
}

/** Runs `work` now, and calls `outdated` once, when anything that it read changes. */
export function untilOutdated(work: () => void, outdated: () => void): () => void {
  let isDone = false;
  const errors: unknown[] = [];
  const stop = effect(() => {
    if (isDone) return untracked(outdated);
    isDone = true;
    try {
      work();
    } catch (error) {
      // An effect that throws is ended, yet work that failed must be tried again after a change.
      errors.push(error);
    }
  });
  if (errors.length > 0) throw errors[0];
  return stop;
}
