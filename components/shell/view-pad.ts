import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Camera } from '../../src/editor/camera.ts';
import type { EditMode } from '../../src/editor/edit/edit-mode.ts';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { doorStyles } from './panel-styles.ts';

const ZOOM_STEP = 1.4;

/** Look: plain taps for all that a pan or a pinch does, and the grid. */
@customElement('sm-view-pad')
export class SmViewPad extends SmElement {
  @property({ attribute: false }) camera!: Camera;
  /** Given where things are placed, which is all that the grid is for. */
  @property({ attribute: false }) edit?: EditMode;
  @state() private open = false;

  static override styles = [
    baseStyles,
    doorStyles,
    css`
      :host {
        position: relative;
        display: block;
      }
      .pad {
        position: absolute;
        inset-block-start: 0;
        z-index: 1;
        inset-inline-end: calc(100% + var(--gap));
        padding: 10px;
        inline-size: max-content;
        max-inline-size: calc(100vw - 116px);
      }
      .arrows {
        direction: ltr;
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 6px;
      }
      .tiles {
        display: grid;
        grid-auto-flow: column;
        grid-auto-columns: 1fr;
        gap: 6px;
        --button-size: 56px;
      }
      .tiles sm-button::part(label) {
        max-inline-size: 84px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render() {
    const { camera, open } = this;
    return html`<div class="panel door">
        ${tile('ph:binoculars', msg('Look'), () => (this.open = !open), { look: 'quiet', expanded: open })}
      </div>
      ${open ? this.renderPad(camera) : nothing}`;
  }

  private renderPad(camera: Camera) {
    const only = { shape: 'icon' } as const;
    const look = (x: number, y: number) => () => camera.look({ x, y });
    return html`<div class="panel column pad pops">
      <span class="arrows">
        ${button('ph:magnifying-glass-minus', msg('Zoom out'), () => camera.zoomBy(1 / ZOOM_STEP), only)}
        ${button('ph:arrow-up', msg('Look up'), look(0, -1), only)}
        ${button('ph:magnifying-glass-plus', msg('Zoom in'), () => camera.zoomBy(ZOOM_STEP), only)}
        ${button('ph:arrow-left', msg('Look left'), look(-1, 0), only)}
        ${button('ph:arrow-down', msg('Look down'), look(0, 1), only)}
        ${button('ph:arrow-right', msg('Look right'), look(1, 0), only)}
      </span>
      <span class="tiles">
        ${tile('ph:frame-corners', msg('Whole stage'), () => camera.showEverything())}
        ${this.edit ? this.renderGrid(this.edit) : nothing}
      </span>
    </div>`;
  }

  private renderGrid(edit: EditMode) {
    const { snap, grid } = edit.options;
    return [
      tile('ph:grid-four', msg('Grid'), () => edit.set({ grid: !grid }), { pressed: grid }),
      tile('ph:magnet', msg('Snap'), () => edit.set({ snap: !snap }), { pressed: snap }),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-view-pad': SmViewPad;
  }
}
