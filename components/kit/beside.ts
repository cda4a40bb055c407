import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Box } from '../../src/maths/box.ts';
import { clamp } from '../../src/maths/number.ts';
import { SmElement } from './element.ts';
import { baseStyles } from './styles.ts';

const MARGIN = 12;
const TOP_BAR = 96;

/** A panel that opens beside a box on the screen: wholly in view, and off the box if there is room. */
@customElement('sm-beside')
export class SmBeside extends SmElement {
  @property({ attribute: false }) anchor: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  @query('.panel') private panel!: HTMLElement;
  private readonly sizes = new ResizeObserver(() => {
    this.place();
  });

  static override styles = [
    baseStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        pointer-events: none;
      }
      .panel {
        position: absolute;
        left: 0;
        top: 0;
        inline-size: max-content;
        max-inline-size: calc(100% - 24px);
        padding: 14px;
        border: 3px solid var(--accent-deep);
      }
    `,
  ];

  override firstUpdated() {
    this.sizes.observe(this);
    this.sizes.observe(this.panel);
  }

  override updated() {
    this.place();
  }

  private place() {
    const { anchor, panel } = this;
    const [width, height] = [panel.offsetWidth, panel.offsetHeight];
    const mostX = this.clientWidth - width - MARGIN;
    const mostY = this.clientHeight - height - MARGIN;
    const above = anchor.top - MARGIN - height;
    const beside = [anchor.right + MARGIN, anchor.left - MARGIN - width].find(
      (x) => x >= MARGIN && x <= mostX,
    );
    const middle = (anchor.left + anchor.right - width) / 2;
    // The sky is empty, while the ground on either side has the path and the other figures.
    const [x, y] =
      above >= TOP_BAR
        ? [middle, above]
        : beside === undefined
          ? [middle, anchor.bottom + MARGIN]
          : [beside, anchor.bottom - height];
    panel.style.translate = `${clamp(x, MARGIN, mostX)}px ${clamp(y, MARGIN, mostY)}px`;
  }

  override render() {
    return html`<div class="panel pops"><slot></slot></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-beside': SmBeside;
  }
}
