import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { bounds, type Pen } from '../../src/art/drawing.ts';
import { paintFigure, viewOf } from '../../src/art/pictures.ts';
import { msg } from '../../src/i18n/words.ts';
import { ORIGIN, type Point } from '../../src/maths/point.ts';
import { toScreen, toWorld } from '../../src/maths/view.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import { PAINTS } from '../../src/theme/tokens.ts';

import { PaintedElement } from './painted-element.ts';
import { MODEL, sketch, type Nib } from './sketching.ts';

/** What the pad can close in on. */
export const CLOSE_UPS = {
  whole: bounds(-135, -372, 135, 18),
  head: bounds(-85, -350, 85, -185),
  body: bounds(-115, -240, 115, -90),
};
export type CloseUp = keyof typeof CLOSE_UPS;

/**
 * A figure that stands still to be drawn on. A tap makes a dot.
 *
 * Events: `sm-change` with the new look, when a line is finished.
 */
@customElement('sm-sketch-pad')
export class SmSketchPad extends PaintedElement {
  @property({ attribute: false }) look: Look = PLAIN_LOOK;
  @property({ attribute: false }) nib: Nib = { colour: PAINTS.red, width: 5 };
  @property() closeUp: CloseUp = 'whole';
  @state() private line?: { readonly pointerId: number; readonly points: readonly Point[] };

  @state() private full = false;

  static override styles = css`
    ${PaintedElement.styles}
    :host {
      background: radial-gradient(var(--white), var(--accent-tint));
    }
    canvas {
      touch-action: none;
      cursor: crosshair;
    }
    p {
      position: absolute;
      inset: var(--gap) var(--gap) auto;
      margin: 0;
      font-weight: 800;
      text-align: center;
      pointer-events: none;
    }
  `;

  protected paint(pen: Pen, size: Point) {
    const view = viewOf(CLOSE_UPS[this.closeUp], size);
    const { x, y } = toScreen(view, ORIGIN);
    pen.transform(view.zoom, 0, 0, view.zoom, x, y);
    const look = this.line ? sketch(this.look, this.nib, this.line.points).look : this.look;
    paintFigure(pen, look, MODEL, 1);
  }

  private placeOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.getBoundingClientRect();
    return toWorld(viewOf(CLOSE_UPS[this.closeUp], this.size), {
      x: clientX - left,
      y: clientY - top,
    });
  }

  // One finger draws at a time, so a second finger or a resting palm leaves no mark.
  private begin = (event: PointerEvent) => {
    if (this.line || event.button !== 0) return;
    if (event.isTrusted) this.canvas?.setPointerCapture(event.pointerId);
    this.line = { pointerId: event.pointerId, points: [this.placeOf(event)] };
  };

  private extend = (event: PointerEvent) => {
    if (event.pointerId !== this.line?.pointerId) return;
    this.line = { ...this.line, points: [...this.line.points, this.placeOf(event)] };
  };

  private finish = ({ pointerId, type }: PointerEvent) => {
    if (pointerId !== this.line?.pointerId) return;
    const { look, full } = sketch(this.look, this.nib, this.line.points);
    this.line = undefined;
    if (type === 'pointercancel') return;
    this.full = full;
    this.emit('sm-change', look);
  };

  override render() {
    return html`<canvas
        role="img"
        aria-label=${msg('Draw on your figure with a finger')}
        @pointerdown=${this.begin}
        @pointermove=${this.extend}
        @pointerup=${this.finish}
        @pointercancel=${this.finish}
      ></canvas>
      <p role="status">${this.full ? msg('There is no room to draw more there.') : ''}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-sketch-pad': SmSketchPad;
  }
}
