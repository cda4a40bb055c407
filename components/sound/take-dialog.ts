import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LiveRecording } from '../../src/audio/recording/microphone.ts';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import type { Closing } from '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';

/**
 * Shown while the microphone is on: the line to say, a ring that swells with the voice, and the
 * time used.
 *
 * Events: `sm-close` to throw the take away, on Cancel or Escape, and `sm-stop` to keep it, on
 * any other way out.
 */
@customElement('sm-take-dialog')
export class SmTakeDialog extends SmElement {
  @property({ attribute: false }) take?: LiveRecording;
  @property() line = '';
  @state() private meter = { level: 0, used: 0 };
  private frame = 0;

  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 440px;
      }
      .column {
        align-items: center;
        gap: 16px;
      }
      p {
        max-block-size: 3.8em;
        overflow: hidden;
        font-size: var(--text-large);
        text-align: center;
        overflow-wrap: anywhere;
      }
      .microphone {
        display: grid;
        place-items: center;
        inline-size: 104px;
        block-size: 104px;
        margin: 28px;
        border-radius: 50%;
        background: var(--danger);
        color: var(--white);
        font-size: 60px;
        box-shadow: 0 0 0 calc(4px + var(--level) * 26px) rgb(255 110 110 / 35%);
      }
      .time {
        inline-size: 100%;
        block-size: 14px;
        border-radius: 7px;
        overflow: hidden;
        background: var(--line);
      }
      .used {
        block-size: 100%;
        background: var(--danger);
      }
      sm-button:not(.cancel) {
        min-inline-size: 200px;
        font-size: var(--text-large);
        --button-size: 72px;
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    this.watch();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    cancelAnimationFrame(this.frame);
  }

  private watch = () => {
    this.meter = this.take?.meter() ?? this.meter;
    this.frame = requestAnimationFrame(this.watch);
  };

  private leave = ({ detail }: CustomEvent<Closing>) =>
    this.emit(detail.byEscape ? 'sm-close' : 'sm-stop');

  override render() {
    const { level, used } = this.meter;
    return html`<sm-dialog cancellable heading=${msg('Say it now!')} @sm-close=${this.leave}>
      <div class="column">
        <p dir="auto">${this.line}</p>
        <div class="microphone" .style=${`--level: ${level}`}>${icon('ph:microphone')}</div>
        <div class="time"><div class="used" .style=${`inline-size: ${used * 100}%`}></div></div>
        ${button('ph:stop', msg('I said it'), () => this.emit('sm-stop'), { look: 'solid', accent: 'danger' })}
        <sm-button
          class="cancel"
          look="quiet"
          icon="ph:x"
          label=${msg('Cancel')}
          @click=${() => this.emit('sm-close')}
        ></sm-button>
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-take-dialog': SmTakeDialog;
  }
}
