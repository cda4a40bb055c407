import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { badge } from '../home/animals.ts';
import { storyName } from '../home/story-card.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { bareButtonStyles, baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { addedChips, chipStyles, ideaChips, tickBox } from './chips.ts';
import { senderName, type Work } from './work.ts';

/**
 * One child's line in the overview. All of it is one button.
 *
 * Events: `sm-open`, and `sm-assign` to say whose a stranger's work is.
 */
@customElement('sm-work-row')
export class SmWorkRow extends SmElement {
  @property({ attribute: false }) work!: Work;

  static override styles = [
    baseStyles,
    bareButtonStyles,
    chipStyles,
    css`
      :host {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 6px 12px;
        padding: 6px;
        border-radius: var(--radius);
        background: var(--paper);
        box-shadow: var(--shadow);
      }
      button {
        --badge: 26px;
        display: flex;
        flex: 0 1 320px;
        align-items: center;
        gap: 12px;
        min-inline-size: 0;
        text-align: start;
      }
      button:active {
        scale: none;
      }
      button::after {
        content: '';
        position: absolute;
        inset: 0;
      }
      sm-picture {
        border-radius: 10px;
      }
      .grow > * {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      bdi {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .name {
        font-weight: 900;
      }
      .soft {
        font-size: 15px;
        font-weight: 700;
      }
      .ticks {
        flex: none;
        max-inline-size: 146px;
      }
      .made {
        flex: 1 1 200px;
        gap: 4px;
      }
    `,
  ];

  override render() {
    const { child, newest, handIns, described, note } = this.work;
    const scene = described?.story.scenes[0];
    return html`<button type="button" @click=${() => this.emit('sm-open')}>
        <sm-picture
          .width=${128}
          .height=${72}
          .subject=${scene && { kind: 'scene', scene }}
        ></sm-picture>
        <span class="grow">
          <span class="name">
            ${child ? badge(child) : nothing}<bdi>${senderName(newest, child)}</bdi>
          </span>
          <span class="soft"><bdi>${storyName(newest)}</bdi></span>
          <span class="soft" ?hidden=${handIns.length < 2}>
            ${icon('ph:stack')}${msg(str`Hand-ins: ${handIns.length}`)}
          </span>
          <span class="soft" ?hidden=${!note}>${icon('ph:chat-teardrop-text')}${msg('Note')}</span>
        </span>
      </button>
      ${
        described
          ? html`<div class="ticks chips" ?hidden=${described.ticks.length === 0}>
                ${described.ticks.map(tickBox)}
              </div>
              <div class="made column">${addedChips(described)}${ideaChips(described)}</div>`
          : html`<p class="soft">${msg('Something in this file is broken.')}</p>`
      }
      ${child ? nothing : tile('ph:user-switch', msg('Whose is it?'), () => this.emit('sm-assign'), { accent: 'direct', look: 'solid' })}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-work-row': SmWorkRow;
  }
}
