/** One sheet of paper, painted again for each page. Only the finished pictures are kept. */
import { INK, WHITE } from '../../art/colour.ts';
import { blankPen, release, type Pen } from '../../art/drawing.ts';
import { fill, moved, slab } from '../../art/shapes.ts';
import { fitText, paintText } from '../../art/text.ts';
import { centreOf, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { heightOf, widthOf } from './casting.ts';
import { PAPERS, type PrintStyle } from './paper.ts';

/** Pixels for each point: 180 to the inch. */
const DENSITY = 2.5;
const JPEG_QUALITY = 0.75;

export interface Page {
  /** A JPEG. */
  readonly picture: Blob;
  /** What is written on it, for whoever cannot see it. */
  readonly words: string;
}

export interface Writing {
  readonly sizes: readonly [number, ...number[]];
  readonly align?: 'left' | 'right';
  readonly colour?: string;
}

export class Sheet {
  readonly pen: Pen;
  readonly size: Point;

  constructor(readonly style: PrintStyle) {
    const { x, y } = (this.size = PAPERS[style.paper]);
    this.pen = blankPen(Math.round(x * DENSITY), Math.round(y * DENSITY), {
      willReadFrequently: true,
    });
  }

  /** Also forgets whatever a page that failed half way had clipped or moved. */
  begin(): void {
    const { pen, size } = this;
    pen.canvas.width = Math.round(size.x * DENSITY);
    pen.scale(pen.canvas.width / size.x, pen.canvas.height / size.y);
    fill(pen, slab(0, 0, size.x, size.y), WHITE);
  }

  /** Centred in the box unless aligned. What the smallest size cannot hold ends in "…". */
  write(text: string, box: Box, { sizes, align, colour = INK }: Writing): void {
    const block = fitText(text, sizes, { width: widthOf(box), height: heightOf(box) });
    const { x, y } = centreOf(box);
    const aside = align ? ((widthOf(box) - block.width) / 2) * (align === 'left' ? -1 : 1) : 0;
    moved(this.pen, x + aside, y, 1, () => paintText(this.pen, block, colour));
  }

  /** In fat outlined letters, which on a page to colour in are hollow. */
  writeTitle(text: string, box: Box, sizes: Writing['sizes']): void {
    const { pen } = this;
    const block = fitText(text, sizes, { width: widthOf(box), height: heightOf(box) });
    if (block.size < 20) return this.write(text, box, { sizes });
    const { x, y } = centreOf(box);
    const { isOutline } = this.style;
    moved(pen, x, y, 1, () => {
      Object.assign(pen, {
        strokeStyle: INK,
        lineJoin: 'round',
        lineWidth: block.size * (isOutline ? 0.08 : 0.14),
      });
      if (!isOutline) moved(pen, 0, block.size * 0.06, 1, () => paintText(pen, block, INK, true));
      paintText(pen, block, isOutline ? WHITE : PAINTS.yellow, true);
    });
  }

  async finish(words: readonly (string | undefined)[]): Promise<Page> {
    if (this.style.isOutline) {
      // Not even an emoji asks the printer for colour.
      this.pen.globalCompositeOperation = 'saturation';
      fill(this.pen, slab(0, 0, this.size.x, this.size.y), WHITE);
    }
    const picture = await new Promise<Blob | null>((resolve) =>
      this.pen.canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY),
    );
    if (!picture) throw new Error('the browser could not make a JPEG');
    return { picture, words: words.filter(Boolean).join('\n') };
  }

  release(): void {
    release(this.pen.canvas);
  }
}
