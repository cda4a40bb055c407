import { css, html, svg } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { secondsText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { TICKS_PER_SECOND } from '../../src/sim/frame.ts';
import type { Run } from '../../src/sim/timeline/run.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';

/** The bar grows by this much at a time, so that the knob moves along it instead of sitting at its end. */
const BAR_TICKS = 10 * TICKS_PER_SECOND;
/** Marks closer than a two-hundredth of the bar are drawn as one. */
const MARK_SLOTS = 200;
const KNOB_TICKS = 3;

const barLengthOf = ({ firstTick, lastTick }: Run): number =>
  Math.max(1, Math.ceil((lastTick - firstTick) / BAR_TICKS)) * BAR_TICKS;

const along = (run: Run, tick: number): string =>
  `${(100 * (tick - run.firstTick)) / barLengthOf(run)}%`;

/** Goes back and forth through the run, and is marked where rules fired. */
@customElement('sm-scrubber')
export class SmScrubber extends EditorElement {
  @query('input') private knob!: HTMLInputElement | null;
  @query('.played') private played!: SVGLineElement | null;
  private knobTick = 0;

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

  protected watched() {
    const { playback } = this.editor;
    if (!playback) return [];
    const { run, tick, paused } = playback;
    // In Play only the knob moves, less than a pixel a tick, and a whole render for that is dear.
    if (Math.abs(tick - this.knobTick) >= KNOB_TICKS) this.placeKnob();
    const seconds = Math.floor(tick / TICKS_PER_SECOND);
    return [run, run.marks.length, paused && tick, seconds, barLengthOf(run)];
  }

  override updated() {
    this.placeKnob();
  }

  private placeKnob() {
    const { editor, knob, played } = this;
    if (!editor.playback || !knob || !played) return;
    const { run, tick } = editor.playback;
    knob.valueAsNumber = Math.round((this.knobTick = tick));
    played.setAttribute('x2', along(run, tick));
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
    const { firstTick, lastTick, marks } = playback.run;
    const length = barLengthOf(playback.run);
    const line = (to: string, colour: string) =>
      svg`<line x1="0" x2=${to} y1="50%" y2="50%" stroke=${`var(--${colour})`}></line>`;
    const renderMarks = () =>
      [
        ...new Set(marks.map(({ tick }) => Math.round(((tick - firstTick) / length) * MARK_SLOTS))),
      ].map((slot) => {
        const x = `${(100 * slot) / MARK_SLOTS}%`;
        return svg`<line class="mark" x1=${x} x2=${x} y1="22%" y2="78%"></line>`;
      });
    return html`<svg aria-hidden="true">
        ${line('100%', 'paper-shade')} ${line(along(playback.run, lastTick), 'line')}
        <line class="played" x1="0" y1="50%" y2="50%" stroke="var(--play)"></line>
        ${guard([marks.length, marks.at(-1)?.tick, firstTick, length], renderMarks)}
      </svg>
      <input
        type="range"
        aria-label=${msg('Time')}
        aria-valuetext=${secondsText(Math.floor(playback.tick / TICKS_PER_SECOND))}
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
