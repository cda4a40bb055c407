import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { copyOf, hasTask } from '../../src/scene/task/copies.ts';
import { ticksOf, type Tick } from '../../src/scene/task/ticks.ts';
import '../kit/dialog.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { checkPicture } from './check-picture.ts';

/**
 * The task of the story on stage: its instructions and its checklist. The teacher's note goes in
 * the slot `note`, and the way to hand in goes in `hand-in`.
 *
 * Events: `sm-listen` and `sm-close`.
 */
@customElement('sm-task-panel')
export class SmTaskPanel extends EditorElement {
  @property({ attribute: false }) canListen = false;

  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 720px;
      }
      .column {
        gap: 14px;
      }
      .instructions {
        gap: 16px;
        padding: 14px 18px;
        border-radius: var(--radius);
        background: var(--direct-tint);
        font-size: 24px;
        font-weight: 700;
        --button-size: 84px;
        --icon-size: 40px;
      }
      .instructions p {
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      ul {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      ul.column {
        gap: var(--gap);
      }
      li.row {
        gap: 14px;
        min-block-size: 60px;
        padding: 4px 14px;
        border-radius: var(--radius);
        background: var(--paper-shade);
        font-size: 20px;
        font-weight: 800;
      }
      li.done {
        background: var(--play-tint);
      }
      li .icon {
        flex: none;
        font-size: 34px;
      }
      .box {
        display: grid;
        flex: none;
        place-items: center;
        inline-size: 42px;
        block-size: 42px;
        border: 3px solid var(--ink-soft);
        border-radius: 50%;
        background: var(--white);
      }
      .done .box {
        border-color: var(--play);
        background: var(--play);
        color: var(--white);
      }
      .box .icon {
        font-size: 28px;
      }
      .footer {
        --button-size: var(--main);
      }
    `,
  ];

  private renderTick({ check, text, have, needed, done }: Tick) {
    const [some, all] = [numberText(have), numberText(needed)];
    return html`<li class="row ${done ? 'done' : ''}">
      <span class="box" role="img" aria-label=${done ? msg('Done') : msg('Not yet')}
        >${done ? icon('ph:check') : nothing}</span
      >
      ${checkPicture(check, this.editor.story)}
      <span class="grow"><bdi>${text}</bdi></span>
      ${needed > 1 && !done ? html`<span class="soft">${msg(str`${some} of ${all}`)}</span>` : nothing}
    </li>`;
  }

  override render() {
    const { story } = this.editor;
    if (!hasTask(story)) return nothing;
    // A teacher sees the list as a child first will.
    const task = story.task.starter ? copyOf(story).task : story.task;
    const ticks = ticksOf(task, story);
    const close = () => this.emit('sm-close');
    const words = task.words?.trim();
    return html`<sm-dialog
      heading=${task.name.trim() || msg('Task')}
      cancellable
      @sm-close=${close}
    >
      <div class="column">
        <slot name="note"></slot>
        ${
          words || this.canListen
            ? html`<div class="instructions row">
                <p class="grow" dir="auto">${words || msg('Listen to your teacher.')}</p>
                ${this.canListen ? tile('ph:ear', msg('Listen'), () => this.emit('sm-listen'), { accent: 'direct', look: 'solid' }) : nothing}
              </div>`
            : nothing
        }
        ${
          ticks.length > 0
            ? html`<ul class="column" aria-label=${msg('Checklist')}>
                ${ticks.map((tick) => this.renderTick(tick))}
              </ul>`
            : nothing
        }
      </div>
      <div slot="footer" class="footer row wrap">
        <slot name="hand-in"></slot>
        ${button('ph:check', msg('Let’s go!'), close, { look: 'solid', accent: 'play' })}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-panel': SmTaskPanel;
  }
}
