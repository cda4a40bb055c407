import { WORDLESS_LINE } from '../../scene/fields.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { INK } from '../colour.ts';
import { line } from '../shapes.ts';
import { paintText, type TextBlock } from '../text.ts';

const BAR_HEIGHTS = [3, 11, 19, 8, 15, 4];
const BAR_STEP = 8;

/** A line that was spoken and never typed shows as a wave of sound, which needs no emoji font. */
export function paintWords(pen: Parameters<typeof paintText>[0], block: TextBlock): void {
  if (block.lines.join() !== WORDLESS_LINE) return paintText(pen, block, INK);
  BAR_HEIGHTS.forEach((height, index) => {
    const x = (index - (BAR_HEIGHTS.length - 1) / 2) * BAR_STEP;
    line(pen, `M${x} ${-height / 2}V${height / 2}`, PAINTS.blue, 5);
  });
}
