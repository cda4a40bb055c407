import { css, html, noChange, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Shelf, Summary } from '../../src/storage/records.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/text-field.ts';
import { badge, badgeStyles, shelfName } from './animals.ts';
import { Glimpsed } from './glimpsed.ts';
import './story-picture.ts';
import type { Glimpses } from './story-picture.ts';

const TYPING_PAUSE_MS = 300;

/**
 * What can be done to one story on the shelf.
 *
 * Events: `sm-rename` with the name, `sm-give` with the id of the shelf that gets a copy, and
 * `sm-copy`, `sm-remove` and `sm-close`.
 */
@customElement('sm-story-menu')
export class SmStoryMenu extends SmElement {
  @property({ attribute: false }) story!: Summary;
  @property({ attribute: false }) shelves: readonly Shelf[] = [];
  @property({ attribute: false }) glimpses?: Glimpses;
  @state() private giving = false;
  private readonly glimpsed = new Glimpsed(this);
  /** From then on the field holds the child's words, and no title that comes late. */
  private isTouched = false;
  private typed = '';
  private pause?: number;

  static override styles = [
    baseStyles,
    badgeStyles,
    css`
      .column {
        gap: 16px;
      }
      sm-story-picture {
        align-self: center;
        inline-size: min(100%, 300px);
      }
      .actions sm-button {
        --button-size: var(--main);
        flex: 1 0 auto;
      }
      .grid {
        --cell: 110px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** A pause in the typing is enough to keep the name, in case a reload comes next. */
  private type = ({ detail }: CustomEvent<string>) => {
    this.isTouched = true;
    this.typed = detail.trim();
    clearTimeout(this.pause);
    this.pause = window.setTimeout(this.rename, TYPING_PAUSE_MS);
  };

  private rename = () => {
    if (this.typed) this.emit('sm-rename', this.typed);
    this.typed = '';
  };

  /** On an iPad a tap on a button leaves the focus in the field, so the name is settled here too. */
  private finish(event: `sm-${string}`, shelfId?: string) {
    this.rename();
    this.emit(event, shelfId);
  }

  private renderShelf = (shelf: Shelf) =>
    html`<sm-button
      shape="tile"
      label=${shelfName(shelf)}
      @click=${() => this.finish('sm-give', shelf.id)}
      >${badge(shelf)}</sm-button
    >`;

  override render() {
    const { story } = this;
    const others = this.shelves.filter(({ id }) => id !== story.shelfId);
    return html`<sm-dialog heading=${msg('Your story')} @sm-close=${() => this.finish('sm-close')}>
      <div class="column">
        <sm-story-picture
          .glimpses=${this.glimpses}
          .storyId=${story.id}
          @sm-glimpse=${this.glimpsed.note}
        ></sm-story-picture>
        <sm-text-field
          label=${msg('Name')}
          .value=${this.isTouched ? noChange : this.glimpsed.titleOf(story)}
          @sm-input=${this.type}
          @sm-change=${this.rename}
        ></sm-text-field>
        <div class="actions row wrap">
          <sm-button
            icon="ph:copy"
            label=${msg('Copy')}
            @click=${() => this.finish('sm-copy')}
          ></sm-button>
          <sm-button
            icon="ph:gift"
            label=${msg('Give a copy')}
            ?hidden=${others.length === 0}
            .expanded=${this.giving}
            @click=${() => (this.giving = !this.giving)}
          ></sm-button>
          <sm-button
            accent="danger"
            icon="ph:trash"
            label=${msg('Remove')}
            @click=${() => this.finish('sm-remove')}
          ></sm-button>
        </div>
        ${this.giving ? html`<div class="grid">${others.map(this.renderShelf)}</div>` : nothing}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-story-menu': SmStoryMenu;
  }
}
