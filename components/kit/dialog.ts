import { css, html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import './button.ts';
import { SmElement } from './element.ts';
import { focusedElement } from './focus.ts';
import { baseStyles } from './styles.ts';

export interface Closing {
  readonly byEscape: boolean;
}

/**
 * A modal sheet, open for as long as it is in the page; focus returns when it leaves. The body
 * scrolls, and the `top` and `footer` slots stay in view. `--dialog-width` and `--dialog-height` size it.
 * With `picture` it fills the screen, and the square in the slot of that name is as large as fits.
 *
 * Events: `sm-close` when the user asks to leave, by the button, Escape or a tap outside. Its
 * detail says whether it was Escape, which alone may discard a draft.
 */
@customElement('sm-dialog')
export class SmDialog extends SmElement {
  @property() heading = '';
  @property({ type: Boolean, reflect: true }) picture = false;
  /** A tap outside does nothing, for work that would be lost by it. */
  @property({ type: Boolean }) stays = false;
  /** It has a Cancel of its own, which a child could not tell from a Close. */
  @property({ type: Boolean }) cancellable = false;
  @query('dialog') private dialog!: HTMLDialogElement;
  private opener?: HTMLElement;

  static override styles = [
    baseStyles,
    css`
      /* A dialog that opens from within this one has its own size. */
      slot {
        --dialog-width: initial;
        --dialog-height: initial;
      }
      dialog {
        inset-block: var(--visible-top, 0) auto;
        translate: 0 calc((var(--visible-height, 100dvh) - 100%) / 2);
        inline-size: min(var(--dialog-width, 560px), 100vw - 24px);
        block-size: var(--dialog-height, fit-content);
        max-inline-size: none;
        max-block-size: calc(var(--visible-height, 100dvh) - 24px);
        margin-block: 0;
        padding: 0;
        border: none;
        border-radius: var(--radius-large);
        background: var(--paper);
        color: inherit;
        box-shadow: var(--shadow);
        pointer-events: auto;
        outline: none;
        /* Browsers make a modal dialog's text selectable, whatever the page says. */
        -webkit-user-select: none;
        user-select: none;
        /* WebKit forgets the page's setting inside a box that can scroll, as a dialog can. */
        touch-action: none;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: rgb(43 42 74 / 50%);
      }
      .top {
        min-block-size: 64px;
        padding-block: 12px 4px;
        padding-inline: 22px 12px;
      }
      .body {
        padding: 8px 20px 20px;
      }
      .body:focus-visible {
        outline-offset: -4px;
      }
      slot[name='footer'] {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        column-gap: var(--gap);
        padding-inline: 20px;
      }
      ::slotted([slot='footer']) {
        margin-block: 4px 16px;
      }
      :host([picture]) dialog[open] {
        --side: min(100dvh, 100vw - 256px);
        display: grid;
        grid-template:
          'picture top' auto 'picture body' minmax(0, 1fr) 'picture footer' auto / var(--side)
          minmax(0, 1fr);
        inline-size: 100vw;
        block-size: 100dvh;
        max-block-size: none;
        padding: env(safe-area-inset-top) 0 0;
        border-radius: 0;
      }
      ::slotted([slot='picture']) {
        grid-area: picture;
        place-self: center;
        inline-size: calc(var(--side) - env(safe-area-inset-top));
      }
      @media (orientation: portrait) {
        :host([picture]) dialog[open] {
          --side: min(100vw, 100dvh - 256px);
          grid-template:
            'top' auto 'picture' var(--side) 'body' minmax(0, 1fr)
            'footer' auto / 100%;
        }
      }
    `,
  ];

  override firstUpdated() {
    this.opener = focusedElement();
    if (!this.isConnected) return;
    this.dialog.showModal();
    // Only the backdrop reports the dialog itself as its target: the content fills the rest.
    this.dialog.addEventListener('click', ({ target }) => {
      if (target === this.dialog && !this.stays) this.askToClose(false);
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.opener?.focus();
  }

  private askToClose(byEscape: boolean) {
    this.emit('sm-close', { byEscape } satisfies Closing);
  }

  private escape = (event: Event) => {
    event.preventDefault();
    this.askToClose(true);
  };

  override render() {
    return html`<dialog class="pops" aria-labelledby="heading" @cancel=${this.escape}>
      <div class="top row" part="top">
        <h2 id="heading" part="heading" class="grow"><bdi>${this.heading}</bdi></h2>
        <slot name="top"></slot>
        <sm-button
          look="quiet"
          shape="tile"
          icon="ph:x"
          ?hidden=${this.cancellable}
          label=${msg('Close')}
          @click=${() => this.askToClose(false)}
        ></sm-button>
      </div>
      <slot name="picture"></slot>
      <div class="body scrolls" part="body" tabindex=${this.picture ? 0 : nothing}>
        <slot></slot>
      </div>
      <slot name="footer"></slot>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-dialog': SmDialog;
  }
}
