import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { bounds, type Pen } from '../../src/art/drawing.ts';
import { paintFigure } from '../../src/art/pictures.ts';
import { msg } from '../../src/i18n/words.ts';
import { ORIGIN } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import type { Mark, Nib } from '../../src/paint/marks.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { baseStyles } from '../kit/styles.ts';
import { Pencil, pencilStyles } from '../paint/pencil.ts';
import { marked } from './figure-marks.ts';
import { PaintedElement } from './painted-element.ts';
import { MODEL } from './sketching.ts';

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
 * Events: `sm-change` with the new look, when a mark is finished.
 */
@customElement('sm-sketch-pad')
export class SmSketchPad extends PaintedElement {
  @property({ attribute: false }) look: Look = PLAIN_LOOK;
  @property({ attribute: false }) nib: Nib = { colour: PAINTS.red, width: 5 };
  @property() closeUp: CloseUp = 'whole';
  /** The mark under the finger grows in place, so each frame wraps it afresh. */
  @state() private growing?: { readonly mark: Mark };
  @state() private full = false;

  static override styles = css`
    ${baseStyles}${PaintedElement.styles}${pencilStyles}
    :host {
      background: radial-gradient(var(--white), var(--accent-tint));
      border-radius: var(--radius);
    }
    p {
      position: absolute;
      inset: var(--gap) var(--gap) auto;
      font-weight: 800;
      text-align: center;
      pointer-events: none;
    }
  `;

  private readonly pencil = new Pencil(this, {
    box: () => CLOSE_UPS[this.closeUp],
    nib: () => this.nib,
    preview: (mark) => (this.growing = mark && { mark }),
    add: (mark) => {
      const { look, full } = marked(this.look, mark);
      this.full = full;
      this.emit('sm-change', look);
    },
  });

  protected paint(pen: Pen) {
    const { look, growing } = this;
    const { view } = this.pencil;
    const { x, y } = toScreen(view, ORIGIN);
    pen.transform(view.zoom, 0, 0, view.zoom, x, y);
    paintFigure(pen, growing ? marked(look, growing.mark).look : look, MODEL, 1);
  }

  override render() {
    return html`<canvas aria-hidden="true"></canvas>
      ${this.pencil.render(msg('Draw on your figure with a finger'))}
      <p role="status">${this.full ? msg('There is no room to draw more there.') : ''}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-sketch-pad': SmSketchPad;
  }
}
