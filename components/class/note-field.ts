import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { msg } from '../../src/i18n/words.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { textAreaStyles } from '../kit/text-area.ts';
import { button } from '../kit/tile.ts';
import '../sound/voice-field.ts';
import type { Booth, VoicedDraft } from '../sound/voice-field.ts';

/** The teacher's note as it is being made. */
export interface NoteInHand extends VoicedDraft {
  readonly words: string;
  readonly voiceKey?: string;
  readonly isBlank: boolean;
  readonly canUndo: boolean;
  readonly booth: Booth;
  type(words: string): void;
  undo(): void;
}

/**
 * The note, in words and voice, and its way back to the child.
 *
 * Events: `sm-beam` and `sm-file`.
 */
@customElement('sm-note-field')
export class SmNoteField extends SmElement {
  @property({ attribute: false }) note!: NoteInHand;
  /** The child's own story is on this tablet, so the note need not travel. */
  @property({ attribute: false }) isOnShelf = false;

  static override styles = [
    baseStyles,
    textAreaStyles,
    css`
      textarea {
        min-block-size: 112px;
      }
      p {
        font-size: 16px;
        font-weight: 600;
      }
    `,
  ];

  override render() {
    const { note } = this;
    const type = ({ target }: Event) => note.type((target as HTMLTextAreaElement).value);
    const disabled = note.isBlank;
    const way = this.isOnShelf
      ? msg('The child finds it with their story on this tablet.')
      : msg('It is kept as you write. Send it back by beam or file.');
    return html`<div class="column">
      <label class="column">
        <span class="label">${msg('Your note')}</span>
        <textarea
          dir="auto"
          maxlength=${LIMITS.text}
          .value=${live(note.words)}
          @input=${type}
        ></textarea>
      </label>
      <sm-voice-field
        label=${msg('Note')}
        .booth=${note.booth}
        .draft=${note}
        .value=${note.voiceKey}
      ></sm-voice-field>
      <p class="soft">${way}</p>
      <div class="row wrap">
        ${button('ph:qr-code', msg('Beam'), () => this.emit('sm-beam'), { disabled })}
        ${button('ph:download-simple', msg('Save a file'), () => this.emit('sm-file'), { disabled })}
        ${note.canUndo ? button('ph:arrow-u-up-left', msg('Undo'), () => note.undo()) : nothing}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-note-field': SmNoteField;
  }
}
