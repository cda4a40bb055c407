/** A speaker who is out of sight shows as a face at the edge of the screen, with an arrow towards them. */
import { grow, overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { FigureFrame } from '../../sim/frame.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { INK, WHITE } from '../colour.ts';
import { bounds, square, type Drawing, type Put } from '../drawing.ts';
import { moodOf } from '../figure/mood.ts';
import type { Presenter } from '../figure/presenting.ts';
import { headingOf } from '../lines.ts';
import { disc, fill, line } from '../shapes.ts';

const RADIUS = 36;
const ARROW = 16;
const FACE_SCALE = 0.62;

const PIN: Drawing = {
  key: 'portrait pin',
  box: square(RADIUS + ARROW + 4),
  paint(pen) {
    const arrow = `M${RADIUS - 8}-18L${RADIUS + ARROW} 0L${RADIUS - 8} 18Z`;
    for (const shape of [arrow, disc(0, 0, RADIUS)]) line(pen, shape, INK, 5);
    fill(pen, arrow, PAINTS.yellow);
    fill(pen, disc(0, 0, RADIUS), PAINTS.yellow);
    fill(pen, disc(0, 0, RADIUS - 4), WHITE);
  },
};

/** As near to the speaker as it can be within `clear`, and beside any that are there already. */
export function placePortrait(speaker: Point, clear: Box, taken: readonly Box[]): Box {
  const room = grow(clear, -RADIUS - ARROW);
  const at = {
    x: clamp(speaker.x, room.left, room.right),
    y: clamp(speaker.y, room.top, room.bottom),
  };
  const along = at.x === speaker.x ? 'x' : 'y';
  const step = (at[along] > (along === 'x' ? room.right : room.bottom) / 2 ? -2 : 2) * (RADIUS + 4);
  const box = () => grow(bounds(at.x, at.y, at.x, at.y), RADIUS);
  while (taken.some((other) => overlap(other, box()))) at[along] += step;
  return box();
}

export function putPortrait(
  put: Put,
  at: Point,
  speaker: Point,
  presenter: Presenter,
  figure: FigureFrame,
  tick: number,
): void {
  put(PIN, { at, rotation: headingOf(at, speaker) });
  presenter.putFace(put, { x: at.x, y: at.y + 2 }, FACE_SCALE, moodOf(figure, tick));
}
