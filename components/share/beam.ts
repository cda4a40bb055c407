import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

const step = (picture: IconName, words: string) =>
  html`<li class="row">${icon(picture)} ${words}</li>`;

/**
 * The moving codes, as large as they fit, and what to do on the other tablet.
 *
 * Events: `sm-close`.
 */
@customElement('sm-beam')
export class SmBeam extends SmShareSheet {
  @property({ attribute: false }) codes?: HTMLCanvasElement;

  static override styles = [
    ...sheetStyles,
    css`
      canvas {
        display: block;
        inline-size: 100%;
        image-rendering: pixelated;
      }
      ol {
        margin: 0;
        padding: 0;
      }
      li {
        padding: 12px;
        border-radius: var(--radius);
        background: var(--rule-tint);
      }
      .icon {
        flex: none;
        font-size: 40px;
        color: var(--rule-deep);
      }
    `,
  ];

  override render() {
    return html`<sm-dialog
      picture
      heading=${msg('Beam your story')}
      @sm-close=${() => this.emit('sm-close')}
    >
      <div slot="picture" role="img" aria-label=${msg('Moving squares that hold your story')}>
        ${this.codes}
      </div>
      <ol class="column">
        ${step('ph:share-fat', msg('Tap Share on the other tablet.'))}
        ${step('ph:camera', msg('Tap Catch a beam.'))}
        ${step('ph:qr-code', msg('Point its camera at these squares.'))}
        ${step('ph:ruler', msg('Hold it one big step away, or closer.'))}
      </ol>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-beam': SmBeam;
  }
}
