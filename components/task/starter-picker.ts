import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Starter, StarterGroup } from '../../src/app/tasks/starters.ts';
import { msg } from '../../src/i18n/words.ts';
import { galleryStyles } from '../home/gallery-styles.ts';
import { Glimpsed } from '../home/glimpsed.ts';
import '../home/story-picture.ts';
import type { Glimpses } from '../home/story-picture.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { fieldStyles } from './field-styles.ts';

/**
 * The stories that a task can start from, as pictures, one group at a time.
 *
 * Events: `sm-choose` with the starter; `sm-file`; `sm-close`.
 */
@customElement('sm-starter-picker')
export class SmStarterPicker extends SmElement {
  @property({ attribute: false }) groups: readonly StarterGroup[] = [];
  @property({ attribute: false }) glimpses?: Glimpses;
  /** Why the file that was chosen did not open. */
  @property({ attribute: false }) problem?: string;
  @state() private shown = 0;
  private readonly glimpsed = new Glimpsed(this);

  static override styles = [
    baseStyles,
    bareButtonStyles,
    galleryStyles,
    fieldStyles,
    css`
      sm-dialog {
        --dialog-width: 1100px;
        --dialog-height: 940px;
      }
      .groups,
      .grid {
        --cell: 208px;
        padding: 4px;
      }
    `,
  ];

  private renderStarter(starter: Starter, at: number) {
    const { name, story, kept, note } = starter;
    const id = kept?.id ?? `${this.shown} ${at}`;
    const glimpses = story ? { glimpse: () => Promise.resolve(story) } : this.glimpses;
    return html`<button class="card" @click=${() => this.emit('sm-choose', starter)}>
      <sm-story-picture
        .glimpses=${glimpses}
        .storyId=${id}
        @sm-glimpse=${this.glimpsed.note}
      ></sm-story-picture>
      <span
        ><bdi>${this.glimpsed.titleOf({ id, name })}</bdi
        >${note ? html` <bdi class="soft">· ${note}</bdi>` : nothing}</span
      >
    </button>`;
  }

  override render() {
    const group = this.groups[this.shown];
    return html`<sm-dialog
      heading=${msg('What do the children start with?')}
      @sm-close=${() => this.emit('sm-close')}
    >
      <div class="groups row wrap">
        ${this.groups.map(({ icon, label }, index) =>
          button(icon, label, () => (this.shown = index), { pressed: index === this.shown }),
        )}
        ${button('ph:folder-open', msg('Open a file'), () => this.emit('sm-file'))}
      </div>
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
      <div class="grid" role="group" aria-label=${group?.label ?? ''}>
        ${group?.starters.map((starter, at) => this.renderStarter(starter, at))}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-starter-picker': SmStarterPicker;
  }
}
