import { css, html, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { LIMITS } from '../../src/scene/limits.ts';
import { isComposing } from './composing.ts';
import { SmElement } from './element.ts';
import { baseStyles } from './styles.ts';

/**
 * One line of a child's text, under its label.
 *
 * Events: `sm-input` with the text on each key, and `sm-change` with it when the user is done.
 * `sm-cancel` when Escape takes the typing back.
 */
@customElement('sm-text-field')
export class SmTextField extends SmElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  @property() label = '';
  @property() value = '';
  @property({ type: Number }) maxLength: number = LIMITS.text;
  /** Escape takes back what is being typed, and leaves whatever holds the field open. */
  @property({ type: Boolean }) escapable = false;
  @query('.rest') private rest!: HTMLElement;
  private unfinished?: string;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      .rest {
        outline: none;
      }
      input {
        inline-size: 100%;
        min-block-size: 54px;
        padding-inline: 14px;
        border: 3px solid var(--ink-soft);
        border-radius: var(--radius);
        background: var(--white);
        color: var(--ink);
        font: inherit;
        font-size: var(--text-large);
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    window.addEventListener('pointerdown', this.finishOnTouchElsewhere, true);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    window.removeEventListener('pointerdown', this.finishOnTouchElsewhere, true);
  }

  private type = ({ target }: Event) => {
    this.unfinished = (target as HTMLInputElement).value;
    this.emit('sm-input', this.unfinished);
  };

  private finish = () => {
    const text = this.unfinished;
    this.unfinished = undefined;
    if (text !== undefined) this.emit('sm-change', text);
  };

  // Neither the stage nor, on an iPad, a button takes the focus, yet either may take this field away.
  private finishOnTouchElsewhere = (event: Event) => {
    if (!event.composedPath().includes(this)) this.finish();
  };

  /** Tab goes on from the field. From an element that it cannot reach, Chromium would go back. */
  private putKeyboardAway() {
    this.rest.tabIndex = 0;
    this.rest.focus({ preventScroll: true });
  }

  private onKey = (event: KeyboardEvent) => {
    if (isComposing(event)) return;
    if (event.key === 'Enter') this.putKeyboardAway();
    if (event.key !== 'Escape' || !this.escapable || this.unfinished === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.unfinished = undefined;
    (event.target as HTMLInputElement).value = this.value;
    this.emit('sm-cancel');
  };

  override render() {
    return html`<label class="column">
        <span class="label">${this.label}</span>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="done"
          maxlength=${this.maxLength}
          .value=${this.value}
          @input=${this.type}
          @change=${this.finish}
          @blur=${this.finish}
          @keydown=${this.onKey}
        /> </label
      ><span class="rest" tabindex="-1" @blur=${() => (this.rest.tabIndex = -1)}></span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-text-field': SmTextField;
  }
}
