import { css, html, svg } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { secondsText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { TICKS_PER_SECOND } from '../../src/sim/frame.ts';
import { derived, effect, untracked } from '../../src/state/signals.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';

/** The bar grows by this much at a time, so that the knob moves along it instead of sitting at its end. */
const BAR_TICKS = 10 * TICKS_PER_SECOND;
/** Marks closer than a two-hundredth of the bar are drawn as one. */
const MARK_SLOTS = 200;
const KNOB_TICKS = 3;

/** Goes back and forth through the run, and is marked where rules fired. */
@customElement('sm-scrubber')
export class SmScrubber extends EditorElement {
  @query('input') private knob!: HTMLInputElement | null;
  @query('.played') private played!: SVGLineElement | null;
  @query('.known') private known!: SVGLineElement | null;
  private stopPlacing?: () => void;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        display: block;
        block-size: 56px;
        direction: ltr;
      }
      svg {
        position: absolute;
        inset: 0 18px;
        inline-size: calc(100% - 36px);
        block-size: 100%;
        overflow: visible;
        stroke-linecap: round;
        stroke-width: 14px;
      }
      .mark {
        stroke: var(--rule);
        stroke-width: 6px;
      }
      input {
        appearance: none;
        position: relative;
        inline-size: 100%;
        block-size: 100%;
        margin: 0;
        border-radius: var(--radius);
        background: none;
        touch-action: none;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        appearance: none;
        inline-size: 36px;
        block-size: 36px;
        border: 5px solid var(--play-deep);
        border-radius: 50%;
        background: var(--white);
      }
      input::-moz-range-thumb {
        inline-size: 26px;
        block-size: 26px;
        border: 5px solid var(--play-deep);
        border-radius: 50%;
        background: var(--white);
      }
    `,
  ];

  private get extent() {
    return this.editor.playback?.extent ?? { firstTick: 0, lastTick: 0, markCount: 0 };
  }

  @derived private get firstTick() {
    return this.extent.firstTick;
  }

  @derived private get markCount() {
    return this.extent.markCount;
  }

  @derived private get barLength() {
    return Math.max(1, Math.ceil((this.extent.lastTick - this.firstTick) / BAR_TICKS)) * BAR_TICKS;
  }

  @derived private get seconds() {
    return Math.floor((this.editor.playback?.tick ?? 0) / TICKS_PER_SECOND);
  }

  @derived private get knobTick() {
    const { tick = 0, paused = true } = this.editor.playback ?? {};
    // A tick apart from the camera's director, who also works on every third.
    return paused ? Math.round(tick) : Math.max(0, tick - ((tick + 1) % KNOB_TICKS));
  }

  // In Play only the knob moves, less than a pixel a tick, and a whole render for that is dear.
  override updated() {
    this.stopPlacing?.();
    const stops = [
      effect(() => this.placeKnob()),
      effect(() => void this.knob?.setAttribute('aria-valuetext', secondsText(this.seconds))),
    ];
    this.stopPlacing = () => stops.forEach((stop) => stop());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stopPlacing?.();
  }

  private placeKnob() {
    const { knob, played, known, knobTick } = this;
    const along = (tick: number) => `${(100 * (tick - this.firstTick)) / this.barLength}%`;
    if (knob) knob.valueAsNumber = knobTick;
    played?.setAttribute('x2', along(knobTick));
    known?.setAttribute('x2', along(untracked(() => this.extent.lastTick)));
  }

  /** An iPad moves a range only by its knob, so any touch on the bar is followed here. */
  private follow = (event: PointerEvent) => {
    const input = event.currentTarget as HTMLInputElement;
    if (event.type === 'pointerdown' && event.isTrusted) input.setPointerCapture(event.pointerId);
    if (event.buttons === 0) return;
    const { left, width } = input.getBoundingClientRect();
    const share = (event.clientX - left - 18) / (width - 36);
    this.editor.playback?.seek(Number(input.min) + share * (Number(input.max) - Number(input.min)));
  };

  override render() {
    const { playback } = this.editor;
    if (!playback) return html``;
    const { firstTick, barLength: length } = this;
    const { marks } = playback.run;
    const renderMarks = () =>
      [
        ...new Set(marks.map(({ tick }) => Math.round(((tick - firstTick) / length) * MARK_SLOTS))),
      ].map((slot) => {
        const x = `${(100 * slot) / MARK_SLOTS}%`;
        return svg`<line class="mark" x1=${x} x2=${x} y1="22%" y2="78%"></line>`;
      });
    return html`<svg aria-hidden="true">
        <line x1="0" x2="100%" y1="50%" y2="50%" stroke="var(--paper-shade)"></line>
        <line class="known" x1="0" y1="50%" y2="50%" stroke="var(--line)"></line>
        <line class="played" x1="0" y1="50%" y2="50%" stroke="var(--play)"></line>
        ${guard([this.markCount, marks.at(-1)?.tick, firstTick, length], renderMarks)}
      </svg>
      <input
        type="range"
        aria-label=${msg('Time')}
        min=${firstTick}
        max=${firstTick + length}
        @pointerdown=${this.follow}
        @pointermove=${this.follow}
        @input=${({ target }: Event) => {
          playback.seek((target as HTMLInputElement).valueAsNumber);
          this.requestUpdate();
        }}
      />`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-scrubber': SmScrubber;
  }
}
