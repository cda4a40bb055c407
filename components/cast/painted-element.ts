import { css, type CSSResultGroup } from 'lit';
import { query } from 'lit/decorators.js';
import type { Pen } from '../../src/art/drawing.ts';
import type { Point } from '../../src/maths/point.ts';
import { lackedBy } from '../../src/state/on-demand.ts';
import { SmElement } from '../kit/element.ts';

/** An element filled by one canvas, which is painted again whenever it changes or is resized. */
export abstract class PaintedElement extends SmElement {
  @query('canvas') protected canvas!: HTMLCanvasElement | null;
  private readonly sizes = new ResizeObserver(() => this.resized());

  static override styles: CSSResultGroup = css`
    :host {
      display: block;
      position: relative;
      overflow: hidden;
    }
    canvas {
      position: absolute;
      inset: 0;
      inline-size: 100%;
      block-size: 100%;
    }
  `;

  /** `size` and the pen's units are CSS pixels. */
  protected abstract paint(pen: Pen, size: Point): void;

  protected get size(): Point {
    return { x: this.clientWidth, y: this.clientHeight };
  }

  protected resized(): void {
    this.repaint();
  }

  protected repaint(): void {
    const { canvas, size } = this;
    const pen = canvas?.getContext('2d');
    if (!canvas || !pen || size.x === 0 || size.y === 0) return;
    const density = Math.min(2, devicePixelRatio);
    const [width, height] = [Math.round(size.x * density), Math.round(size.y * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, size.x, size.y);
    const lacked = lackedBy(() => this.paint(pen, size));
    // What could not be loaded is asked for again when it is next painted.
    if (lacked.length > 0)
      Promise.all(lacked).then(
        () => this.repaint(),
        () => undefined,
      );
  }

  override connectedCallback() {
    super.connectedCallback();
    this.sizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.sizes.disconnect();
  }

  override updated() {
    this.repaint();
  }
}
