/** What the library's things are called. They come with a language's other words. */

/** By the kind of prop. */
export type ThingNames = Readonly<Partial<Record<string, string>>>;

let names: ThingNames = {};

export const useThingNames = (translated: ThingNames = {}): void => void (names = translated);

/** In English a kind spells its own name. */
export const thingName = (kind: string): string =>
  names[kind] ?? kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' ');
