/** The foam sword that a figure draws for one swing. */
import type { FigureFrame } from '../../sim/frame.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { lighter } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { headingOf } from '../lines.ts';
import { gleam, rod, solid } from '../shapes.ts';
import { biteOf, holdsInMouth } from './bite.ts';

/** It points to the right from the hand. */
const SWORD: Drawing = {
  key: 'foam sword',
  box: bounds(-32, -40, 150, 40),
  paint(pen) {
    rod(pen, 'M-18 0H20', PAINTS.orange, 9);
    solid(pen, 'M22-14H112Q134-12 141 0Q134 12 112 14H22Z', lighter(PAINTS.blue, 0.45), () =>
      gleam(pen, 'M40-4H112', 5),
    );
    rod(pen, 'M22-25V25', PAINTS.yellow, 11);
  },
};

/** Before the figure, whose hand then closes over the handle. */
export function putSword(put: Put, figure: FigureFrame): void {
  const { sword, joints, scale } = figure;
  if (!sword) return;
  if (holdsInMouth(figure)) {
    const { at, heading } = biteOf(figure);
    return put(SWORD, { at, scale, rotation: heading });
  }
  const hand = joints[`${sword}_hand`];
  put(SWORD, { at: hand, scale, rotation: headingOf(joints[`${sword}_elbow`], hand) });
}
