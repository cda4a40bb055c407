import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { galleryStyles } from './gallery-styles.ts';

/**
 * Says sorry for a crash.
 *
 * Events: `sm-restart`, `sm-rescue` to get the work as a file, and `sm-close` to carry on.
 */
@customElement('sm-sorry')
export class SmSorry extends SmElement {
  /** The error itself, for a grown-up. */
  @property() detail = '';
  @property({ type: Boolean }) saved = true;
  @state() private showsDetail = false;

  static override styles = [
    baseStyles,
    galleryStyles,
    css`
      sm-dialog {
        --dialog-width: 560px;
      }
      .soft {
        overflow-wrap: anywhere;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  override render() {
    return html`<sm-dialog
      heading=${msg('Sorry! Something went wrong.')}
      @sm-close=${() => this.emit('sm-close')}
    >
      <p class="nothing">
        ${icon('ph:bandaids')}
        ${this.saved ? msg('Your story is safe.') : msg('Save a file before you start again.')}
      </p>
      ${this.showsDetail ? html`<p class="soft" dir="ltr">${this.detail}</p>` : nothing}
      <sm-button
        slot="footer"
        icon="ph:question"
        label=${msg('Why?')}
        .expanded=${this.showsDetail}
        @click=${() => (this.showsDetail = !this.showsDetail)}
      ></sm-button>
      <sm-button
        slot="footer"
        icon="ph:download-simple"
        label=${msg('Save a file')}
        @click=${() => this.emit('sm-rescue')}
      ></sm-button>
      <sm-button
        slot="footer"
        look="solid"
        accent="play"
        icon="ph:arrow-clockwise"
        label=${msg('Start again')}
        @click=${() => this.emit('sm-restart')}
      ></sm-button>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-sorry': SmSorry;
  }
}
