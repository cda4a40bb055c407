import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

/**
 * The choices for a story that would be slow to beam.
 *
 * Events: `sm-beam-whole`, `sm-beam-silent`, `sm-file` and `sm-close`.
 */
@customElement('sm-long-beam')
export class SmLongBeam extends SmShareSheet {
  @property({ attribute: false }) canBeamWhole = false;
  @property({ attribute: false }) canBeamSilent = false;

  static override styles = [
    ...sheetStyles,
    css`
      sm-dialog {
        --dialog-width: 660px;
      }
    `,
  ];

  override render() {
    const { canBeamWhole, canBeamSilent } = this;
    const words = canBeamWhole
      ? msg('It will take a long time to beam.')
      : msg('It is too big to beam.');
    return this.dialog(
      msg('What a big story!'),
      html`<div class="middle">
        ${icon('ph:hourglass-medium')}
        <p>${words}</p>
      </div>`,
      this.button('sm-beam-silent', 'ph:microphone-slash', msg('Beam without voices'), {
        isMain: true,
        isShown: canBeamSilent,
      }),
      this.button('sm-file', 'ph:book-open', msg('Story file'), { isMain: !canBeamSilent }),
      this.button('sm-beam-whole', 'ph:qr-code', msg('Beam it slowly'), { isShown: canBeamWhole }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-long-beam': SmLongBeam;
  }
}
