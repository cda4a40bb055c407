/** Bubbles are drawn about their centre in CSS pixels, and tails along x from their root. */
import type { Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import type { SpeechFrame } from '../../sim/frame.ts';
import { INK, sheer, WHITE } from '../colour.ts';
import { bounds, square, type Drawing } from '../drawing.ts';
import { disc, discs, fill, line, moved, slab, type Circle } from '../shapes.ts';
import { fitText } from '../text.ts';
import { paintWords } from './voice-sign.ts';

export const BUBBLE_CORNER = 20;
const PADDING = { x: 18, y: 12 };
const RIM = 2.5;
const PUFF = 14;

export interface Bubble {
  readonly size: Point;
  /** The outline goes under the tail and the words over it, so that tail and bubble are one shape. */
  readonly rim: Drawing;
  readonly face: Drawing;
}

function cloud({ x: width, y: height }: Point): Path2D {
  const [across, down] = [width / 2 - PUFF, height / 2 - PUFF];
  const row = (half: number) => {
    const count = Math.max(1, Math.round(half / PUFF / 0.72));
    return upTo(count + 1).map((at) => (2 * at * half) / count - half);
  };
  const shape = discs([
    ...row(across)
      .slice(1, -1)
      .flatMap((x): Circle[] => [
        [x, -down, PUFF],
        [x, down, PUFF],
      ]),
    ...row(down - 4).flatMap((y): Circle[] => [
      [-across, y, PUFF],
      [across, y, PUFF],
    ]),
  ]);
  shape.addPath(slab(-across, -down - 4, across * 2, down * 2 + 8));
  return shape;
}

/** An even size about a whole centre puts the words on whole pixels, where they are sharpest. */
const even = (size: number) => 2 * Math.ceil(size / 2);

export function makeBubble({ kind, text }: SpeechFrame, room: Point): Bubble {
  const extra = kind === 'think' ? 10 : 0;
  const width = Math.min(room.x - PADDING.x * 2 - extra, text.length > 90 ? 400 : 240);
  const height = Math.min(room.y - PADDING.y * 2 - extra, Math.max(160, room.y / 2));
  const block = fitText(text.trim() || '♪', [22, 19, 16, 14], { width, height });
  const size = {
    x: even(Math.max(28, block.width)) + PADDING.x * 2 + extra,
    y: even(block.height) + PADDING.y * 2 + extra,
  };
  const box = bounds(-size.x / 2 - 5, -size.y / 2 - 5, size.x / 2 + 5, size.y / 2 + 9);
  const shape = () =>
    kind === 'think' ? cloud(size) : slab(-size.x / 2, -size.y / 2, size.x, size.y, BUBBLE_CORNER);
  const key = `${kind} ${size.x} ${size.y}`;
  return {
    size,
    rim: {
      key,
      box,
      paint(pen) {
        moved(pen, 0, 6, 1, () => fill(pen, shape(), sheer(INK, 0.16)));
        line(pen, shape(), INK, RIM * 2);
      },
    },
    face: {
      key: `${key} ${block.lines.join('\n')}`,
      box,
      paint(pen) {
        fill(pen, shape(), WHITE);
        paintWords(pen, block);
      },
    },
  };
}

export const tailDrawing = (length: number): Drawing => ({
  key: `tail ${length}`,
  box: bounds(-4, -19, length + 4, 19),
  paint(pen) {
    const shape = `M0-15L${length - RIM} 0L0 15Z`;
    line(pen, shape, INK, RIM * 2);
    fill(pen, shape, WHITE);
  },
});

export const THOUGHT_DOT: Drawing = {
  key: 'thought dot',
  box: square(10),
  paint(pen) {
    fill(pen, disc(0, 0, 6 + RIM), INK);
    fill(pen, disc(0, 0, 6), WHITE);
  },
};
