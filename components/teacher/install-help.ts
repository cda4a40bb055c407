import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';

export type Platform = 'ipad' | 'android' | 'computer';
/**
 * `fetching`: it is on the home screen, but does not hold all of its files yet. `offered`: the
 * browser will install it on request. `insecure`: it came over plain HTTP.
 */
export type InstallState = 'installed' | 'fetching' | 'offered' | 'by-hand' | 'insecure';

type Hint = readonly [IconName, Words];

const OPEN_IT: Hint = ['ph:hand-tap', () => msg('From now on, open Stickman Stage by its icon.')];

const STEPS: Record<Platform, readonly Hint[]> = {
  ipad: [
    ['ph:export', () => msg('In Safari, tap Share.')],
    ['ph:plus-square', () => msg('Choose Add to Home Screen.')],
    OPEN_IT,
  ],
  android: [
    ['ph:dots-three-vertical', () => msg('In Chrome, open the menu.')],
    ['ph:plus-square', () => msg('Choose Install app, or Add to Home screen.')],
    OPEN_IT,
  ],
  computer: [
    ['ph:browser', () => msg('Open this page in Chrome or Edge.')],
    ['ph:download-simple', () => msg('Choose Install at the end of the address bar.')],
    OPEN_IT,
  ],
};

const VERDICTS: Partial<Record<InstallState, Hint>> = {
  installed: ['ph:check-circle', () => msg('The app is installed. It works with no network.')],
  fetching: [
    'ph:hourglass-medium',
    () => msg('The app still needs the network. Keep it open, and look here again in a minute.'),
  ],
  insecure: [
    'ph:warning',
    () =>
      msg(
        'The app cannot be installed from this address, because it does not begin with https. It runs only while the network is there.',
      ),
  ],
};

/**
 * How to put the app on this device's home screen.
 *
 * Events: `sm-install`.
 */
@customElement('sm-install-help')
export class SmInstallHelp extends SmElement {
  @property() platform: Platform = 'computer';
  @property() state: InstallState = 'by-hand';

  static override styles = [
    baseStyles,
    css`
      :host,
      ol {
        display: grid;
        justify-items: start;
        gap: 12px;
        margin: 0;
        padding: 0;
      }
      .row {
        gap: 14px;
      }
      .icon {
        flex: none;
        box-sizing: content-box;
        padding: 10px;
        border-radius: var(--radius);
        background: var(--edit-tint);
        color: var(--edit-deep);
        font-size: 30px;
      }
    `,
  ];

  override render() {
    const verdict = VERDICTS[this.state];
    if (verdict) return html`<p class="row">${icon(verdict[0])}${verdict[1]()}</p>`;
    const apart = msg(
      'Install before the children begin. Stories made in Safari do not move to the installed app, and Safari may erase them after a week without use.',
    );
    return html`${this.platform === 'ipad' ? html`<p>${apart}</p>` : nothing}
      <ol>
        ${STEPS[this.platform].map(
          ([name, words]) => html`<li class="row">${icon(name)}${words()}</li>`,
        )}
      </ol>
      <sm-button
        look="solid"
        icon="ph:download-simple"
        label=${msg('Install now')}
        ?hidden=${this.state !== 'offered'}
        @click=${() => this.emit('sm-install')}
      ></sm-button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-install-help': SmInstallHelp;
  }
}
