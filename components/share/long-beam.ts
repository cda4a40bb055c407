import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { LeftOut } from '../../src/share/beam/lighter.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

const LIGHTER: Record<LeftOut, readonly [IconName, Words]> = {
  voices: ['ph:microphone-slash', () => msg('Beam without voices')],
  pictures: ['ph:image-broken', () => msg('Beam without pictures')],
  both: ['ph:image-broken', () => msg('Beam without voices or pictures')],
};

/**
 * The choices for a story that would be slow to beam.
 *
 * Events: `sm-beam-whole`, `sm-beam-silent`, `sm-file` and `sm-close`.
 */
@customElement('sm-long-beam')
export class SmLongBeam extends SmShareSheet {
  @property({ attribute: false }) canBeamWhole = false;
  @property({ attribute: false }) canBeamSilent = false;
  /** What `sm-beam-silent` goes without. */
  @property({ attribute: false }) leavesOut: LeftOut = 'voices';

  /** The story is a task with spoken instructions. */
  @property({ attribute: false }) hasSpokenTask = false;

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
    const [lighterIcon, lighterWords] = LIGHTER[this.leavesOut];
    const words = canBeamWhole
      ? msg('It will take a long time to beam.')
      : msg('It is too big to beam.');
    return this.dialog(
      msg('What a big story!'),
      html`<div class="middle">
        ${icon('ph:hourglass-medium')}
        <p>${words}</p>
        <p ?hidden=${!this.hasSpokenTask}>
          ${msg('A voice is slow to beam. The spoken instructions fit in a story file.')}
        </p>
      </div>`,
      this.button('sm-beam-silent', lighterIcon, lighterWords(), {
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
