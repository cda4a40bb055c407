import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles } from './sheet.ts';

/** Covers the window while a file is held over it. */
@customElement('sm-drop-hint')
export class SmDropHint extends SmElement {
  static override styles = [
    ...sheetStyles,
    css`
      :host {
        position: fixed;
        z-index: 30;
        inset: 12px;
        display: grid;
        place-items: center;
        border: 6px dashed var(--edit);
        border-radius: var(--radius-large);
        background: rgb(255 255 255 / 82%);
        pointer-events: none;
      }
    `,
  ];

  override render() {
    return html`<div class="middle">
      ${icon('ph:tray-arrow-down')}
      <h2>${msg('Let go to open it!')}</h2>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-drop-hint': SmDropHint;
  }
}
