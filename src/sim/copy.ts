/**
 * A deep copy of plain data, with its cycles. `structuredClone` is several times slower, and its
 * copies have layouts of their own, which slow down every later tick: see `physics/lean.ts`.
 */
import { BLANKS } from './physics/lean.ts';

type Fields = Record<string, unknown>;

const point = () => ({ x: 0, y: 0 });

const blankByKeys = new Map<string, () => object>(
  [point, ...BLANKS].map((blank) => [Object.keys(blank()).join(), blank]),
);

export function deepCopy<Data>(data: Data): Data {
  const copies = new Map<object, unknown>();

  function copyFields(source: Fields): Fields {
    const keys = Object.keys(source);
    const fields = (blankByKeys.get(keys.join())?.() ?? { ...source }) as Fields;
    copies.set(source, fields);
    for (const key of keys) fields[key] = copy(source[key]);
    return fields;
  }

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const known = copies.get(value);
    if (known) return known;
    if (Array.isArray(value)) {
      const items: unknown[] = [];
      copies.set(value, items);
      for (const item of value) items.push(copy(item));
      return items;
    }
    if (value instanceof Map) {
      const entries = new Map<unknown, unknown>();
      copies.set(value, entries);
      for (const [key, item] of value) entries.set(copy(key), copy(item));
      return entries;
    }
    if (value instanceof Set) {
      const members = new Set<unknown>();
      copies.set(value, members);
      for (const item of value) members.add(copy(item));
      return members;
    }
    return copyFields(value as Fields);
  }

  return copy(data) as Data;
}
