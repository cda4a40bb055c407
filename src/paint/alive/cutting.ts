/** A drawing lifted off its paper, and what a child's rubbing makes of it. */
import { WHITE } from '../../art/colour.ts';
import type { Pen } from '../../art/drawing.ts';
import { line, trail } from '../../art/shapes.ts';
import { masked, paintedOf, type Mask, type Pixels } from '../../lift/pixels.ts';
import { blankPen, pixelsOf, sizeOf } from '../canvases.ts';
import type { Rub } from './work.ts';

function canvasOf({ width, height, data }: Pixels): HTMLCanvasElement {
  const pen = blankPen({ x: width, y: height });
  pen.putImageData(new ImageData(data, width, height), 0, 0);
  return pen.canvas;
}

export class Cutting {
  /** The whole picture on white paper, from which a rub adds. */
  readonly paper: HTMLCanvasElement;
  private readonly lifted: HTMLCanvasElement;

  constructor(
    clean: Pixels,
    private readonly mask: Mask,
  ) {
    this.lifted = canvasOf(masked(clean, mask));
    const pen = blankPen(sizeOf(clean));
    pen.fillStyle = WHITE;
    pen.fillRect(0, 0, clean.width, clean.height);
    pen.drawImage(canvasOf(clean), 0, 0);
    this.paper = pen.canvas;
  }

  rub(pen: Pen, { adds, width, points }: Rub): void {
    const paper = adds && pen.createPattern(this.paper, 'no-repeat');
    pen.globalCompositeOperation = paper ? 'source-over' : 'destination-out';
    line(pen, trail(points), paper || WHITE, width);
    pen.globalCompositeOperation = 'source-over';
  }

  /** Paints the figure alone, in place of whatever the pen held. */
  paint(pen: Pen, rubs: readonly Rub[]): void {
    pen.clearRect(0, 0, this.paper.width, this.paper.height);
    pen.drawImage(this.lifted, 0, 0);
    for (const rub of rubs) this.rub(pen, rub);
  }

  /** Its shape, which also spans the gaps between strokes, where there is no paint. */
  maskAfter(rubs: readonly Rub[]): Mask {
    if (rubs.length === 0) return this.mask;
    const pen = blankPen(sizeOf(this.mask));
    const shape = pen.createImageData(this.mask.width, this.mask.height);
    this.mask.data.forEach((isIn, at) => (shape.data[4 * at + 3] = isIn * 255));
    pen.putImageData(shape, 0, 0);
    for (const rub of rubs) this.rub(pen, rub);
    return paintedOf(pixelsOf(pen));
  }
}
