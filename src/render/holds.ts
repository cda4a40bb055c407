/** A cartoon glove wherever a finger holds something, which in a replay is all that is left of the finger. */
import { sheer, WHITE } from '../art/colour.ts';
import { bounds, square, type Drawing, type Put } from '../art/drawing.ts';
import { clump, disc, fill, line, slab, solid } from '../art/shapes.ts';
import { toScreen } from '../maths/view.ts';
import { PAINTS } from '../theme/tokens.ts';
import type { Shot } from './shot.ts';

/** Wide enough to show round a child's fingertip. */
const HALO: Drawing = {
  key: 'hold halo',
  box: square(34),
  paint(pen) {
    fill(pen, disc(0, 0, 29), sheer(PAINTS.yellow, 0.25));
    line(pen, disc(0, 0, 29), WHITE, 7);
    line(pen, disc(0, 0, 29), PAINTS.yellow, 3.5);
  },
};

/** It comes from above, and pinches the point between its thumb and a finger. */
const GLOVE: Drawing = {
  key: 'hold glove',
  box: bounds(-26, -58, 32, 10),
  paint(pen) {
    const thumbAndFinger =
      'M-11-42C-22-32-22-14-11-1C-6 4 0 0-3-6C-7-12-7-18-2-20C5-20 7-13 3-6C0 0 7 5 12-1C15-5 16-8 17-11C24-10 26-16 25-21C29-28 22-38 15-42Z';
    clump(pen, thumbAndFinger, WHITE);
    solid(pen, slab(-14, -53, 32, 12, 5), PAINTS.yellow);
  },
};

const GLOVE_TILT = 0.45;
/** Any larger, it would hide the face of whoever it holds. */
const GLOVE_SIZE = { stretchX: 0.75, stretchY: 0.75 };

export function putHolds(putOnScreen: Put, { frame, view }: Pick<Shot, 'frame' | 'view'>): void {
  for (const hold of frame.holds ?? []) {
    const at = toScreen(view, hold.at);
    putOnScreen(HALO, { at });
    putOnScreen(GLOVE, { ...GLOVE_SIZE, at, rotation: hold.finger % 2 ? -GLOVE_TILT : GLOVE_TILT });
  }
}
