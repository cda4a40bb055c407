/** Apart from `PutBy`, which a start loads only if there is something for it to take up. */

export const PUT_BY_PREFIX = 'stickman-stage:unsaved:';

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** None where the browser forbids the store. */
export function putByKeys(storeOf: () => Store = () => localStorage): string[] {
  try {
    const store = storeOf();
    const keys = Array.from({ length: store.length }, (_, index) => store.key(index) ?? '');
    return keys.filter((key) => key.startsWith(PUT_BY_PREFIX));
  } catch {
    return [];
  }
}
