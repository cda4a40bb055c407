import type { Story } from './types.ts';

/** Somebody else's story, once it has been changed: it is the shelf's own, and says whose it was. */
export const asRemix = ({ author, ...story }: Story): Story =>
  author?.trim() ? { ...story, remix_of: author } : story;
