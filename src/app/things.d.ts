declare module 'virtual:things' {
  type Loaders<Table> = Partial<Record<string, () => Promise<{ default: Table }>>>;
  /** By tab. */
  export const ARTWORKS: Loaders<import('../art/props/artwork.ts').Artworks>;
  /** By language. */
  export const NAMES: Loaders<import('../i18n/thing-names.ts').ThingNames>;
}
