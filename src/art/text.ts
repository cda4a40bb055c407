import { blankPen, type Pen } from './drawing.ts';
import { askForLetters, fontAt } from './font.ts';
import { directionOf, wrap } from './wrap.ts';

export interface TextBlock {
  readonly lines: readonly string[];
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly direction: 'ltr' | 'rtl';
}

const LINE_SPACING = 1.2;

let ruler: Pen | undefined;

function setAt(text: string, size: number, room: number): TextBlock {
  const pen = (ruler ??= blankPen(1, 1));
  pen.font = fontAt(size);
  const measure = (words: string) => pen.measureText(words).width;
  const lines = wrap(text, room, measure);
  const [width, height] = [Math.max(...lines.map(measure)), lines.length * size * LINE_SPACING];
  return { lines, size, width, height, direction: directionOf(text) };
}

/** Sets text at the first of the sizes that fits. What even the last cannot hold ends in "…". */
export function fitText(
  text: string,
  sizes: readonly [number, ...number[]],
  room: { width: number; height: number },
): TextBlock {
  askForLetters(text);
  let block = setAt(text, sizes[0], room.width);
  for (const size of sizes.slice(1)) {
    const splitsWord = block.lines.length > text.trim().split(/\s+/).length && text.length < 16;
    if (block.height > room.height || splitsWord) block = setAt(text, size, room.width);
  }
  const most = Math.max(1, Math.floor(room.height / (block.size * LINE_SPACING)));
  if (block.lines.length <= most) return block;
  const lines = block.lines
    .slice(0, most)
    .map((words, at) => (at < most - 1 ? words : `${words}…`));
  return { ...block, lines, height: most * block.size * LINE_SPACING };
}

/** Centred on the origin. With `isRimmed` the pen's stroke goes around the letters. */
export function paintText(pen: Pen, block: TextBlock, colour: string, isRimmed = false): void {
  pen.font = fontAt(block.size);
  pen.fillStyle = colour;
  pen.direction = block.direction;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  block.lines.forEach((words, index) => {
    const middle = (index + 0.5) * block.size * LINE_SPACING - block.height / 2;
    if (isRimmed) pen.strokeText(words, 0, middle + block.size * 0.35);
    pen.fillText(words, 0, middle + block.size * 0.35);
  });
}
