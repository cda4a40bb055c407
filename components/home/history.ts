import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { agoText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { galleryStyles } from './gallery-styles.ts';
import './story-picture.ts';
import type { Glimpses } from './story-picture.ts';

/**
 * A story's past, in pictures.
 *
 * Events: `sm-choose` with the moment to go back to, and `sm-close`.
 */
@customElement('sm-history')
export class SmHistory extends SmElement {
  @property({ attribute: false }) storyId = '';
  /** The latest first, which is the present. */
  @property({ attribute: false }) moments: readonly number[] = [];
  @property({ attribute: false }) glimpses?: Glimpses;

  static override styles = [
    baseStyles,
    bareButtonStyles,
    galleryStyles,
    css`
      .now {
        border-color: var(--play);
        background: var(--play-tint);
      }
    `,
  ];

  private renderMoment = (at: number, index: number) => {
    const picture = html`<sm-story-picture
      .glimpses=${this.glimpses}
      .storyId=${this.storyId}
      .at=${at}
      .previous=${this.moments[index + 1]}
    ></sm-story-picture>`;
    if (index === 0) return html`<div class="card now">${picture}${msg('Now')}</div>`;
    return html`<button type="button" class="card" @click=${() => this.emit('sm-choose', at)}>
      ${picture}${agoText(Date.now() - at)}
    </button>`;
  };

  override render() {
    return html`<sm-dialog
      heading=${msg('Go back in time')}
      @sm-close=${() => this.emit('sm-close')}
    >
      ${
        this.moments.length > 1
          ? html`<p class="soft">
                ${msg('Tap a picture to make your story look like that again.')}
              </p>
              <div class="grid">${this.moments.map(this.renderMoment)}</div>`
          : html`<p class="nothing">
              ${icon('ph:clock-counter-clockwise')}
              ${msg('Change your story. Then its old pictures will be here.')}
            </p>`
      }
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-history': SmHistory;
  }
}
