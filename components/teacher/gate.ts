import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';

const between = (least: number, most: number) =>
  least + Math.floor(Math.random() * (most - least + 1));

/** Past the times tables that children know by heart. */
const newSum = () => [between(13, 19), between(6, 9)] as const;

/**
 * Lets a grown-up through with a sum. It keeps out a wandering finger, and is no lock.
 *
 * Events: `sm-pass` and `sm-close`.
 */
@customElement('sm-gate')
export class SmGate extends SmElement {
  /** Why it has come up, if nobody asked for it. */
  @property({ attribute: false }) reason?: string;
  @state() private sum = newSum();
  @state() private typed = '';
  @state() private missed = false;

  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 440px;
      }
      .reason {
        margin-block-end: 12px;
      }
      .sum {
        justify-content: center;
        margin-block: 12px 16px;
        font-size: 40px;
        font-weight: 900;
      }
      output {
        min-inline-size: 104px;
        border: 3px dashed var(--ink-soft);
        border-radius: var(--radius);
        background: var(--white);
        text-align: center;
      }
      .keys {
        --button-size: var(--main);
        display: grid;
        grid-template-columns: repeat(5, 1fr);
        gap: var(--gap);
        font-size: 26px;
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('keydown', ({ key }) => /^\d$/.test(key) && this.type(key));
  }

  private type(digit: string) {
    const answer = String(this.sum[0] * this.sum[1]);
    this.typed += digit;
    if (this.typed.length < answer.length) return;
    if (this.typed === answer) return this.emit('sm-pass');
    [this.sum, this.typed, this.missed] = [newSum(), '', true];
  }

  override render() {
    return html`<sm-dialog heading=${msg('For grown-ups')} @sm-close=${() => this.emit('sm-close')}>
      ${this.reason ? html`<p class="reason">${this.reason}</p>` : nothing}
      <p class="soft" role="status">
        ${this.missed ? msg('Not quite. Try this one.') : msg('Type the answer to go in.')}
      </p>
      <p class="sum row" dir="ltr">
        <span aria-live="polite">${this.sum.join(' × ')} =</span>
        <output>${this.typed || '?'}</output>
      </p>
      <div class="keys" dir="ltr">
        ${[...'1234567890'].map(
          (digit) => html`<sm-button label=${digit} @click=${() => this.type(digit)}></sm-button>`,
        )}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-gate': SmGate;
  }
}
