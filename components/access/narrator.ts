import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { narrate } from '../../src/editor/play/narration.ts';
import type { TickReport } from '../../src/sim/events.ts';
import { TICKS_PER_SECOND } from '../../src/sim/frame.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';

const LINES_KEPT = 12;
/** A crowd does more than anyone could listen to, so what is over these is left out. */
const MOST_LINES = { atOnce: 6, aSecond: 2 };
/** So much of the room is only for what the figures say, and what the viewer does. */
const KEPT_FOR_SPEECH = 3;
const TOLD_FIRST = ['speech_started', 'tapped', 'grabbed', 'released'];
const FULL_ROOM = { lines: MOST_LINES.atOnce, tick: 0 };

/** Tells a screen reader what happens in Play. Nothing of it is seen. */
@customElement('sm-narrator')
export class SmNarrator extends EditorElement {
  @state() private lines: readonly { text: string }[] = [];
  /** How many lines could be told at the tick. */
  private room = FULL_ROOM;
  private stopListening?: () => void;

  static override styles = baseStyles;

  override willUpdate() {
    if (this.editor.playback) return;
    this.lines = [];
    this.room = FULL_ROOM;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.stopListening = this.editor.played.listen(this.tell);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  private tell = ({ events }: TickReport) => {
    const { story, playback } = this.editor;
    if (!playback || events.length === 0) return;
    const { scene, tick } = playback;
    const seconds = tick < this.room.tick ? Infinity : (tick - this.room.tick) / TICKS_PER_SECOND;
    let room = Math.min(MOST_LINES.atOnce, this.room.lines + seconds * MOST_LINES.aSecond);
    const fresh = events.flatMap((event) => {
      const needed = TOLD_FIRST.includes(event.type) ? 1 : 1 + KEPT_FOR_SPEECH;
      const text = room >= needed && narrate({ story, scene }, event);
      if (text) room--;
      return text ? { text } : [];
    });
    this.room = { lines: room, tick };
    if (fresh.length > 0) this.lines = [...this.lines, ...fresh].slice(-LINES_KEPT);
  };

  override render() {
    // `repeat` leaves a marker behind for each line that goes, until something else takes its place.
    return html`<div class="unseen" role="log">
      ${
        this.lines.length === 0
          ? nothing
          : repeat(
              this.lines,
              (line) => line,
              ({ text }) => html`<p>${text}</p>`,
            )
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-narrator': SmNarrator;
  }
}
