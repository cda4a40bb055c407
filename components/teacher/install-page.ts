import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import '../kit/button.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { pageStyles } from './page-styles.ts';

/** Installing and privacy. Its child is the `sm-install-help` for this device. */
@customElement('sm-install-page')
export class SmInstallPage extends SmElement {
  /** Shown in a dialog, since a link to another page can trap an app that is installed on an iPad. */
  @state() private licences?: string;

  static override styles = [
    baseStyles,
    pageStyles,
    css`
      sm-button {
        align-self: start;
      }
      sm-dialog {
        --dialog-width: 860px;
      }
      pre {
        margin: 0;
        font-size: 15px;
        font-weight: 400;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];

  private showLicences = async () => {
    const answer = await fetch('./licences.txt').catch(() => undefined);
    this.licences = answer?.ok ? await answer.text() : msg('That did not work. Try again.');
  };

  private renderLicences() {
    if (this.licences === undefined) return nothing;
    return html`<sm-dialog
      heading=${msg('Licences')}
      @sm-close=${() => (this.licences = undefined)}
    >
      <pre dir="auto" tabindex="0">${this.licences}</pre>
    </sm-dialog>`;
  }

  override render() {
    return html`<section>
        <h2>${icon('ph:device-tablet')}${msg('Put the app on the home screen')}</h2>
        <slot></slot>
      </section>
      <section>
        <h2>${icon('ph:shield-check')}${msg('Where the stories are')}</h2>
        <p>
          ${msg('Stories and voices stay on this tablet. There is no account and no tracking.')}
        </p>
        <p>${msg('They belong to this web address. Make a backup before the address changes.')}</p>
        <sm-button
          icon="ph:scroll"
          label=${msg('Licences')}
          @click=${this.showLicences}
        ></sm-button>
      </section>
      ${this.renderLicences()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-install-page': SmInstallPage;
  }
}
