import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { creditLines, signed } from '../../src/scene/credits.ts';
import type { Summary } from '../../src/storage/records.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { Glimpsed } from './glimpsed.ts';
import './story-picture.ts';
import type { Glimpses } from './story-picture.ts';

const { red, orange, yellow, teal, blue, purple, pink } = PAINTS;
const COVERS = [red, orange, yellow, teal, blue, purple, pink];

/** The same for as long as the story lives, so that a child can find it by colour. */
const coverOf = (id: string) =>
  COVERS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COVERS.length];

export const storyName = ({ name }: Pick<Summary, 'name'>): string =>
  name.trim() || msg('My story');

/**
 * A story as a picture book standing on the shelf.
 *
 * Events: `sm-open`, `sm-history` and `sm-more`.
 */
@customElement('sm-story-card')
export class SmStoryCard extends SmElement {
  @property({ attribute: false }) story!: Summary;
  @property({ attribute: false }) glimpses?: Glimpses;
  @property({ type: Boolean }) onStage = false;
  /** The shelf's. */
  @property({ attribute: false }) author?: string;
  private readonly glimpsed = new Glimpsed(this);

  static override styles = [
    baseStyles,
    bareButtonStyles,
    css`
      :host {
        display: block;
        min-inline-size: 0;
      }
      .book {
        display: flex;
        flex-direction: column;
        block-size: 100%;
        padding: 8px;
        padding-inline-start: 18px;
        border-radius: 8px 20px 8px 8px;
        background:
          linear-gradient(90deg, rgb(0 0 0 / 16%) 8px, rgb(255 255 255 / 35%) 0 11px, #0000 0),
          var(--cover);
        box-shadow: 4px 0 0 rgb(43 42 74 / 14%);
      }
      button {
        position: relative;
        display: flex;
        flex: 1;
        flex-direction: column;
        align-items: stretch;
        min-block-size: 0;
        border-radius: 12px 14px 0 0;
        background: var(--paper);
        padding: 4px 4px 0;
      }
      sm-story-picture {
        flex: 1;
        aspect-ratio: auto;
        min-block-size: 0;
        border-radius: 10px;
      }
      .name,
      .credit {
        flex: none;
        overflow: hidden;
        padding-inline: 6px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .name {
        padding-block-start: 5px;
        font-size: 20px;
        font-weight: 900;
      }
      .credit {
        font-size: var(--text-small);
        font-weight: 700;
        line-height: 1.25;
      }
      .star {
        position: absolute;
        inset: 8px auto auto 8px;
        display: grid;
        padding: 5px;
        border-radius: 50%;
        background: var(--direct);
        color: var(--white);
        font-size: 22px;
      }
      .task {
        position: absolute;
        inset: 8px 8px auto auto;
        gap: 4px;
        padding: 4px 12px 4px 8px;
        border: 2px solid var(--white);
        border-radius: 20px;
        background: var(--rule);
        color: var(--white);
        font-weight: 900;
      }
      .task .icon {
        font-size: 24px;
      }
      .tools {
        --button-size: var(--touch);
        --icon-size: 24px;
        display: flex;
        border-radius: 0 0 6px 6px;
        background: var(--paper);
      }
      sm-button {
        flex: auto;
        min-inline-size: 0;
        font-size: var(--text-small);
      }
      sm-button::part(button) {
        gap: 4px;
        padding: 0 2px;
      }
    `,
  ];

  override render() {
    const { story, glimpsed } = this;
    const [title, whole] = [glimpsed.titleOf(story), glimpsed.storyOf(story)];
    const credits = whole ? creditLines(signed(whole, this.author)) : [];
    return html`<div
      class="book"
      role="group"
      aria-label=${title}
      .style=${`--cover: ${coverOf(story.id)}`}
    >
      <button type="button" aria-current=${this.onStage} @click=${() => this.emit('sm-open')}>
        <sm-story-picture
          .glimpses=${this.glimpses}
          .storyId=${story.id}
          @sm-glimpse=${glimpsed.note}
        ></sm-story-picture>
        ${this.onStage ? html`<span class="star">${icon('ph:star')}</span>` : nothing}
        ${story.task ? html`<span class="task row">${icon('ph:clipboard-text')}${msg('Task')}</span>` : nothing}
        <span class="name" dir="auto">${title}</span>
        ${credits.map((line) => html`<span class="credit soft">${line}</span>`)}
      </button>
      <div class="tools">
        <sm-button
          look="quiet"
          icon="ph:clock-counter-clockwise"
          label=${msg('Go back')}
          @click=${() => this.emit('sm-history')}
        ></sm-button>
        <sm-button
          look="quiet"
          icon="ph:pencil-simple"
          label=${msg('Change')}
          @click=${() => this.emit('sm-more')}
        ></sm-button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-story-card': SmStoryCard;
  }
}
