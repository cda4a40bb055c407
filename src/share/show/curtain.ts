/** The theatre's curtain, and the sign that hangs before it with a title. */
import type { Pen } from '../../art/drawing.ts';
import { disc, fill, line, moved, slab, star } from '../../art/shapes.ts';
import { fitText, paintText, type TextBlock } from '../../art/text.ts';
import { smooth } from '../../maths/easing.ts';
import type { Point } from '../../maths/point.ts';
import { COLOURS, PAINTS } from '../../theme/tokens.ts';

export interface Curtain {
  /** From 0, out of sight, to 1. */
  readonly closed: number;
  readonly words: string;
  /** Smaller lines under the words. */
  readonly credits?: readonly string[];
}

const CLOTH = { light: '#f0525a', dark: '#c62f43', pelmet: '#a8233b' } as const;
const FOLDS = 6;

/** The curtain is drawn in units of which the screen's shorter side has this many. */
const SHORT_SIDE = 720;
const SCALLOP = 64;
const SIGN = { mostWidth: 860, mostHeight: 300, credit: 64, margin: 52, height: 0.42 } as const;

/** The left half. Opening gathers its folds to the edge. */
function paintHalf(pen: Pen, size: Point, closed: number): void {
  const fold = (size.x / 2 / FOLDS) * (0.4 + 0.6 * closed);
  const edge = (size.x / 2 + 1) * closed;
  for (let index = 0; index < FOLDS; index++) {
    const left = edge - (index + 1) * fold;
    const cloth = pen.createLinearGradient(left, 0, left + fold, 0);
    [CLOTH.dark, CLOTH.light, CLOTH.light, CLOTH.dark].forEach((colour, stop) =>
      cloth.addColorStop(stop / 3, colour),
    );
    fill(pen, slab(left - 1, 0, fold + 1, size.y), cloth);
  }
}

function paintPelmet(pen: Pen, { x: width }: Point, closed: number): void {
  const y = SCALLOP * (1.7 * closed - 1.2);
  const count = Math.round(width / SCALLOP / 2);
  const radius = width / count / 2;
  for (let index = 0; index < count; index++) {
    const scallop = disc((2 * index + 1) * radius, y, radius);
    fill(pen, scallop, CLOTH.pelmet);
    line(pen, scallop, PAINTS.yellow, 7);
  }
  fill(pen, slab(0, y - 2 * SCALLOP, width, 2 * SCALLOP), CLOTH.pelmet);
}

function paintSign(pen: Pen, size: Point, { closed, words, credits = [] }: Curtain): void {
  const room = Math.min(SIGN.mostWidth, size.x - 4 * SIGN.margin);
  const heightOf = (blocks: TextBlock[]) => blocks.reduce((sum, { height }) => sum + height, 0);
  const small = credits.map((credit, index) =>
    fitText(credit, index === 0 ? [44, 34, 26] : [30, 24], { width: room, height: SIGN.credit }),
  );
  const left = { width: room, height: SIGN.mostHeight - heightOf(small) };
  const blocks = [fitText(words, [92, 72, 56, 42, 30, 22], left), ...small];
  const x = Math.max(...blocks.map(({ width }) => width), 220) / 2 + SIGN.margin;
  const y = heightOf(blocks) / 2 + SIGN.margin * 0.7;
  const lowered = size.y * SIGN.height;
  moved(pen, size.x / 2, lowered - (1 - closed) * (lowered + y + SIGN.margin), 1, () => {
    for (const side of [-1, 1])
      fill(pen, slab(side * x * 0.7 - 4, -size.y, 8, size.y), PAINTS.yellow);
    fill(pen, slab(-x - 6, 8 - y, 2 * x + 12, 2 * y + 14, 42), CLOTH.pelmet);
    const board = slab(-x, -y, 2 * x, 2 * y, 36);
    fill(pen, board, COLOURS.paper);
    line(pen, board, PAINTS.yellow, 12);
    for (const side of [-1, 1]) {
      const ornament = star(side * (x - 6), side * (y - 6), 36);
      fill(pen, ornament, PAINTS.yellow);
      line(pen, ornament, COLOURS.directDeep, 4);
    }
    blocks.forEach((block, index) => {
      const middle = heightOf(blocks.slice(0, index)) + (block.height - heightOf(blocks)) / 2;
      moved(pen, 0, middle, 1, () => paintText(pen, block, index ? CLOTH.pelmet : COLOURS.ink));
    });
  });
}

/** Paints over the whole of the pen's canvas. */
export function paintCurtain(pen: Pen, curtain: Curtain): void {
  if (curtain.closed === 0) return;
  const { width, height } = pen.canvas;
  const scale = Math.min(width, height) / SHORT_SIDE;
  const size = { x: width / scale, y: height / scale };
  const closed = smooth(curtain.closed);
  moved(pen, 0, 0, scale, () => {
    paintHalf(pen, size, closed);
    moved(pen, size.x, 0, 1, () => {
      pen.scale(-1, 1);
      paintHalf(pen, size, closed);
    });
    if (curtain.words.trim()) paintSign(pen, size, { ...curtain, closed });
    paintPelmet(pen, size, closed);
  });
}
