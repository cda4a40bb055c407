import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../src/i18n/words.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';

const SHOWN_FOR_MS = 3500;
const { yellow, pink, teal, orange, purple, blue } = PAINTS;
const SPARKS = [yellow, pink, teal, orange, purple, blue];

/** A moment's joy at a ticked check. It takes no touch, so it never gets in the way. Use `cheer`. */
@customElement('sm-task-cheer')
export class SmTaskCheer extends SmElement {
  @state() private news?: { readonly text: string; readonly isLast: boolean };
  private timer?: number;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: fixed;
        inset-block-start: 104px;
        inset-inline-end: 116px;
        max-inline-size: min(380px, 60vw);
        pointer-events: none;
      }
      .panel {
        padding: 10px 20px 10px 12px;
        border: 3px solid var(--play);
        font-weight: 800;
        pointer-events: none;
        animation: arrive 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
      }
      .mark {
        display: grid;
        flex: none;
        color: var(--play);
        font-size: 44px;
      }
      .mark > * {
        grid-area: 1 / 1;
        place-self: center;
      }
      .spark {
        display: grid;
        font-size: 22px;
        opacity: 0;
        animation: fly 1s ease-out;
      }
      @keyframes arrive {
        from {
          scale: 0.5;
        }
      }
      @keyframes fly {
        60% {
          opacity: 1;
        }
        to {
          transform: translateY(-60px);
        }
      }
    `,
  ];

  show(text: string, isLast: boolean): void {
    clearTimeout(this.timer);
    this.news = { text, isLast };
    this.timer = window.setTimeout(() => (this.news = undefined), SHOWN_FOR_MS);
  }

  override render() {
    const { news } = this;
    const spark = (colour: string, at: number) =>
      html`<span class="spark" .style=${`rotate: ${at * 60}deg`}>${icon('ph:star', colour)}</span>`;
    return html`<div role="status">
      ${
        news &&
        keyed(
          news,
          html`<div class="panel row">
            <span class="mark">${SPARKS.map(spark)}${icon('ph:check-circle')}</span>
            <div>
              <p dir="auto">${news.text}</p>
              ${news.isLast ? html`<p class="soft">${msg('Everything is ticked!')}</p>` : nothing}
            </div>
          </div>`,
        )
      }
    </div>`;
  }
}

export function cheer(text: string, isLast: boolean): void {
  const element =
    document.querySelector('sm-task-cheer') ??
    document.body.appendChild(document.createElement('sm-task-cheer'));
  element.show(text, isLast);
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-cheer': SmTaskCheer;
  }
}
