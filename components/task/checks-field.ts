import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { TaskDraft } from '../../src/app/tasks/task-draft.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { checkKey, checkWords, entryOf } from '../../src/scene/task/checks.ts';
import { checksFor, isOutOfReach, withoutTwins } from '../../src/scene/task/offers.ts';
import { MOST_CHECKS, type Check } from '../../src/scene/task/task.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import '../kit/toggle.ts';
import './check-maker.ts';
import { checkPicture } from './check-picture.ts';
import { fieldStyles } from './field-styles.ts';

/** The checks that suit the starter, each one tap away, and a way to make others. */
@customElement('sm-task-checks')
export class SmTaskChecks extends SmElement {
  @property({ attribute: false }) draft!: TaskDraft;
  @state() private isMaking = false;

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .line > .icon {
        flex: none;
        color: var(--ink-soft);
        font-size: 28px;
      }
      .list {
        gap: 2px;
      }
    `,
  ];

  private get chosen(): readonly Check[] {
    return this.draft.task.checklist ?? [];
  }

  private put(key: string, check?: Check) {
    const { chosen } = this;
    const checklist = chosen.some((each) => checkKey(each) === key)
      ? chosen.flatMap((each) => (checkKey(each) === key ? (check ?? []) : each))
      : [...chosen, ...(check ? [check] : [])];
    this.draft.set({ checklist: checklist.length > 0 ? checklist : undefined });
  }

  private renderCheck(offered: Check) {
    const { starter } = this.draft;
    const key = checkKey(offered);
    const mine = this.chosen.find((each) => checkKey(each) === key);
    const check = mine ?? offered;
    const [count, most] = [check.count ?? 1, entryOf(check)?.most ?? 1];
    const text = checkWords(check, starter);
    const step = (by: number) => () => this.put(key, { ...check, count: count + by });
    return html`<div class="line row" role="group" aria-label=${text}>
        <sm-toggle
          class="grow"
          label=${text}
          .checked=${mine !== undefined}
          @sm-change=${({ detail }: CustomEvent<boolean>) => this.put(key, detail ? check : undefined)}
        ></sm-toggle>
        ${
          mine && most > 1
            ? [
                button('ph:minus', msg('Less'), step(-1), { shape: 'icon', disabled: count <= 1 }),
                button('ph:plus', msg('More'), step(1), { shape: 'icon', disabled: count >= most }),
              ]
            : checkPicture(check, starter)
        }
      </div>
      ${mine && isOutOfReach(mine, starter) ? html`<p class="problem" role="alert">${msg('No child could tick this. Look at the starter and the tools.')}</p>` : nothing}`;
  }

  override render() {
    const { starter } = this.draft;
    const isFull = this.chosen.length >= MOST_CHECKS;
    const listed = withoutTwins([...(isFull ? [] : checksFor(starter)), ...this.chosen]).filter(
      entryOf,
    );
    const add = ({ detail }: CustomEvent<Check>) => {
      this.isMaking = false;
      this.put(checkKey(detail), detail);
    };
    return html`<div class="list column" role="group" aria-labelledby="heading">
        <div class="row">
          <h3 id="heading" class="grow">${msg('Checklist')}</h3>
          ${button('ph:plus', msg('Another check'), () => (this.isMaking = true), { disabled: isFull })}
        </div>
        <p class="soft" role="status">
          ${isFull ? msg(str`The list is full: ${numberText(MOST_CHECKS)}`) : msg('It ticks itself as the child works. You can leave it empty.')}
        </p>
        ${repeat(listed, checkKey, (check) => this.renderCheck(check))}
      </div>
      ${this.isMaking ? html`<sm-check-maker .starter=${starter} @sm-done=${add} @sm-close=${() => (this.isMaking = false)}></sm-check-maker>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-checks': SmTaskChecks;
  }
}
