/** The narrator's words, on a page of a picture book. Long ones turn over, as subtitles do. */
import type { Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import type { Telling } from '../../sim/crew-frame.ts';
import { TICKS_PER_SECOND, type Frame } from '../../sim/frame.ts';
import { COLOURS } from '../../theme/tokens.ts';
import { INK, sheer } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { fill, line, moved, slab } from '../shapes.ts';
import { fitText, type TextBlock } from '../text.ts';
import { paintWords } from './voice-sign.ts';

const PAPER = '#fff4d6';
const PADDING = { x: 24, y: 10 };
const MARGIN = 12;
const LINES_A_PAGE = 2;
const SHORTEST_PAGE_SECONDS = 1.2;
/** In letters' heights. A longer line is hard for a young reader to follow. */
const LONGEST_LINE = 30;
/** In a game the bottom has the buttons, and the very top the hearts. */
const BELOW_BOARD = 64;

interface Caption {
  readonly size: Point;
  readonly pages: readonly Drawing[];
}

/** The largest letters at which the pages, given time to be read, leave most of the picture free. */
function paged({ text, duration }: Telling, room: Point): TextBlock[] {
  const mostPages = Math.max(1, Math.floor(duration / SHORTEST_PAGE_SECONDS));
  const usual = Math.round(clamp(Math.min(room.x, room.y) * 0.045, 20, 30));
  for (let size = usual; ; size -= 2) {
    const isSmallest = size <= 14;
    const width = Math.min(room.x - 2 * PADDING.x, usual * LONGEST_LINE);
    const height = isSmallest ? room.y * 0.8 * mostPages : Infinity;
    const whole = fitText(text.trim() || '♪', [size], { width, height });
    const { length } = whole.lines;
    const count = Math.min(mostPages, Math.ceil(length / LINES_A_PAGE));
    const pages = upTo(count).map((page) => {
      const lineAt = (at: number) => Math.ceil((at * length) / count);
      const lines = whole.lines.slice(lineAt(page), lineAt(page + 1));
      return { ...whole, lines, height: (whole.height * lines.length) / length };
    });
    if (isSmallest || pages.every((page) => page.height <= room.y * 0.35)) return pages;
  }
}

function makeCaption(telling: Telling, room: Point): Caption {
  const blocks = paged(telling, room);
  const most = (side: 'width' | 'height') => Math.max(...blocks.map((block) => block[side])) / 2;
  const [x, y] = [Math.ceil(most('width')) + PADDING.x, Math.ceil(most('height')) + PADDING.y];
  const pages = blocks.map((block): Drawing => ({
    key: `caption ${x} ${y} ${block.size} ${block.direction} ${block.lines.join('\n')}`,
    box: bounds(-x - 4, -y - 4, x + 4, y + 8),
    paint(pen) {
      const page = slab(-x, -y, 2 * x, 2 * y, 10);
      moved(pen, 0, 5, 1, () => fill(pen, page, sheer(INK, 0.2)));
      line(pen, page, COLOURS.directDeep, 6);
      fill(pen, page, PAPER);
      paintWords(pen, block);
    },
  }));
  return { size: { x: 2 * x, y: 2 * y }, pages };
}

export class Captions {
  #known?: { readonly key: string; readonly caption: Caption };

  /** For when a font arrives, and words change their width. */
  forget(): void {
    this.#known = undefined;
  }

  /** `put` takes places on the screen. Gives the part of `clear` that is left for bubbles. */
  put(put: Put, { crew, game, tick }: Frame, clear: Box): Box {
    const telling = crew?.narrator.caption;
    const room = { x: clear.right - clear.left - 2 * MARGIN, y: clear.bottom - clear.top };
    if (!telling || room.x < 4 * PADDING.x || room.y <= 0) return clear;
    const key = `${room.x} ${room.y} ${telling.duration} ${telling.text}`;
    if (this.#known?.key !== key) this.#known = { key, caption: makeCaption(telling, room) };
    const { size, pages } = this.#known.caption;
    const share = (tick - telling.since) / Math.max(1, telling.duration * TICKS_PER_SECOND);
    const page = pages[clamp(Math.floor(share * pages.length), 0, pages.length - 1)];
    const top = Math.round(game ? clear.top + BELOW_BOARD : clear.bottom - MARGIN - size.y);
    const at = { x: Math.round((clear.left + clear.right) / 2), y: top + size.y / 2 };
    if (page) put(page, { at });
    return game ? { ...clear, top: top + size.y } : { ...clear, bottom: top };
  }
}
