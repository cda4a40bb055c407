import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { clamp } from '../../src/maths/number.ts';
import type { Summary } from '../../src/storage/records.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { galleryStyles } from './gallery-styles.ts';
import { storyName } from './story-card.ts';
import type { Glimpses } from './story-picture.ts';

/**
 * Removed stories. Emptying it is for the teacher's corner.
 *
 * Events: `sm-put-back` with a story's id, and `sm-close`.
 */
@customElement('sm-bin')
export class SmBin extends SmElement {
  @property({ attribute: false }) stories: readonly Summary[] = [];
  @property({ attribute: false }) days = 0;
  @property({ attribute: false }) glimpses?: Glimpses;

  static override styles = [
    baseStyles,
    galleryStyles,
    css`
      .name {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  private renderStory = (story: Summary) =>
    html`<div class="card" role="group" aria-label=${storyName(story)}>
      <sm-story-picture .glimpses=${this.glimpses} .storyId=${story.id}></sm-story-picture>
      <span class="name" dir="auto">${storyName(story)}</span>
      <sm-button
        look="solid"
        accent="play"
        icon="ph:arrow-u-up-left"
        label=${msg('Put back')}
        @click=${() => this.emit('sm-put-back', story.id)}
      ></sm-button>
    </div>`;

  override render() {
    const width = clamp(this.stories.length * 220, 420, 900);
    return html`<sm-dialog
      heading=${msg('Bin')}
      .style=${`--dialog-width: ${width}px`}
      @sm-close=${() => this.emit('sm-close')}
    >
      ${
        this.stories.length > 0
          ? html`<p class="soft">${msg(str`A story waits here for ${this.days} days.`)}</p>
              <div class="grid">${this.stories.map(this.renderStory)}</div>`
          : html`<p class="nothing">${icon('ph:sparkle')} ${msg('The bin is empty.')}</p>`
      }
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-bin': SmBin;
  }
}
