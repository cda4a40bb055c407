import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { pageStyles } from './page-styles.ts';

/** Installing and privacy. Its child is the `sm-install-help` for this device. */
@customElement('sm-install-page')
export class SmInstallPage extends SmElement {
  static override styles = [
    baseStyles,
    pageStyles,
    css`
      a {
        align-self: start;
        padding-block: 13px;
        color: var(--edit-deep);
      }
    `,
  ];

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
        <a href="./licences.txt" target="_blank">${msg('Licences')}</a>
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-install-page': SmInstallPage;
  }
}
