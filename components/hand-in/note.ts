import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { handInSource } from './source.ts';

/**
 * The teacher's note on the story on stage. With none, it takes no room.
 *
 * Events: none.
 */
@customElement('sm-teacher-note')
export class SmTeacherNote extends SmElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .note {
        gap: 14px;
        padding: 12px 16px;
        border-radius: var(--radius);
        background: var(--rule-tint);
      }
      .icon {
        flex: none;
        color: var(--rule-deep);
        font-size: 40px;
      }
      h3 {
        color: var(--rule-deep);
      }
      p {
        font-size: var(--text-large);
        font-weight: 700;
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
    `,
  ];

  override disconnectedCallback() {
    super.disconnectedCallback();
    handInSource.peek()?.hush();
  }

  override render() {
    const source = handInSource.value;
    if (!source?.note) return nothing;
    const listen = () => source.listen();
    return html`<div class="note row">
      ${icon('ph:chat-teardrop-text')}
      <div class="grow">
        <h3>${msg('A note from your teacher')}</h3>
        <p dir="auto">${source.note.words?.trim()}</p>
      </div>
      ${source.canListen ? tile('ph:speaker-high', msg('Hear the note'), listen) : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-teacher-note': SmTeacherNote;
  }
}
