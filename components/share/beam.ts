import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

export type BeamStep = readonly [picture: IconName, words: string];

const friendsSteps = (): BeamStep[] => [
  ['ph:share-fat', msg('Tap Share on the other tablet.')],
  ['ph:camera', msg('Tap Catch a beam.')],
  ['ph:qr-code', msg('Point its camera at these squares.')],
  ['ph:ruler', msg('Hold it one big step away, or closer.')],
];

const step = ([picture, words]: BeamStep) => html`<li class="row">${icon(picture)} ${words}</li>`;

/**
 * The moving codes, as large as they fit, and what to do on the other tablet.
 *
 * Events: `sm-save` for a file instead, and `sm-close`.
 */
@customElement('sm-beam')
export class SmBeam extends SmShareSheet {
  @property({ attribute: false }) codes?: HTMLCanvasElement;
  @property() heading?: string;
  @property({ attribute: false }) steps?: readonly BeamStep[];
  @property({ attribute: false }) canSave = false;
  @property({ attribute: false }) isSaved = false;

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
      p:not(:empty) {
        padding: 12px;
        color: var(--play-deep);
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
      heading=${this.heading ?? msg('Beam your story')}
      @sm-close=${() => this.emit('sm-close')}
    >
      <div slot="picture" role="img" aria-label=${msg('Moving squares that hold your story')}>
        ${this.codes}
      </div>
      <ol class="column">
        ${(this.steps ?? friendsSteps()).map(step)}
      </ol>
      <p role="status">${this.isSaved ? msg('Look for it in your downloads.') : ''}</p>
      ${this.button('sm-save', 'ph:download-simple', msg('Save a file'), { isShown: this.canSave })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-beam': SmBeam;
  }
}
