import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import type { Scene, Story } from '../../src/scene/types.ts';
import { collectButtons, refusal, type RefusedFile } from '../class/collecting.ts';
import { handedInText } from '../class/overview.ts';
import { storyName } from '../home/story-card.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { bareButtonStyles, baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { pageStyles } from './page-styles.ts';

/** A task of the teacher's, or one that is known only by its hand-ins. */
export interface ListedTask {
  readonly key: string;
  readonly name: string;
  /** Of its starter, if that is on the teacher's shelf. */
  readonly id?: string;
  readonly scene?: Scene;
  readonly children: number;
  readonly strangers: number;
}

/**
 * The teacher's tasks, and the ways in for the class's work.
 *
 * Events: `sm-new`; `sm-open`, `sm-edit` and `sm-give` with a task; `sm-catch`, `sm-collect` and
 * `sm-collect-folder`; `sm-hand-out` for the story on stage, and `sm-show` for the class's shelf.
 */
@customElement('sm-lesson-page')
export class SmLessonPage extends SmElement {
  @property({ attribute: false }) tasks: readonly ListedTask[] = [];
  @property({ attribute: false }) classSize = 0;
  /** The story on stage. */
  @property({ attribute: false }) starter!: Story;
  /** How many stories are on the class's own shelf. */
  @property({ attribute: false }) collected = 0;
  @property({ attribute: false }) refused: readonly RefusedFile[] = [];
  @property() status = '';
  @property({ attribute: false }) canCatch = true;
  @property({ type: Boolean }) busy = false;

  static override styles = [
    baseStyles,
    bareButtonStyles,
    pageStyles,
    css`
      .task {
        flex: 1 1 280px;
        min-inline-size: 0;
        gap: 14px;
        padding: 6px;
        border: 3px solid var(--line);
        border-radius: var(--radius);
        background: var(--white);
        text-align: start;
      }
      .task .grow > * {
        display: block;
        font-weight: 700;
      }
      .task .grow > .label {
        font-size: var(--text-large);
        font-weight: 900;
      }
      .grow {
        overflow-wrap: anywhere;
      }
      .task > .icon {
        flex: none;
        inline-size: 128px;
        color: var(--accent);
        font-size: 56px;
      }
      .starter .grow {
        flex-basis: 200px;
      }
      sm-picture {
        border-radius: 10px;
      }
    `,
  ];

  private picture(scene?: Scene) {
    const subject = scene && { kind: 'scene', scene };
    return subject
      ? html`<sm-picture .width=${128} .height=${72} .subject=${subject}></sm-picture>`
      : icon('ph:tray-arrow-down');
  }

  private renderTask = (task: ListedTask) => {
    const { classSize, busy: disabled } = this;
    const { name, id, scene, children, strangers } = task;
    return html`<div class="row wrap" role="group" aria-label=${name}>
      <button type="button" class="task row" @click=${() => this.emit('sm-open', task)}>
        ${this.picture(scene)}
        <span class="grow">
          <span class="label"><bdi>${name}</bdi></span>
          <span class="soft">${handedInText(classSize > 0 ? children : strangers, classSize)}</span>
          <span class="soft" ?hidden=${classSize === 0 || strangers === 0}>
            ${msg(str`From somebody else: ${strangers}`)}
          </span>
        </span>
      </button>
      ${
        id === undefined
          ? nothing
          : html`<div class="row">
              ${tile('ph:pencil-simple', msg('Change'), () => this.emit('sm-edit', task))}
              ${tile('ph:gift', msg('Give out'), () => this.emit('sm-give', task), { disabled })}
            </div>`
      }
    </div>`;
  };

  private renderClassShelf() {
    const show = () => this.emit('sm-show');
    return html`<section>
      <h2>${icon('ph:popcorn')}${msg('Our class')}</h2>
      <div class="row wrap">
        ${button('ph:play', msg('Play them all'), show, { disabled: this.busy })}
        <p class="soft">${msg(str`Stories: ${this.collected}`)}</p>
      </div>
    </section>`;
  }

  override render() {
    const { busy: disabled } = this;
    return html`<section>
        <div class="row wrap">
          <h2 class="grow">${icon('ph:clipboard-text')}${msg('Tasks')}</h2>
          ${button('ph:plus', msg('New task'), () => this.emit('sm-new'), { look: 'solid' })}
        </div>
        <p ?hidden=${this.tasks.length > 0}>
          ${msg('A task is a story to start from, with your instructions.')}
        </p>
        ${this.tasks.map(this.renderTask)}
      </section>
      <section aria-busy=${this.busy}>
        <h2>${icon('ph:tray-arrow-down')}${msg('Collect work from other tablets')}</h2>
        <div class="row wrap">
          ${collectButtons((event) => this.emit(event), this.canCatch, { disabled })}
        </div>
        <p role="status" ?hidden=${!this.status}>${this.status}</p>
        ${this.refused.map(refusal)}
      </section>
      <section>
        <h2>${icon('ph:gift')}${msg('Start everyone with the same story')}</h2>
        <div class="starter row wrap">
          ${this.picture(this.starter.scenes[0])}
          <div class="grow">
            <h3><bdi>${storyName(this.starter)}</bdi></h3>
            <p>${msg('This is the story on stage. Each child gets a copy of their own.')}</p>
          </div>
          ${button('ph:copy', msg('Put it on every shelf'), () => this.emit('sm-hand-out'), { disabled })}
        </div>
      </section>
      ${this.collected > 0 ? this.renderClassShelf() : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-lesson-page': SmLessonPage;
  }
}
