import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { narrate } from '../../src/editor/play/narration.ts';
import type { TickReport } from '../../src/sim/events.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';

const LINES_KEPT = 12;
/** A crowd does more in a tick than anyone could listen to. */
const LINES_AT_ONCE = 3;

/** Tells a screen reader what happens in Play. Nothing of it is seen. */
@customElement('sm-narrator')
export class SmNarrator extends EditorElement {
  @state() private lines: readonly { text: string }[] = [];
  private stopListening?: () => void;

  static override styles = baseStyles;

  protected watched() {
    return [this.editor.playback !== undefined];
  }

  override willUpdate() {
    if (!this.editor.playback) this.lines = [];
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
    const told = events.flatMap((event) => narrate({ story, scene: playback.scene }, event) ?? []);
    const fresh = told.slice(0, LINES_AT_ONCE).map((text) => ({ text }));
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
