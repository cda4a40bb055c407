import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { Shelf, Summary } from '../../src/storage/records.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/button.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { badge, badgeStyles, shelfName } from './animals.ts';
import { ORNAMENTS } from './ornaments.ts';
import { screenStyles } from './screen-styles.ts';
import { SmScreen } from './screen.ts';
import './story-card.ts';
import type { Glimpses } from './story-picture.ts';

/** Another way to come by a story, such as an example or a file. */
export interface HomeDoor {
  readonly icon: IconName;
  readonly label: Words;
  open(): void;
  hidden?(): boolean;
}

/** More than a screenful. Further cards are made as the shelf is scrolled. */
const CARDS_AT_A_TIME = 20;

/**
 * The shelf of stories.
 *
 * Events: `sm-open` and `sm-history` with a story's id, `sm-more` with its summary, and `sm-new`,
 * `sm-bin`, `sm-who`, `sm-corner` and `sm-close`.
 */
@customElement('sm-home')
export class SmHome extends SmScreen {
  @property({ attribute: false }) stories: readonly Summary[] = [];
  @property({ attribute: false }) shelves: readonly Shelf[] = [];
  @property({ attribute: false }) shelfId = '';
  /** Whose shelf it is, unless a child has the tablet alone. */
  @property({ attribute: false }) owner?: Shelf;
  /** Whose the stories are, where they name nobody themselves. */
  @property({ attribute: false }) author?: string;
  @property({ attribute: false }) onStageId = '';
  @property({ attribute: false }) glimpses?: Glimpses;
  @property({ attribute: false }) doors: readonly HomeDoor[] = [];
  @state() private cards = CARDS_AT_A_TIME;

  static override styles = [
    baseStyles,
    screenStyles,
    bareButtonStyles,
    badgeStyles,
    css`
      h1 {
        overflow: hidden;
        padding-inline: 10px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      header .badge {
        --badge: 52px;
        margin-inline-start: 10px;
      }
      .doors {
        --button-size: var(--main);
        --icon-size: 34px;
        justify-content: center;
        gap: 12px;
        margin-block-end: 8px;
        font-size: 20px;
      }
      .shelf {
        --row: 300px;
        --plank: 22px;
        --top: calc(var(--row) - var(--plank) - 12px);
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(224px, 44%), 1fr));
        grid-auto-rows: var(--row);
        column-gap: clamp(10px, 2vw, 24px);
        min-block-size: calc(var(--row) * 2);
        padding-inline: clamp(4px, 2vw, 24px);
        background: linear-gradient(
            transparent var(--top),
            var(--wood-light) 0 calc(var(--top) + 6px),
            var(--wood) 0 calc(var(--top) + 17px),
            var(--wood-deep) 0 calc(var(--top) + var(--plank)),
            rgb(43 42 74 / 16%) 0,
            transparent
          )
          0 0 / 100% var(--row);
      }
      .shelf > * {
        margin-block: 20px calc(var(--plank) + 10px);
      }
      .shelf .ornament {
        display: flex;
        align-items: end;
        justify-content: center;
        overflow: hidden;
        margin-block-end: calc(var(--plank) + 2px);
      }
      .new {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 12px;
        border-radius: 8px 20px 8px 8px;
        background:
          linear-gradient(90deg, rgb(0 0 0 / 18%) 8px, rgb(255 255 255 / 25%) 0 11px, #0000 0),
          var(--play);
        box-shadow: 4px 0 0 rgb(43 42 74 / 14%);
        color: var(--white);
        font-size: 26px;
        font-weight: 900;
      }
      .new .icon {
        padding: 20px;
        box-sizing: content-box;
        border-radius: 50%;
        background: var(--white);
        box-shadow: 0 0 0 10px rgb(255 255 255 / 20%);
        color: var(--play);
        font-size: 60px;
      }
    `,
  ];

  private makeMoreCards = ({ target }: Event) => {
    const { scrollTop, clientHeight, scrollHeight } = target as HTMLElement;
    const nearTheEnd = scrollTop + 2 * clientHeight > scrollHeight;
    if (nearTheEnd && this.cards < this.stories.length) this.cards += CARDS_AT_A_TIME;
  };

  private tool(name: IconName, label: string, event: `sm-${string}`) {
    return tile(name, label, () => this.emit(event));
  }

  private renderWho() {
    const shelf = this.shelves.find(({ id }) => id === this.shelfId);
    if (this.shelves.every((each) => each === shelf)) return nothing;
    const shown = shelf ?? { id: this.shelfId, name: '', animal: 'cat' };
    return html`<sm-button class="who" label=${shelfName(shown)} @click=${() => this.emit('sm-who')}
      >${badge(shown)}</sm-button
    >`;
  }

  private renderCard = (story: Summary) =>
    html`<sm-story-card
      .story=${story}
      .glimpses=${this.glimpses}
      .author=${this.author}
      .onStage=${story.id === this.onStageId}
      @sm-open=${() => this.emit('sm-open', story.id)}
      @sm-history=${() => this.emit('sm-history', story.id)}
      @sm-more=${() => this.emit('sm-more', story)}
    ></sm-story-card>`;

  override render() {
    const { owner } = this;
    const doors = this.doors.filter((door) => !door.hidden?.());
    return html`<header>
        ${this.tool('ph:mask-happy', msg('Stage'), 'sm-close')} ${owner ? badge(owner) : nothing}
        <h1 class="grow" tabindex="-1">
          ${owner ? html`<bdi>${shelfName(owner)}</bdi>` : msg('My stories')}
        </h1>
        ${this.tool('ph:trash', msg('Bin'), 'sm-bin')}
        ${this.tool('ph:lock-key', msg('Grown-ups'), 'sm-corner')}
      </header>
      <main class="scrolls" @scroll=${this.makeMoreCards}>
        <div class="doors row wrap">
          ${this.renderWho()}
          ${doors.map(
            (door) =>
              html`<sm-button
                .icon=${door.icon}
                label=${door.label()}
                @click=${() => door.open()}
              ></sm-button>`,
          )}
        </div>
        <div class="shelf">
          <button type="button" class="new" @click=${() => this.emit('sm-new')}>
            ${icon('ph:plus')} ${msg('New story')}
          </button>
          ${repeat(this.stories.slice(0, this.cards), ({ id }) => id, this.renderCard)}
          ${ORNAMENTS.slice(this.stories.length).map((ornament) => html`<div class="ornament">${ornament}</div>`)}
        </div>
      </main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-home': SmHome;
  }
}
