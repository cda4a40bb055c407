import type { TemplateResult } from 'lit';
import { msg, type Words } from '../../src/i18n/words.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { tile } from './tile.ts';

export const PAINT_WORDS: Readonly<Record<keyof typeof PAINTS, Words>> = {
  red: () => msg('Red'),
  orange: () => msg('Orange'),
  yellow: () => msg('Yellow'),
  green: () => msg('Green'),
  teal: () => msg('Teal'),
  blue: () => msg('Blue'),
  purple: () => msg('Purple'),
  pink: () => msg('Pink'),
  brown: () => msg('Brown'),
  white: () => msg('White'),
  black: () => msg('Black'),
};

const PROP_PAINTS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'pink',
  'brown',
] as const;

/** A tile for each colour that props can be painted. */
export const paintTiles = (
  chosen: string | undefined,
  choose: (colour: string) => void,
): TemplateResult[] =>
  PROP_PAINTS.map((name) => {
    const [colour, label] = [PAINTS[name], PAINT_WORDS[name]];
    return tile('ph:drop', label(), () => choose(colour), { colour, pressed: colour === chosen });
  });
