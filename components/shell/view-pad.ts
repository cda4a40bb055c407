import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Camera } from '../../src/editor/camera.ts';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';

const ZOOM_STEP = 1.4;

/** Show everything, and plain taps for all that a pan or a pinch does. */
@customElement('sm-view-pad')
export class SmViewPad extends SmElement {
  @property({ attribute: false }) camera!: Camera;
  @state() private open = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        display: block;
        --accent-deep: var(--ink);
      }
      .panel {
        gap: 0;
        padding: 4px;
      }
      .column {
        inline-size: 88px;
      }
      .column sm-button::part(button) {
        padding-inline: 0;
      }
      .pad {
        position: absolute;
        inset-block-end: 0;
        inset-inline-end: calc(100% + var(--gap));
        padding: 10px;
      }
      .arrows {
        direction: ltr;
        display: grid;
        grid-template-columns: repeat(3, auto);
        gap: 6px;
      }
    `,
  ];

  override render() {
    const { camera, open } = this;
    return html`<div class="panel column">
        ${tile('ph:binoculars', msg('Look'), () => (this.open = !open), { look: 'quiet', expanded: open })}
        ${tile('ph:frame-corners', msg('Show everything'), () => camera.showEverything(), { look: 'quiet' })}
      </div>
      ${open ? this.renderPad(camera) : nothing}`;
  }

  private renderPad(camera: Camera) {
    const only = { shape: 'icon' } as const;
    const look = (x: number, y: number) => () => camera.look({ x, y });
    return html`<div class="panel pad pops">
      <span class="arrows">
        ${button('ph:magnifying-glass-minus', msg('Zoom out'), () => camera.zoomBy(1 / ZOOM_STEP), only)}
        ${button('ph:arrow-up', msg('Look up'), look(0, -1), only)}
        ${button('ph:magnifying-glass-plus', msg('Zoom in'), () => camera.zoomBy(ZOOM_STEP), only)}
        ${button('ph:arrow-left', msg('Look left'), look(-1, 0), only)}
        ${button('ph:arrow-down', msg('Look down'), look(0, 1), only)}
        ${button('ph:arrow-right', msg('Look right'), look(1, 0), only)}
      </span>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-view-pad': SmViewPad;
  }
}
