import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { bounds, type Pen } from '../../src/art/drawing.ts';
import { paintFigure, viewOf } from '../../src/art/pictures.ts';
import { Gestures } from '../../src/editor/gestures.ts';
import type { Drag, Tool } from '../../src/editor/tool.ts';
import { msg } from '../../src/i18n/words.ts';
import { ORIGIN, type Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { readPointers } from '../shell/pointers.ts';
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
  @state() private line: readonly Point[] = [];
  @state() private full = false;

  static override styles = css`
    ${PaintedElement.styles}
    :host {
      background: radial-gradient(var(--white), var(--accent-tint));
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

  constructor() {
    super();
    const view = () => viewOf(CLOSE_UPS[this.closeUp], this.size);
    const pencil: Tool = { drag: (from) => this.drawFrom(from) };
    const gestures = new Gestures(
      {
        get view() {
          return view();
        },
      },
      () => pencil,
      { dragsAtOnce: true },
    );
    readPointers(this, () => gestures);
  }

  protected paint(pen: Pen, size: Point) {
    const view = viewOf(CLOSE_UPS[this.closeUp], size);
    const { x, y } = toScreen(view, ORIGIN);
    pen.transform(view.zoom, 0, 0, view.zoom, x, y);
    const look = this.line.length > 0 ? sketch(this.look, this.nib, this.line).look : this.look;
    paintFigure(pen, look, MODEL, 1);
  }

  private drawFrom(from: Point): Drag {
    this.line = [from];
    return {
      move: (to) => (this.line = [...this.line, to]),
      cancel: () => (this.line = []),
      end: () => {
        const { look, full } = sketch(this.look, this.nib, this.line);
        this.line = [];
        this.full = full;
        this.emit('sm-change', look);
      },
    };
  }

  override render() {
    return html`<canvas role="img" aria-label=${msg('Draw on your figure with a finger')}></canvas>
      <p role="status">${this.full ? msg('There is no room to draw more there.') : ''}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-sketch-pad': SmSketchPad;
  }
}
