import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { TaskDraft } from '../../src/app/tasks/task-draft.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import '../kit/picture.ts';
import { baseStyles } from '../kit/styles.ts';
import { textAreaStyles } from '../kit/text-area.ts';
import '../kit/text-field.ts';
import { button, tile } from '../kit/tile.ts';
import '../sound/voice-field.ts';
import type { Booth } from '../sound/voice-field.ts';
import './checks-field.ts';
import { fieldStyles } from './field-styles.ts';
import './locks-field.ts';
import './toolbox-field.ts';

const PAGES = {
  task: ['ph:clipboard-text', () => msg('Task')],
  tools: ['ph:toolbox', () => msg('Tools')],
  locks: ['ph:lock-key', () => msg('Locks')],
} as const satisfies Record<string, readonly [IconName, Words]>;
type Page = keyof typeof PAGES;

/** The letters that are left are told only once they are few. */
const FEW_LETTERS = 100;

/**
 * The teacher's form for one task. It changes its `draft`, which saves itself.
 *
 * Events: `sm-stage`, `sm-give`, `sm-file`, `sm-beam`, `sm-remove` and `sm-close`.
 */
@customElement('sm-task-form')
export class SmTaskForm extends SmElement {
  @property({ attribute: false }) draft!: TaskDraft;
  @property({ attribute: false }) booth?: Booth;
  @state() private page: Page = 'task';

  static override styles = [
    baseStyles,
    textAreaStyles,
    fieldStyles,
    css`
      sm-dialog {
        --dialog-width: 1100px;
        --dialog-height: 940px;
      }
      sm-dialog::part(top) {
        flex-wrap: wrap;
      }
      @media (max-width: 900px) {
        [slot='top'] {
          order: 1;
          flex-basis: 100%;
          flex-wrap: wrap;
        }
      }
      sm-dialog::part(heading) {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      sm-dialog::part(body) {
        flex: 1;
      }
      .halves {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
        align-items: start;
        gap: 16px 28px;
      }
      sm-picture {
        flex: none;
        overflow: hidden;
        border-radius: var(--radius);
      }
      textarea {
        min-block-size: 132px;
        font-size: 20px;
      }
      .remove {
        margin-inline-end: auto;
      }
    `,
  ];

  private renderTask() {
    const { draft } = this;
    const { task, starter } = draft;
    const [words, left] = [task.words ?? '', LIMITS.text - (task.words?.length ?? 0)];
    const type = ({ target }: Event) =>
      draft.set({ words: (target as HTMLTextAreaElement).value || undefined }, 'words');
    return html`<div class="halves">
      <div class="part">
        <div class="row wrap">
          <sm-picture
            .width=${192}
            .height=${108}
            .subject=${{ kind: 'scene', scene: starter.scenes[0], pictures: starter.pictures }}
          ></sm-picture>
          ${button('ph:pencil-simple', msg('Change the starter'), () => this.emit('sm-stage'))}
        </div>
        <sm-text-field
          label=${msg('Name')}
          .value=${task.name}
          @sm-input=${({ detail }: CustomEvent<string>) => draft.set({ name: detail }, 'name')}
        ></sm-text-field>
        <label class="column">
          <span class="label">${msg('Instructions')}</span>
          <textarea
            dir="auto"
            maxlength=${LIMITS.text}
            .value=${live(words)}
            @input=${type}
          ></textarea>
        </label>
        <p class="soft" role="status" ?hidden=${left > FEW_LETTERS}>
          ${msg(str`Letters left: ${numberText(Math.max(0, left))}`)}
        </p>
        <sm-voice-field
          label=${msg('Instructions')}
          .booth=${this.booth}
          .draft=${draft}
          .value=${task.recording}
        ></sm-voice-field>
      </div>
      <sm-task-checks .draft=${draft}></sm-task-checks>
    </div>`;
  }

  override render() {
    const { draft, page } = this;
    const pages: Record<Page, () => unknown> = {
      task: () => this.renderTask(),
      tools: () => html`<sm-task-toolbox .draft=${draft}></sm-task-toolbox>`,
      locks: () => html`<sm-task-locks .draft=${draft}></sm-task-locks>`,
    };
    const footer = { slot: 'footer' };
    return html`<sm-dialog
      heading=${draft.task.name.trim() || msg('Task')}
      @sm-close=${() => this.emit('sm-close')}
    >
      <div slot="top" class="row">
        ${Object.entries(PAGES).map(([name, [icon, label]]) =>
          button(icon, label(), () => (this.page = name as Page), { pressed: name === page }),
        )}
        ${tile('ph:arrow-u-up-left', msg('Undo'), () => draft.undo(), { look: 'quiet', disabled: !draft.canUndo })}
      </div>
      ${pages[page]()}
      ${button('ph:trash', msg('Remove'), () => this.emit('sm-remove'), { ...footer, accent: 'danger', class: 'remove' })}
      ${button('ph:floppy-disk', msg('Save file'), () => this.emit('sm-file'), { ...footer, once: true })}
      ${button('ph:qr-code', msg('Beam'), () => this.emit('sm-beam'), footer)}
      ${button('ph:gift', msg('Give to everyone'), () => this.emit('sm-give'), { ...footer, look: 'solid' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-form': SmTaskForm;
  }
}
