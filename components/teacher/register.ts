import { css, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import type { Correction, Line } from '../../src/register/draft.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import { badge, badgeStyles } from '../home/animals.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import '../kit/toggle.ts';

/**
 * A register as it was pasted, and beside it the names that were read from it, to be corrected.
 *
 * Events: `sm-text` with the text, `sm-file` with a dropped file, `sm-correct` with a line's key
 * and a `Correction`, `sm-list` with whether a line has several children, and `sm-pick`, `sm-swap`,
 * `sm-undo`, `sm-done`, `sm-cancel` and `sm-close`.
 */
@customElement('sm-register')
export class SmRegister extends SmElement {
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) lines: readonly Line[] = [];
  @property({ attribute: false }) adding = 0;
  /** Undefined where the register can be read only one way. */
  @property({ attribute: false }) isList?: boolean;
  @property({ attribute: false }) isOrderGuessed = false;
  @property({ attribute: false }) isReplaced = false;
  @property({ attribute: false }) problem?: string;
  @query('textarea') private field!: HTMLTextAreaElement;

  static override styles = [
    baseStyles,
    badgeStyles,
    css`
      sm-dialog {
        --dialog-width: 1120px;
        --dialog-height: 940px;
      }
      sm-dialog::part(body) {
        flex: 1;
      }
      .sides {
        display: grid;
        grid-template-columns: 260px minmax(0, 1fr);
        align-items: start;
        gap: 20px;
      }
      .source {
        position: sticky;
        inset-block-start: 0;
      }
      textarea,
      input {
        min-inline-size: 0;
        border: 3px solid var(--ink-soft);
        border-radius: var(--radius);
        background: var(--white);
        color: var(--ink);
        font: inherit;
        -webkit-user-select: text;
        user-select: text;
      }
      textarea {
        block-size: clamp(120px, 44dvh, 420px);
        padding: 10px 12px;
        resize: none;
        tab-size: 3;
      }
      input {
        inline-size: 100%;
        min-block-size: var(--touch);
        padding-inline: 10px;
        border-color: var(--line);
        font-weight: 800;
        text-overflow: ellipsis;
      }
      .grid {
        --cell: min(100%, 340px);
        --badge: 40px;
        gap: 4px 16px;
      }
      .here {
        padding-inline: 13px 0;
        overflow-wrap: anywhere;
      }
      .here small {
        display: block;
      }
      .doubt,
      .problem {
        padding: 10px 14px;
        border-radius: var(--radius);
        background: var(--direct-tint);
      }
      .problem {
        background: var(--danger-tint);
      }
      @media (max-width: 760px) {
        .sides {
          grid-template-columns: minmax(0, 1fr);
        }
        .source {
          position: static;
        }
        textarea {
          block-size: 140px;
        }
      }
    `,
  ];

  override firstUpdated() {
    // The dialog takes the focus as it opens. With names to check, a keyboard would cover them.
    if (!this.text) requestAnimationFrame(() => this.field.focus());
  }

  /** Anywhere else, the app would take it for a story. */
  private takeFile = (event: DragEvent | ClipboardEvent) => {
    const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
    const [file] = data?.files ?? [];
    // A spreadsheet's cells are copied as a picture too.
    if (!file || (event.type === 'paste' && data?.types.includes('text/plain'))) return;
    event.preventDefault();
    this.emit('sm-file', file);
  };

  private correct({ key }: Line, correction: Correction) {
    this.emit('sm-correct', [key, correction]);
  }

  private renderLine = (line: Line, index: number) => {
    const { key, name, animal } = line;
    const picture = badge({ id: key, name: name || key, animal });
    if (line.standing === 'here') {
      return html`<div class="row" role="group" aria-label=${name}>
        ${picture}
        <span class="here grow soft"
          ><bdi>${name}</bdi><small>${msg('Has a shelf already')}</small></span
        >
        ${button('ph:plus', msg('Add anyway'), () => this.correct(line, { isAnother: true }), { look: 'quiet', once: true })}
      </div>`;
    }
    return html`<div class="row" role="group" aria-label=${name}>
      ${picture}
      <input
        class="grow"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        aria-label=${`${msg('Name')} ${numberText(index + 1)}`}
        maxlength=${LIMITS.childsName}
        .value=${live(name)}
        @input=${({ target }: Event) => this.correct(line, { name: (target as HTMLInputElement).value })}
      />
      ${button('ph:trash', msg('Remove'), () => this.correct(line, { isIn: false }), { look: 'quiet', shape: 'tile', once: true })}
    </div>`;
  };

  private renderReplaced() {
    return html`<div class="doubt row">
      <p class="grow">${msg('The file has replaced the list.')}</p>
      ${button('ph:arrow-u-up-left', msg('Undo'), () => this.emit('sm-undo'))}
    </div>`;
  }

  private renderLeftOut() {
    const out = this.lines.filter(({ standing }) => standing === 'out');
    if (out.length === 0) return nothing;
    return html`<p class="soft">${msg('Left out. Tap one to put it in.')}</p>
      <div class="row wrap">
        ${out.map((line) => button('ph:plus', line.name, () => this.correct(line, { isIn: true }), { once: true }))}
      </div>`;
  }

  private renderNames() {
    const listed = this.lines.filter(({ standing }) => standing !== 'out');
    if (this.lines.length === 0) {
      return html`<p class="soft">
        ${msg('Paste your register, or open its file: a list, or columns from a spreadsheet. You can correct the names before they are added.')}
      </p>`;
    }
    const count = numberText(this.adding);
    const canSwap = listed.some(({ name, standing }) => standing === 'new' && name.includes(' '));
    return html`<div class="row wrap">
        <h3 class="grow" aria-live="polite">${msg(str`Children to add: ${count}`)}</h3>
        ${canSwap ? button('ph:arrows-left-right', msg('Swap first and last names'), () => this.emit('sm-swap')) : nothing}
      </div>
      ${this.isOrderGuessed ? html`<p class="doubt">${msg('The columns have no header. Check that first names come first.')}</p>` : nothing}
      <div class="grid">${repeat(listed, ({ key }) => key, this.renderLine)}</div>
      ${this.renderLeftOut()}`;
  }

  override render() {
    const { isList, problem } = this;
    return html`<sm-dialog
      stays
      heading=${msg('Add a class')}
      @sm-close=${() => this.emit('sm-close')}
      @drop=${this.takeFile}
      @paste=${this.takeFile}
    >
      <div class="sides">
        <div class="source column">
          <label class="column">
            <span class="label">${msg('Names')}</span>
            <textarea
              dir="auto"
              autocomplete="off"
              spellcheck="false"
              .value=${live(this.text)}
              @input=${() => this.emit('sm-text', this.field.value)}
            ></textarea>
          </label>
          ${button('ph:folder-open', msg('Open a file'), () => this.emit('sm-pick'))}
          ${
            isList === undefined
              ? nothing
              : html`<sm-toggle
                  label=${msg('Several children on a line')}
                  .checked=${isList}
                  @sm-change=${({ detail }: CustomEvent<boolean>) => this.emit('sm-list', detail)}
                ></sm-toggle>`
          }
        </div>
        <div class="column">
          ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
          ${this.isReplaced ? this.renderReplaced() : nothing} ${this.renderNames()}
        </div>
      </div>
      ${button('ph:trash', msg('Cancel'), () => this.emit('sm-cancel'), { slot: 'footer', once: true })}
      ${button('ph:check', msg('Add them all'), () => this.emit('sm-done'), { slot: 'footer', look: 'solid', disabled: this.adding === 0, once: true })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-register': SmRegister;
  }
}
