/** The document is immutable, so what is worked out from a part of it holds while that part lives. */
export function perObject<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}

let serial = 0;

export const nextSerial = (): number => ++serial;

/** A short stand-in for a large object in a drawing's key. */
export const serialOf = perObject<object, number>(nextSerial);

export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}
