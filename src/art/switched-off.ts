import { PAINTS } from '../theme/tokens.ts';
import { square, type Drawing } from './drawing.ts';
import { RUBBER } from './props/art.ts';
import { disc, line, solid } from './shapes.ts';

/** Shows the author what waits for a card to switch it on. */
export const SWITCHED_OFF: Drawing = {
  key: 'switched off',
  box: square(20),
  paint(pen) {
    solid(pen, disc(0, 0, 17), PAINTS.yellow, () => line(pen, 'M-5-7V7M5-7V7', RUBBER, 5));
  },
};
