/** Where the words of a panel go. They take a band along its top, and the picture is framed below. */
import type { TextBlock } from '../../art/text.ts';
import { centreOf, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { WORDLESS_LINE } from '../../scene/fields.ts';
import { widthOf } from './casting.ts';
import type { Line } from './moment.ts';

/** Sets the whole of a text, in lines no wider than `width`. */
export type Typesetter = (text: string, size: number, width: number) => TextBlock;

export interface Lettered {
  readonly box: Box;
  readonly block: TextBlock;
}

export interface Bubble extends Lettered {
  readonly line: Line;
  /** The size that its shape is drawn for. */
  readonly size: number;
}

export interface Lettering {
  /** The scene's name and the narrator's words, from the top down. */
  readonly captions: readonly (Lettered & { readonly isHeading: boolean })[];
  readonly bubbles: readonly Bubble[];
  /** Where the band ends. */
  readonly bottom: number;
}

export interface Wording {
  readonly heading?: string;
  readonly caption?: string;
  /** In the order said, each with its speaker's place from left to right. */
  readonly lines: readonly (Line & { readonly column: number })[];
}

export const EDGE = 7;
const SIZES = { usual: 14, least: 3 };
/** The share of a panel's height that words may take: at a size for young readers, and at any. */
const BAND = { easy: 0.42, easySize: 10.5, most: 0.6 };
/** In letters' heights. A later bubble begins so much lower, and so is read later. */
const STAGGER = 1.1;
/** A line that was spoken and never typed leaves room to write it in. */
const BLANK = { x: 8, y: 3 };

/** These are pictures, and too small to make out at the size of letters. */
const FEW_EMOJI = /^(?:\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\p{Cf} ]*){1,4}$/u;

function blockFor(text: string, size: number, room: number, set: Typesetter): TextBlock {
  if (text !== WORDLESS_LINE) {
    const block = set(text, size, room);
    if (block.lines.length === 1) return block;
    // As narrow as it can be in as many lines, so that no word is left alone on the last.
    for (const share of [0.6, 0.7, 0.8, 0.9]) {
      const even = set(text, size, room * share);
      const isWhole = even.lines.join(' ') === block.lines.join(' ') || !text.includes(' ');
      if (even.lines.length === block.lines.length && isWhole) return even;
    }
    return block;
  }
  const [width, height] = [Math.min(room, BLANK.x * size), BLANK.y * size];
  return { lines: [text], size, width, height, direction: 'ltr' };
}

function letteredAt(size: number, wording: Wording, panel: Point, isRtl: boolean, set: Typesetter) {
  const room = panel.x - 2 * EDGE;
  let top = EDGE;
  const captions = (['heading', 'caption'] as const).flatMap((part) => {
    const text = wording[part];
    if (!text) return [];
    const block = blockFor(text, size * 0.93, room - size * 1.2, set);
    const [width, height] = [block.width + size * 1.2, block.height + size * 0.6];
    const left = isRtl ? panel.x - EDGE - width : EDGE;
    const box = { left, top, right: left + width, bottom: top + height };
    top = box.bottom + 4;
    return { box, block, isHeading: part === 'heading' };
  });
  const shareOf = ({ text }: Line) => 20 + text.length;
  const total = wording.lines.reduce((sum, line) => sum + shareOf(line), 0);
  const bubbles = wording.lines.map((line, order): Bubble => {
    const before = wording.lines.filter(({ column }) => column < line.column);
    const from = EDGE + (room * before.reduce((sum, each) => sum + shareOf(each), 0)) / total;
    const column = (room * shareOf(line)) / total;
    const puff = line.kind === 'think' ? size * 0.35 : 0;
    const padding = { x: size * 0.85 + puff, y: size * 0.55 + puff };
    const comfortable = size * Math.max(13, line.text.length / 3);
    const letters = FEW_EMOJI.test(line.text) && line.text !== WORDLESS_LINE ? size * 1.8 : size;
    const block = blockFor(
      line.text,
      letters,
      Math.min(column - 4 - 2 * padding.x, comfortable),
      set,
    );
    const width = Math.max(block.width, size * 1.6) + 2 * padding.x;
    const [left, y] = [from + (column - width) / 2, top + order * size * STAGGER];
    const box = { left, top: y, right: left + width, bottom: y + block.height + 2 * padding.y };
    return { line, block, box, size };
  });
  const bottom = Math.max(0, ...[...captions, ...bubbles].map(({ box }) => box.bottom));
  return { captions, bubbles, bottom };
}

/** At the largest size that leaves room for the picture. No word is ever left out. */
export function letter(wording: Wording, panel: Point, isRtl: boolean, set: Typesetter): Lettering {
  for (let size = SIZES.usual; ; size -= 0.5) {
    const lettering = letteredAt(size, wording, panel, isRtl, set);
    const share = size > BAND.easySize ? BAND.easy : BAND.most;
    if (lettering.bottom <= panel.y * share || size <= SIZES.least) return lettering;
  }
}

/** Slides each bubble towards its speaker, as far as its neighbours and the panel's sides let it. */
export function overSpeakers(
  bubbles: readonly Bubble[],
  placeOf: (line: Line) => number,
  width: number,
): Bubble[] {
  const row = [...bubbles].sort((a, b) => a.box.left - b.box.left);
  let free = EDGE;
  return row.map((bubble, index) => {
    const later = row.slice(index + 1).reduce((sum, { box }) => sum + widthOf(box) + 4, 0);
    const { box } = bubble;
    const wanted = box.left + placeOf(bubble.line) - centreOf(box).x;
    const left = clamp(wanted, free, width - EDGE - later - widthOf(box));
    free = left + widthOf(box) + 4;
    return { ...bubble, box: { ...box, left, right: left + widthOf(box) } };
  });
}
