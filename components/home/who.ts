import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Shelf } from '../../src/storage/records.ts';
import '../kit/button.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { badge, badgeStyles, shelfName } from './animals.ts';
import { screenStyles } from './screen-styles.ts';
import { SmScreen } from './screen.ts';

/**
 * Asks whose shelf to use, on a tablet that has several.
 *
 * Events: `sm-choose` with a shelf's id, and `sm-corner`.
 */
@customElement('sm-who')
export class SmWho extends SmScreen {
  @property({ attribute: false }) shelves: readonly Shelf[] = [];

  static override styles = [
    baseStyles,
    screenStyles,
    bareButtonStyles,
    badgeStyles,
    css`
      header {
        justify-content: end;
      }
      main {
        display: flex;
        flex-direction: column;
        gap: 32px;
      }
      h1 {
        margin-block-start: auto;
        font-size: clamp(34px, 6vw, 56px);
        text-align: center;
      }
      .children {
        --badge: 128px;
        justify-content: center;
        align-items: start;
        gap: 28px 20px;
        margin-block-end: auto;
        padding-block-end: 90px;
      }
      button {
        display: grid;
        justify-items: center;
        min-inline-size: 156px;
        max-inline-size: 200px;
        border-radius: var(--radius-large);
      }
      .badge {
        border: 6px solid var(--white);
        box-shadow: var(--shadow);
      }
      .name {
        max-inline-size: 100%;
        margin-block-start: -12px;
        padding: 5px 16px;
        border-radius: 20px;
        background: var(--white);
        box-shadow: var(--shadow);
        font-size: var(--text-large);
        font-weight: 900;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render() {
    return html`<header>
        <sm-button
          shape="tile"
          icon="ph:lock-key"
          label=${msg('Grown-ups')}
          @click=${() => this.emit('sm-corner')}
        ></sm-button>
      </header>
      <main class="scrolls">
        <h1 tabindex="-1">${msg('Who’s playing?')}</h1>
        <div class="children row wrap">
          ${this.shelves.map(
            (shelf) =>
              html`<button type="button" @click=${() => this.emit('sm-choose', shelf.id)}>
                ${badge(shelf)}<span class="name" dir="auto">${shelfName(shelf)}</span>
              </button>`,
          )}
        </div>
      </main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-who': SmWho;
  }
}
