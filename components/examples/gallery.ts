import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Story } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { galleryStyles } from '../home/gallery-styles.ts';
import '../home/story-picture.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles, bareButtonStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';

export interface ExampleGroup {
  readonly icon: IconName;
  readonly label: string;
  readonly stories: readonly Story[];
}

/**
 * A dialog of ready-made stories as pictures, one group at a time.
 *
 * Events: `sm-choose` with the story; `sm-close`.
 */
@customElement('sm-example-gallery')
export class SmExampleGallery extends SmElement {
  @property({ attribute: false }) groups: readonly ExampleGroup[] = [];
  @state() private shown = 0;

  /** A picture asks for its story by name. */
  private readonly glimpses = {
    glimpse: (name: string) =>
      Promise.resolve(
        this.groups.flatMap(({ stories }) => stories).find((story) => story.name === name),
      ),
  };

  static override styles = [
    baseStyles,
    bareButtonStyles,
    galleryStyles,
    css`
      sm-dialog {
        --dialog-width: 1100px;
        /* The same for every group, so that the buttons stay under the finger. */
        --dialog-height: 940px;
      }
      .groups {
        --button-size: var(--main);
        padding: 4px;
      }
      .grid {
        --cell: 208px;
        padding: 4px;
      }
    `,
  ];

  private renderStory(story: Story) {
    return html`<button class="card" @click=${() => this.emit('sm-choose', story)}>
      <sm-story-picture .glimpses=${this.glimpses} .storyId=${story.name}></sm-story-picture>
      <span>${story.name}</span>
    </button>`;
  }

  override render() {
    const group = this.groups[this.shown];
    return html`<sm-dialog heading=${msg('Examples')} @sm-close=${() => this.emit('sm-close')}>
      <div class="groups row wrap">
        ${this.groups.map(({ icon, label }, index) =>
          button(icon, label, () => (this.shown = index), { pressed: index === this.shown }),
        )}
      </div>
      <div class="grid" role="group" aria-label=${group?.label ?? ''}>
        ${group?.stories.map((story) => this.renderStory(story))}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-example-gallery': SmExampleGallery;
  }
}
