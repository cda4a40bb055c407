/** The small labelled pieces that describe a child's work. */
import { css, html, nothing } from 'lit';
import { numberText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { ADDITION_NAMES, ADDITIONS, IDEAS } from '../../src/scene/task/describe.ts';
import type { Tick } from '../../src/scene/task/ticks.ts';
import type { Shelf } from '../../src/storage/records.ts';
import { badge, badgeStyles } from '../home/animals.ts';
import { icon } from '../kit/icon.ts';
import type { Described } from './work.ts';

export const chipStyles = [
  badgeStyles,
  css`
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .chips {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
      font-size: 15px;
      font-weight: 700;
    }
    .chip {
      --badge: 24px;
      display: flex;
      align-items: center;
      gap: 5px;
      min-block-size: 28px;
      padding: 1px 9px;
      border-radius: 14px;
      background: var(--paper-shade);
      overflow-wrap: anywhere;
    }
    .chip:has(.badge) {
      padding-inline-start: 2px;
    }
    .icon {
      flex: none;
    }
    .idea {
      background: var(--rule-tint);
      color: var(--rule-deep);
    }
    .tick {
      display: inline-flex;
      flex: none;
      align-items: center;
      justify-content: center;
      inline-size: 46px;
      block-size: 28px;
      border: 2px dashed var(--ink-soft);
      border-radius: 8px;
      color: var(--ink-soft);
      font-size: 18px;
    }
    .tick.done {
      border: 2px solid var(--play-deep);
      background: var(--play-tint);
      color: var(--play-deep);
    }
  `,
];

export const childChip = (child: Shelf) =>
  html`<li class="chip">${badge(child)}<bdi>${child.name}</bdi></li>`;

export function tickBox({ text, icon: picture, done }: Tick) {
  const label = `${text}: ${done ? msg('Done') : msg('Not yet')}`;
  return html`<span class="tick ${done ? 'done' : ''}" role="img" aria-label=${label} title=${label}
    >${icon(picture)}${done ? icon('ph:check') : nothing}</span
  >`;
}

export function addedChips({ added, isUnchanged }: Described) {
  const names = ADDITION_NAMES.filter((name) => added[name] > 0);
  const none = isUnchanged ? msg('The same as the starter') : msg('Changed, with nothing added');
  if (names.length === 0) return html`<p class="chips soft">${none}</p>`;
  return html`<ul class="chips" aria-label=${msg('Added')}>
    ${names.map(
      (name) =>
        html`<li class="chip">
          ${ADDITIONS[name].label()}
          <bdi>${numberText(added[name], { signDisplay: 'always' })}</bdi>
        </li>`,
    )}
  </ul>`;
}

export const ideaChips = ({ ideas }: Described) =>
  html`<ul class="chips" aria-label=${msg('Ideas used')}>
    ${ideas.map(
      (name) => html`<li class="chip idea">${icon(IDEAS[name].icon)}${IDEAS[name].label()}</li>`,
    )}
  </ul>`;
