/** What the paint box offers, with its words. */
import { msg, str, type Words } from '../../src/i18n/words.ts';
import type { PaintTool } from '../../src/paint/marks.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { NATURAL_SKINS } from '../cast/wardrobe.ts';
import { PAINT_WORDS } from '../kit/paints.ts';

export const TOOL_FACES: Readonly<Record<PaintTool, { icon: IconName; label: Words }>> = {
  brush: { icon: 'ph:paint-brush', label: () => msg('Brush') },
  fill: { icon: 'ph:paint-bucket', label: () => msg('Fill') },
  rubber: { icon: 'ph:eraser', label: () => msg('Rubber') },
  line: { icon: 'ph:line-segment', label: () => msg('Line') },
  circle: { icon: 'ph:circle', label: () => msg('Circle') },
  square: { icon: 'ph:square', label: () => msg('Square') },
  triangle: { icon: 'ph:triangle', label: () => msg('Triangle') },
};

/** As shares of the medium one. */
export const WIDTHS = [
  { share: 0.5, label: () => msg('Thin') },
  { share: 1, label: () => msg('Medium') },
  { share: 2.2, label: () => msg('Thick') },
] as const;

const paints = (...names: (keyof typeof PAINTS)[]) =>
  names.map((name) => ({ colour: PAINTS[name], label: PAINT_WORDS[name] }));

const skins = (...numbers: number[]) =>
  numbers.flatMap((number) => {
    const colour = NATURAL_SKINS[number - 1];
    return colour ? { colour, label: () => msg(str`Skin ${number}`) } : [];
  });

export const SWATCHES: readonly { colour: string; label: Words }[] = [
  ...paints('black'),
  { colour: '#9a9db0', label: () => msg('Grey') },
  ...paints('white', 'red', 'orange', 'yellow', 'green'),
  { colour: '#1f7a45', label: () => msg('Dark green') },
  ...paints('teal'),
  { colour: '#a8dcff', label: () => msg('Light blue') },
  ...paints('blue', 'purple', 'pink'),
  // Brown stands for the fourth, which nobody could tell from it.
  ...skins(1, 2, 3),
  ...paints('brown'),
  ...skins(5),
];
