import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { agoText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import type { HandIn } from '../../src/storage/hand-ins/slips.ts';
import { badge } from '../home/animals.ts';
import { storyName } from '../home/story-card.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { addedChips, chipStyles, ideaChips, tickBox } from './chips.ts';
import { senderName, type Described, type Work } from './work.ts';

/**
 * One child's work: a hand-in to watch, the earlier ones, and in the slot the teacher's note.
 *
 * Events: `sm-watch`, `sm-choose` with another hand-in, `sm-step` with -1 or 1 for a neighbour,
 * `sm-assign`, `sm-erase` and `sm-close`.
 */
@customElement('sm-work-sheet')
export class SmWorkSheet extends SmElement {
  @property({ attribute: false }) work!: Work;
  @property({ attribute: false }) shown!: HandIn;
  @property({ attribute: false }) described?: Described;
  @property({ attribute: false }) hasNeighbours = false;

  static override styles = [
    baseStyles,
    chipStyles,
    css`
      sm-dialog {
        --dialog-width: 980px;
        /* So that Next child stays under the finger. */
        --dialog-height: 740px;
      }
      sm-dialog::part(body) {
        flex-grow: 1;
      }
      sm-dialog::part(heading),
      h3,
      li {
        overflow-wrap: anywhere;
      }
      [slot='top'] {
        order: -1;
      }
      .halves {
        align-items: start;
        gap: 12px 24px;
      }
      .halves > * {
        flex: 1 1 300px;
        min-inline-size: 0;
        outline: none;
      }
      sm-picture {
        align-self: start;
        max-inline-size: 100%;
        border-radius: var(--radius);
      }
      li.row {
        font-size: 16px;
        font-weight: 700;
      }
      .apart {
        margin-inline-end: auto;
      }
    `,
  ];

  private renderDescribed(described: Described) {
    return html`<sm-picture
        .width=${384}
        .height=${216}
        .subject=${{ kind: 'scene', scene: described.story.scenes[0] }}
      ></sm-picture>
      <div class="row">
        ${button('ph:play', msg('Watch'), () => this.emit('sm-watch'), { look: 'solid', accent: 'play' })}
        <h3 class="grow"><bdi>${storyName(this.shown)}</bdi></h3>
      </div>
      <ul class="column" aria-label=${msg('Checklist')}>
        ${described.ticks.map(
          (tick) =>
            html`<li class="row">${tickBox(tick)}<bdi aria-hidden="true">${tick.text}</bdi></li>`,
        )}
      </ul>
      ${addedChips(described)}${ideaChips(described)}`;
  }

  private renderHandIns() {
    const { handIns, newest } = this.work;
    const choice = (handIn: HandIn) =>
      button(
        handIn === newest ? 'ph:tray-arrow-down' : 'ph:clock-counter-clockwise',
        agoText(Date.now() - handIn.receivedAt),
        () => this.emit('sm-choose', handIn),
        { pressed: handIn.id === this.shown.id },
      );
    return html`<h3 id="hand-ins">${msg('Hand-ins, the newest first')}</h3>
      <div class="row wrap" role="group" aria-labelledby="hand-ins">${handIns.map(choice)}</div>`;
  }

  /* eslint-disable lit-a11y/no-autofocus -- The dialog would focus the note, whose keyboard covers the work. */
  override render() {
    const { work, described } = this;
    const slot = 'footer';
    const step = (by: number) => () => this.emit('sm-step', by);
    return html`<sm-dialog
      heading=${senderName(work.newest, work.child)}
      @sm-close=${() => this.emit('sm-close')}
    >
      <span slot="top">${work.child ? badge(work.child) : nothing}</span>
      <div class="halves row wrap">
        <div class="column" tabindex="-1" autofocus>
          ${described ? this.renderDescribed(described) : msg('Something in this file is broken.')}
        </div>
        <div class="column"><slot></slot>${this.renderHandIns()}</div>
      </div>
      ${button('ph:eraser', msg('Erase'), () => this.emit('sm-erase'), { slot, once: true })}
      ${button('ph:user-switch', msg('Whose is it?'), () => this.emit('sm-assign'), { slot, class: 'apart' })}
      ${
        this.hasNeighbours
          ? [
              button('ph:caret-up', msg('Previous child'), step(-1), { slot }),
              button('ph:caret-down', msg('Next child'), step(1), { slot }),
            ]
          : nothing
      }
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-work-sheet': SmWorkSheet;
  }
}
