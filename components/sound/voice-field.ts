import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { MicrophoneTrouble, LiveRecording } from '../../src/audio/recording/microphone.ts';
import type { FieldsDraft, GrowingVoice } from '../../src/editor/direct/fields-draft.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { Recording } from '../../src/scene/types.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import './take-dialog.ts';

/** What the control needs of the microphone, the loudspeaker and the story. */
export interface Booth {
  mayRecord(): boolean;
  unmute(): void;
  find(key: string): Recording | undefined;
  record(): Promise<LiveRecording | MicrophoneTrouble>;
  /** Returns its key. It joins the story only when a card that uses it does. */
  keep(recording: Recording, replaced?: string): string;
  play(key: string): void;
}

/** What it needs of whatever the voice is for. */
export type VoicedDraft = Pick<FieldsDraft, 'beginVoice' | 'setVoice'> & {
  readonly values: { readonly text?: unknown };
  readonly voiceAside?: string;
};

let stageBooth: Booth;

/** The control stands deep inside a form that knows nothing of sound, so it is handed this once. */
export function provideBooth(provided: Booth): void {
  stageBooth = provided;
}

const TROUBLES: Readonly<Record<MicrophoneTrouble, Words>> = {
  refused: () =>
    msg('The microphone is not allowed yet. A grown-up can help. Your words still work!'),
  missing: () => msg('I cannot find a microphone here. Your words still work!'),
  busy: () => msg('The microphone is busy. Try again in a moment.'),
  silent: () => msg('I did not hear anything. Try again, a little louder.'),
};

/** The bubble outlasts the voice by a breath, and ends on a quarter of a second. */
const secondsFor = ({ seconds }: Recording) => Math.ceil((seconds + 0.2) * 4) / 4;

/**
 * Records, plays back and removes the child's own voice for the line in a draft.
 *
 * Events: none. It sets the draft's `recording` and `duration`.
 */
@customElement('sm-voice-field')
export class SmVoiceField extends SmElement {
  @property() label = '';
  @property({ attribute: false }) draft!: VoicedDraft;
  /** For a voice that is no part of the story on stage. */
  @property({ attribute: false }) booth = stageBooth;
  /** The draft's recording. */
  @property({ attribute: false }) value?: string;
  @state() private take?: LiveRecording;
  @state() private trouble?: MicrophoneTrouble;
  private isAsking = false;
  private growing?: GrowingVoice;
  /** The words as they were when recording began. */
  private line = '';

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      sm-button {
        flex: 1 1 auto;
      }
      p,
      .aside {
        margin-block-start: var(--gap);
        padding: 10px 14px;
        border-radius: var(--radius);
        background: var(--accent-tint);
      }
      p .icon {
        flex: none;
        font-size: 30px;
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.stop);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.stop);
    this.letGo();
  }

  private stop = () => this.take?.stop();

  private letGo() {
    this.stop();
    this.take = undefined;
  }

  private discard = () => {
    if (this.take) this.growing?.cancel();
    this.letGo();
  };

  private async record() {
    if (this.isAsking) return;
    const { draft, booth } = this;
    this.trouble = undefined;
    this.isAsking = true;
    const take = await booth.record();
    this.isAsking = false;
    if (typeof take === 'string') return void (this.trouble = take);
    // The card may have closed while the browser was asking.
    if (!this.isConnected || draft !== this.draft) return take.stop();
    await this.follow(take);
  }

  /** The draft has the voice from its first second on, so it is stored like any other step. */
  private async follow(take: LiveRecording) {
    const growing = (this.growing = this.draft.beginVoice());
    let key: string | undefined;
    const adopt = (recording: Recording) => {
      key = this.booth.keep(recording, key);
      growing.set({ key, seconds: secondsFor(recording) });
    };
    this.line = (this.draft.values.text as string | undefined) ?? '';
    this.take = take;
    take.soFar.listen(adopt);
    const result = await take.result;
    if (this.take !== take) return;
    this.take = undefined;
    if (typeof result !== 'string') adopt(result);
    else if (key === undefined) this.trouble = result;
    if (key !== undefined) this.booth.play(key);
  }

  /** The words are others now, and only the child can say whether the voice still goes with them. */
  private renderAside(key: string | undefined) {
    const recording = key !== undefined && this.booth.find(key);
    if (!recording) return nothing;
    const keep = () => this.draft.setVoice({ key, seconds: secondsFor(recording) });
    return html`<div class="aside row wrap">
      <span class="grow">${msg('Your voice says the old words.')}</span>
      ${button('ph:microphone', msg('Keep my voice'), keep)}
    </div>`;
  }

  override render() {
    const { booth } = this;
    const key = this.value !== undefined && booth.find(this.value) ? this.value : undefined;
    const { voiceAside } = this.draft;
    if ((key ?? voiceAside) === undefined && !booth.mayRecord()) return nothing;
    const shape = key === undefined ? 'row' : 'tile';
    const recordLabel = key === undefined ? msg('Record my voice') : msg('Record again');
    const listen = (key: string) => () => {
      booth.unmute();
      booth.play(key);
    };
    return html`<div class="row wrap" role="group" aria-label=${this.label}>
        ${key === undefined ? nothing : button('ph:ear', msg('Listen'), listen(key), { shape })}
        ${booth.mayRecord() ? button('ph:microphone', recordLabel, () => void this.record(), { shape }) : nothing}
        ${key === undefined ? nothing : button('ph:trash', msg('Remove voice'), () => this.draft.setVoice(), { shape })}
      </div>
      <div role="status">
        ${this.renderAside(voiceAside)}
        ${this.trouble ? html`<p class="row">${icon('ph:microphone-slash')} ${TROUBLES[this.trouble]()}</p>` : nothing}
      </div>
      ${
        this.take
          ? html`<sm-take-dialog
              .take=${this.take}
              line=${this.line}
              @sm-stop=${this.stop}
              @sm-close=${this.discard}
            ></sm-take-dialog>`
          : nothing
      }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-voice-field': SmVoiceField;
  }
}
