import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { childsWords, type FileError } from '../../src/scene/file/error.ts';
import type { Story } from '../../src/scene/types.ts';
import { storyName } from '../home/story-card.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { baseStyles } from '../kit/styles.ts';
import { pageStyles } from './page-styles.ts';

export interface RefusedFile {
  readonly name: string;
  readonly error: FileError;
  /** In place of the cause's own words, where only a part was refused. */
  readonly text?: string;
}

/**
 * Handing a story out, and showing what the class made.
 *
 * Events: `sm-hand-out`, `sm-collect` and `sm-show`.
 */
@customElement('sm-lesson-page')
export class SmLessonPage extends SmElement {
  /** The story on stage. */
  @property({ attribute: false }) starter!: Story;
  @property({ attribute: false }) collected = 0;
  @property({ attribute: false }) refused: readonly RefusedFile[] = [];
  @property({ type: Boolean }) busy = false;

  static override styles = [
    baseStyles,
    pageStyles,
    css`
      .starter {
        gap: 18px;
      }
      .starter .column {
        flex: 1 1 240px;
        min-inline-size: 0;
        align-items: start;
        overflow-wrap: anywhere;
      }
      sm-picture {
        border-radius: var(--radius);
      }
    `,
  ];

  private renderRefusal = ({ name, error, text = childsWords(error) }: RefusedFile) =>
    html`<div class="problem" role="alert">
      <h3><bdi>${name}</bdi></h3>
      <p>${text}</p>
      <p class="soft" dir="ltr">${error.detail}</p>
    </div>`;

  override render() {
    return html`<section>
        <h2>${icon('ph:gift')}${msg('Start everyone with the same story')}</h2>
        <div class="starter row wrap">
          <sm-picture
            .width=${224}
            .height=${126}
            .subject=${{ kind: 'scene', scene: this.starter.scenes[0] }}
          ></sm-picture>
          <div class="column">
            <h3><bdi>${storyName(this.starter)}</bdi></h3>
            <p>${msg('This is the story on stage. Each child gets a copy of their own.')}</p>
            <sm-button
              look="solid"
              icon="ph:copy"
              label=${msg('Put it on every shelf')}
              ?disabled=${this.busy}
              @click=${() => this.emit('sm-hand-out')}
            ></sm-button>
          </div>
        </div>
      </section>
      <section aria-busy=${this.busy}>
        <h2>${icon('ph:popcorn')}${msg('Show the class’s stories')}</h2>
        <p>${msg('Choose all their files at once. They go on a shelf of their own.')}</p>
        <div class="row wrap">
          <sm-button
            icon="ph:folder-open"
            label=${msg('Choose files')}
            ?disabled=${this.busy}
            @click=${() => this.emit('sm-collect')}
          ></sm-button>
          <sm-button
            look="solid"
            accent="play"
            icon="ph:play"
            label=${msg('Play them all')}
            ?disabled=${this.busy || this.collected === 0}
            @click=${() => this.emit('sm-show')}
          ></sm-button>
          <p class="soft" role="status">${msg(str`Stories: ${this.collected}`)}</p>
        </div>
        ${this.refused.map(this.renderRefusal)}
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-lesson-page': SmLessonPage;
  }
}
