import type { TemplateResult } from 'lit';
import { msg, type Words } from '../../src/i18n/words.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { tile } from './tile.ts';

const NAMES: Partial<Record<keyof typeof PAINTS, Words>> = {
  red: () => msg('Red'),
  orange: () => msg('Orange'),
  yellow: () => msg('Yellow'),
  green: () => msg('Green'),
  blue: () => msg('Blue'),
  purple: () => msg('Purple'),
  pink: () => msg('Pink'),
  brown: () => msg('Brown'),
};

/** A tile for each colour that props can be painted. */
export const paintTiles = (
  chosen: string | undefined,
  choose: (colour: string) => void,
): TemplateResult[] =>
  Object.entries(NAMES).map(([name, label]) => {
    const colour = PAINTS[name as keyof typeof PAINTS];
    return tile('ph:drop', label(), () => choose(colour), { colour, pressed: colour === chosen });
  });
