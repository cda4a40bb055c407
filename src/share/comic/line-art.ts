/**
 * Turns the stage's own drawings into a page to colour in. A tracing pen paints ink in the red channel,
 * and gives each flat colour a name in the other two. `traced` then draws a line wherever names meet.
 */
import { isDark, isEdge } from '../../art/colour.ts';
import { blankPen, type Pen } from '../../art/drawing.ts';
import { sketchOf } from './sketch.ts';
import { traced } from './tracing.ts';

const INK = '#000';
/** Anything more see-through is a shadow, a gleam or a tint, and is left out. */
const FAINTEST = 0.7;
/** In a drawing's own units. A stroke so fine is a line, whatever its colour. */
const FINE_LINE = 3.5;

/** A photo for a backdrop is traced faintly, so that the figures stand out from it. */
const FAR_PICTURE = 0.4;

type Paint = Pen['fillStyle'];

function nameOf(colour: string): string {
  const hash = Math.imul(parseInt(colour.slice(1), 16) + 1, 0x9e3779b1) >>> 16;
  return `rgb(255 ${hash >> 8} ${hash & 255})`;
}

export class TracingPen {
  readonly pen: Pen;
  /** A far thing has only a fine line around it, however dark it is. */
  isFar = false;

  constructor(width: number, height: number) {
    const pen = (this.pen = blankPen(width, height, { willReadFrequently: true }));
    const sheerGradients = new WeakSet<Paint & object>();
    const inked = (paint: Paint, isLine: boolean): string | undefined => {
      if (pen.globalAlpha < FAINTEST) return undefined;
      if (typeof paint !== 'string') return sheerGradients.has(paint) ? undefined : nameOf('#1');
      // A canvas gives an opaque colour back as #rrggbb, and any other as rgba().
      if (!paint.startsWith('#')) return undefined;
      if (this.isFar) return nameOf(paint);
      return isLine || isEdge(paint) || isDark(paint) ? INK : nameOf(paint);
    };
    const trace = (method: 'fill' | 'fillRect' | 'fillText' | 'stroke' | 'strokeText') => {
      const style = method.startsWith('fill') ? 'fillStyle' : 'strokeStyle';
      const plain = pen[method].bind(pen) as (...values: unknown[]) => void;
      pen[method] = (...values: unknown[]) => {
        const [paint, alpha] = [pen[style], pen.globalAlpha];
        const ink = inked(paint, method === 'stroke' && pen.lineWidth <= FINE_LINE);
        if (!ink) return;
        [pen[style], pen.globalAlpha] = [ink, 1];
        plain(...values);
        [pen[style], pen.globalAlpha] = [paint, alpha];
      };
    };
    for (const method of ['fill', 'fillRect', 'fillText', 'stroke', 'strokeText'] as const)
      trace(method);

    const drawImage = pen.drawImage.bind(pen) as (...values: unknown[]) => void;
    // What is not a child's picture is the tint of water.
    pen.drawImage = (image: CanvasImageSource, ...place: number[]) => {
      if (!(image instanceof HTMLImageElement)) return;
      pen.save();
      if (this.isFar) pen.globalAlpha *= FAR_PICTURE;
      drawImage(sketchOf(image), ...place);
      pen.restore();
    };
    // The backdrop's strips are cut at whole pixels, since a soft edge would be traced as a line.
    const rect = pen.rect.bind(pen);
    pen.rect = (left, top, wide, tall) => {
      const { a: scale, e: shift } = pen.getTransform();
      const whole = (x: number) => (Math.round(x * scale + shift) - shift) / scale;
      if (this.isFar) rect(whole(left), top, whole(left + wide) - whole(left), tall);
      else rect(left, top, wide, tall);
    };
    const radial = pen.createRadialGradient.bind(pen);
    pen.createRadialGradient = (...values) => {
      const glow = radial(...values);
      sheerGradients.add(glow);
      return glow;
    };
  }

  /** Ink that is wider than twice `thickest` pixels is hollowed out, to be coloured too. */
  finish(thickest: number): HTMLCanvasElement {
    const { pen } = this;
    const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    traced(pixels, thickest);
    pen.putImageData(pixels, 0, 0);
    return pen.canvas;
  }
}
