import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg, str } from '../../src/i18n/words.ts';
import type { Tick } from '../../src/scene/task/ticks.ts';
import type { Shelf } from '../../src/storage/records.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { screenStyles } from '../home/screen-styles.ts';
import { SmScreen } from '../home/screen.ts';
import { orderIcons } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { collectButtons, refusal, type RefusedFile } from './collecting.ts';
import './summary.ts';
import './work-row.ts';
import type { Work } from './work.ts';

/** One task and its class, as far as they have been read. */
export interface Overview {
  /** On any hand-in, the earlier ones too. */
  readonly hasNotes?: boolean;
  readonly name: string;
  readonly checklist: readonly Tick[];
  readonly missing: readonly Shelf[];
  readonly classSize: number;
  /** Strangers first, since they ask for a tap, and then the class by name. */
  readonly works: readonly Work[];
  readonly isWhole: boolean;
  /** It has a task whose starter is not on this tablet, so all of a story counts as added. */
  readonly lacksStarter: boolean;
}

export const handedInText = (count: number, classSize: number): string =>
  classSize > 0 ? msg(str`Handed in: ${count} of ${classSize}`) : msg(str`Stories: ${count}`);

/**
 * What a class has made of one task.
 *
 * Events: `sm-open` and `sm-assign` with a child's work; `sm-catch`, `sm-collect` and `sm-collect-folder`;
 * `sm-show`, `sm-book`, `sm-table`, `sm-notes` and `sm-close`.
 */
@customElement('sm-class-overview')
export class SmClassOverview extends SmScreen {
  @property({ attribute: false }) overview!: Overview;
  @property({ attribute: false }) refused: readonly RefusedFile[] = [];
  /** What is under way, or what has just been done. */
  @property() status = '';
  @property({ attribute: false }) canCatch = true;
  @property({ type: Boolean }) busy = false;

  static override styles = [
    baseStyles,
    screenStyles,
    css`
      header {
        flex-wrap: wrap;
      }
      .title {
        flex: 1 1 200px;
        min-inline-size: 0;
        padding-inline: 10px;
        font-weight: 800;
      }
      h1 {
        overflow: hidden;
        font-size: 28px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      main {
        display: grid;
        grid-template-columns: 290px minmax(0, 1fr);
        align-content: start;
        align-items: start;
        gap: 12px;
      }
      @media (max-width: 1000px) {
        main {
          grid-template-columns: minmax(0, 1fr);
        }
      }
      .problem,
      p.panel {
        padding: 10px 16px;
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .problem {
        border-radius: var(--radius);
        background: var(--danger-tint);
      }
    `,
  ];

  private renderTools() {
    const { works, hasNotes } = this.overview;
    const { busy } = this;
    const tool = (picture: IconName, label: string, event: `sm-${string}`) =>
      tile(picture, label, () => this.emit(event), { disabled: busy || works.length === 0 });
    return html`<div class="row wrap">
        ${collectButtons((event) => this.emit(event), this.canCatch, { shape: 'tile', disabled: busy })}
      </div>
      <div class="row wrap">
        ${tool('ph:play', msg('Play them all'), 'sm-show')}
        ${tool('ph:book-open-text', msg('Class book'), 'sm-book')}
        ${tool('ph:table', msg('Save the table'), 'sm-table')}
        ${hasNotes ? tool('ph:chat-teardrop-text', msg('Save the notes'), 'sm-notes') : nothing}
      </div>`;
  }

  override render() {
    const { name, checklist, missing, classSize, works, isWhole, lacksStarter } = this.overview;
    const count = classSize > 0 ? classSize - missing.length : works.length;
    return html`<header>
        ${tile(orderIcons()[0], msg('Lesson'), () => this.emit('sm-close'))}
        <div class="title">
          <h1 tabindex="-1"><bdi>${name}</bdi></h1>
          <p>${handedInText(count, classSize)}</p>
        </div>
        ${this.renderTools()}
      </header>
      <main class="scrolls" aria-busy=${this.busy || !isWhole}>
        <sm-class-summary
          .missing=${missing}
          .checklist=${checklist}
          .works=${isWhole ? works : undefined}
        ></sm-class-summary>
        <div class="column">
          <p class="panel" role="status" ?hidden=${!this.status}>${this.status}</p>
          ${this.refused.map(refusal)}
          <p class="panel" ?hidden=${!lacksStarter}>
            ${msg('This task is not on this tablet, so its starter counts as the children’s work.')}
          </p>
          <p class="panel" ?hidden=${works.length > 0}>
            ${msg('Nothing is handed in yet. Children tap Task, then Hand in.')}
          </p>
          ${repeat(
            works,
            ({ newest }) => newest.id,
            (work) =>
              html`<sm-work-row
                .work=${work}
                @sm-assign=${() => this.emit('sm-assign', work)}
                @sm-open=${() => this.emit('sm-open', work)}
              ></sm-work-row>`,
          )}
        </div>
      </main>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-class-overview': SmClassOverview;
  }
}
