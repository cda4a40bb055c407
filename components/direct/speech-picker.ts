import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import { SmElement } from '../kit/element.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/text-field.ts';
import { button } from '../kit/tile.ts';

const phrases = () =>
  [
    ['ph:hand-waving', msg('Hello!')],
    ['ph:bandaids', msg('Ouch!')],
    ['ph:confetti', msg('Yay!')],
    ['ph:smiley-nervous', msg('Oh no!')],
    ['ph:lifebuoy', msg('Help!')],
    ['ph:smiley-wink', msg('Ha ha!')],
    ['ph:person-simple-run', msg("Let's go!")],
    ['ph:flag-checkered', msg('The end')],
  ] as const;

const EMOJI = ['😀', '😂', '😱', '😡', '😴', '❤️', '🎉', '⭐', '🍕', '🐶', '👻', '💩', '❓', '❗'];

/**
 * A line of speech with no spelling needed: a phrase replaces the text, and an emoji adds to it.
 *
 * Events: `sm-change` with the text.
 */
@customElement('sm-speech-picker')
export class SmSpeechPicker extends SmElement {
  @property() label = '';
  @property() value = '';

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--gap);
      }
      .field {
        align-items: end;
      }
      .grid {
        gap: 6px;
        --cell: 82px;
        --icon-size: 24px;
        --button-size: 56px;
      }
      .emoji {
        inline-size: var(--touch);
        block-size: var(--touch);
        padding: 0;
        border: none;
        border-radius: 12px;
        background: var(--paper-shade);
        font-size: 28px;
      }
    `,
  ];

  override render() {
    const say = (text: string) => text.length <= LIMITS.text && this.emit('sm-change', text);
    return html`<div class="row field">
        <sm-text-field
          class="grow"
          label=${this.label}
          .value=${this.value}
          @sm-input=${({ detail }: CustomEvent<string>) => say(detail)}
        ></sm-text-field>
        ${button('ph:backspace', msg('Wipe'), () => say(''), { shape: 'icon', disabled: this.value === '' })}
      </div>
      <div class="grid">
        ${phrases().map(([picture, text]) => button(picture, text, () => say(text), { shape: 'tile' }))}
      </div>
      <sm-strip>
        ${EMOJI.map(
          (emoji) =>
            html`<button type="button" class="emoji" @click=${() => say(this.value + emoji)}>
              ${emoji}
            </button>`,
        )}
      </sm-strip>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-speech-picker': SmSpeechPicker;
  }
}
