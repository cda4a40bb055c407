import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { screenStyles } from '../home/screen-styles.ts';
import { SmScreen } from '../home/screen.ts';
import '../kit/button.ts';
import { baseStyles } from '../kit/styles.ts';

const PAGES = {
  switches: ['ph:toggle-right', () => msg('Switches')],
  children: ['ph:paw-print', () => msg('Children')],
  lesson: ['ph:chalkboard-teacher', () => msg('Lesson')],
  backup: ['ph:lifebuoy', () => msg('Backup')],
  install: ['ph:device-tablet', () => msg('Install')],
} as const satisfies Record<string, readonly [IconName, Words]>;

export type CornerPage = keyof typeof PAGES;

/**
 * The frame of the teacher's corner. The page in view is its child.
 *
 * Events: `sm-page` with the page asked for, and `sm-close`.
 */
@customElement('sm-corner')
export class SmCorner extends SmScreen {
  @property() page: CornerPage = 'switches';

  static override styles = [
    baseStyles,
    screenStyles,
    css`
      h1 {
        padding-inline: 10px;
      }
      nav {
        --button-size: var(--main);
        align-self: center;
        gap: 4px;
        inline-size: min(860px, 100% - 32px);
        margin-block-end: 8px;
      }
      nav sm-button {
        flex: auto;
      }
      main {
        padding-inline: max(16px, (100% - 860px) / 2);
      }
    `,
  ];

  override render() {
    return html`<header>
        <sm-button
          shape="tile"
          icon="ph:house"
          label=${msg('Home')}
          @click=${() => this.emit('sm-close')}
        ></sm-button>
        <h1 class="grow" tabindex="-1">${msg('Teacher’s corner')}</h1>
      </header>
      <nav class="panel row">
        ${Object.entries(PAGES).map(
          ([page, [icon, label]]) =>
            html`<sm-button
              shape="tile"
              look="quiet"
              .icon=${icon}
              label=${label()}
              .pressed=${page === this.page}
              @click=${() => this.emit('sm-page', page)}
            ></sm-button>`,
        )}
      </nav>
      <main class="scrolls"><slot></slot></main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-corner': SmCorner;
  }
}
