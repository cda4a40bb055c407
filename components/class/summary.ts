import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { checkKey } from '../../src/scene/task/checks.ts';
import { IDEA_NAMES, IDEAS } from '../../src/scene/task/describe.ts';
import type { Tick } from '../../src/scene/task/ticks.ts';
import type { Shelf } from '../../src/storage/records.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { childChip, chipStyles } from './chips.ts';
import type { Work } from './work.ts';

/**
 * The class at a glance: who is missing, and how many children each check and idea is true of.
 *
 * Events: none.
 */
@customElement('sm-class-summary')
export class SmClassSummary extends SmElement {
  @property({ attribute: false }) missing: readonly Shelf[] = [];
  @property({ attribute: false }) checklist: readonly Tick[] = [];
  /** Undefined until all of it has been read. */
  @property({ attribute: false }) works?: readonly Work[];

  static override styles = [
    baseStyles,
    chipStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-content: start;
        gap: var(--gap);
      }
      section.panel {
        flex: 1 1 240px;
        padding: 12px 16px;
      }
      h2 {
        margin-block-end: 6px;
        font-size: var(--text);
      }
      li.row {
        min-block-size: 31px;
        font-size: 16px;
        font-weight: 700;
        overflow-wrap: anywhere;
      }
      li.row .icon {
        color: var(--accent-deep);
        font-size: 20px;
      }
    `,
  ];

  private line(picture: IconName, text: string, isTrueOf: (work: Work) => boolean | undefined) {
    const count = this.works?.filter(isTrueOf).length;
    return html`<li class="row">
      ${icon(picture)}<bdi class="grow">${text}</bdi>
      <span class="chip" ?hidden=${count === undefined}
        >${icon('ph:user')}${numberText(count ?? 0)}</span
      >
    </li>`;
  }

  private checkLine({ check, icon: picture, text }: Tick) {
    return this.line(picture, text, ({ described }) =>
      described?.ticks.some((tick) => tick.done && checkKey(tick.check) === checkKey(check)),
    );
  }

  override render() {
    const { missing, checklist } = this;
    const section = (heading: string, list: unknown) =>
      html`<section class="panel">
        <h2>${heading}</h2>
        ${list}
      </section>`;
    const absent = html`<ul class="chips">
      ${missing.map(childChip)}
    </ul>`;
    const checks = html`<ul>
      ${checklist.map((tick) => this.checkLine(tick))}
    </ul>`;
    const ideas = html`<ul>
      ${IDEA_NAMES.map((name) =>
        this.line(IDEAS[name].icon, IDEAS[name].label(), (work) =>
          work.described?.ideas.includes(name),
        ),
      )}
    </ul>`;
    return html`${missing.length > 0 ? section(msg(str`Missing: ${missing.length}`), absent) : nothing}
    ${checklist.length > 0 ? section(msg('Checklist'), checks) : nothing}
    ${section(msg('Ideas used'), ideas)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-class-summary': SmClassSummary;
  }
}
