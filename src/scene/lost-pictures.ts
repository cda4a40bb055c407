import { msg, str } from '../i18n/words.ts';
import { lostUses, type PictureHolder, type PictureUse } from './picture-uses.ts';

function wordsFor({ as, name }: PictureUse): string {
  if (as === 'backdrop') return msg('The picture at the back is missing.');
  return name ? msg(str`The picture of ${name} is missing.`) : msg('A picture is missing.');
}

const MOST_NAMED = 3;

/** Tells a child whose pictures could not be read. */
export function lostPictureWords(holder?: PictureHolder): string {
  const lost = new Set(holder && lostUses(holder).map(wordsFor));
  return [...[...lost].slice(0, MOST_NAMED), msg('Everything else opened.')].join(' ');
}
