/** What the hearts and the score lie on. Sizes are CSS pixels. */
import { COLOURS, PAINTS } from '../../theme/tokens.ts';
import { INK, sheer, WHITE } from '../colour.ts';
import { bounds, type Drawing } from '../drawing.ts';
import { fill, gleam, moved, slab, solid, within } from '../shapes.ts';
import { fitText, paintText } from '../text.ts';
import { paintHeart } from './tokens.ts';

export const PLATE_HEIGHT = 52;
export const BOSS_BAR_WIDTH = 340;

/** From its left end. */
export const plate = (width: number): Drawing => ({
  key: `plate ${width}`,
  box: bounds(0, -PLATE_HEIGHT / 2, width, PLATE_HEIGHT / 2 + 4),
  paint(pen) {
    fill(pen, slab(0, 4 - PLATE_HEIGHT / 2, width, PLATE_HEIGHT, 26), sheer(INK, 0.18));
    fill(pen, slab(0, -PLATE_HEIGHT / 2, width, PLATE_HEIGHT, 26), COLOURS.paper);
  },
});

/** `share` is how much of its hearts the Boss has left. */
export const bossBar = (name: string, share: number): Drawing => ({
  key: `boss ${share} ${name}`,
  box: plate(BOSS_BAR_WIDTH).box,
  paint(pen) {
    plate(BOSS_BAR_WIDTH).paint(pen);
    moved(pen, 30, 1, 1, () => paintHeart(pen, 1, PAINTS.purple));
    const width = BOSS_BAR_WIDTH - 68;
    const trough = slab(56, -16, width, 32, 16);
    solid(pen, trough, COLOURS.inkSoft);
    within(pen, trough, () =>
      within(pen, slab(56, -16, width * share, 32), () => {
        fill(pen, trough, PAINTS.purple);
        gleam(pen, `M70-10H${width + 42}`, 3);
      }),
    );
    const words = fitText(name, [20, 15], { width: width - 24, height: 26 });
    moved(pen, 56 + width / 2, 1, 1, () => paintText(pen, words, WHITE));
  },
});
