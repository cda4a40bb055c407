/**
 * A deep copy of plain data, with its cycles. The copies that `structuredClone` makes have layouts
 * of their own, which would slow down every later tick: see `physics/layouts.ts`.
 */
import { BLANKS } from './physics/layouts.ts';

type Fields = Record<string, unknown>;

const point = () => ({ x: 0, y: 0 });

const LAYOUTS = [point, ...BLANKS].map((blank) => ({ blank, keys: Object.keys(blank()) }));

function blankFor(source: Fields, keys: readonly string[]): Fields {
  for (const layout of LAYOUTS) {
    const fits =
      layout.keys.length === keys.length && layout.keys.every((key, at) => key === keys[at]);
    if (fits) return layout.blank() as Fields;
  }
  return { ...source };
}

export function deepCopy<Data>(data: Data): Data {
  const copies = new Map<object, unknown>();

  function copyFields(source: Fields): Fields {
    const keys = Object.keys(source);
    const fields = blankFor(source, keys);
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
