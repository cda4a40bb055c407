import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { SaveTrouble } from '../../src/storage/saver.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';

const CAUSES: Record<SaveTrouble, Words> = {
  full: () => msg('The tablet is full. Show this to a grown-up.'),
  unavailable: () => msg('This tablet cannot keep stories just now. Show this to a grown-up.'),
};

/**
 * Stays in view for as long as work is not saved. It folds small, but never goes away.
 *
 * Events: `sm-rescue` to get the work as a file, and `sm-retry`.
 */
@customElement('sm-save-trouble')
export class SmSaveTrouble extends SmElement {
  @property() trouble: SaveTrouble = 'unavailable';
  @state() private folded = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: fixed;
        z-index: 15;
        inset: calc(92px + env(safe-area-inset-top)) 12px auto;
        display: flex;
        justify-content: center;
        pointer-events: none;
      }
      .panel {
        justify-content: end;
        max-inline-size: 860px;
        padding-inline-start: 16px;
        border: 3px solid var(--danger);
        background: var(--danger-tint);
      }
      .icon {
        color: var(--danger);
        font-size: 40px;
      }
      .words {
        flex: 1 1 240px;
      }
      sm-button {
        pointer-events: auto;
      }
    `,
  ];

  private fold = () => (this.folded = !this.folded);

  override render() {
    if (this.folded) {
      return html`<sm-button
        look="solid"
        accent="danger"
        icon="ph:warning"
        label=${msg('Not saved')}
        @click=${this.fold}
      ></sm-button>`;
    }
    return html`<div class="panel row wrap pops" role="alert">
      ${icon('ph:warning')}
      <div class="words">
        <p class="label">${msg('Your story is not saved.')}</p>
        <p>${CAUSES[this.trouble]()}</p>
      </div>
      <sm-button
        look="solid"
        accent="danger"
        icon="ph:download-simple"
        label=${msg('Save a file')}
        @click=${() => this.emit('sm-rescue')}
      ></sm-button>
      <sm-button
        icon="ph:arrow-clockwise"
        label=${msg('Try again')}
        @click=${() => this.emit('sm-retry')}
      ></sm-button>
      <sm-button icon="ph:caret-up" label=${msg('Hide')} @click=${this.fold}></sm-button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-save-trouble': SmSaveTrouble;
  }
}
