import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import './button.ts';
import { SmElement } from './element.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

export interface ToastAction {
  readonly label: string;
  readonly icon: IconName;
  readonly run: () => void;
}

export interface Toast {
  readonly text: string;
  readonly icon: IconName;
  /** Lines under the text. */
  readonly lines?: readonly string[];
  /** The exact cause, one tap away for a grown-up. A toast that has one stays until it is closed. */
  readonly detail?: string;
  readonly action?: ToastAction;
  readonly otherAction?: ToastAction;
}

const SHOWN_FOR_MS = 8000;

/** A passing message. A new one replaces the old. Use `showToast`, or `inline` in a dialog. */
@customElement('sm-toast')
export class SmToast extends SmElement {
  @property({ attribute: false }) toast?: Toast;
  @state() private showsDetail = false;
  private timer?: number;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: fixed;
        z-index: 20;
        inset: calc(100px + env(safe-area-inset-top)) 12px auto;
        display: flex;
        justify-content: center;
        pointer-events: none;
      }
      /* The top bar has two rows here, and Stop is in the second. */
      @media (max-width: 780px) {
        :host {
          inset-block-start: calc(180px + env(safe-area-inset-top));
        }
      }
      :host([inline]) {
        position: static;
      }
      :host([inline]) .panel {
        box-shadow: none;
      }
      .panel {
        max-inline-size: 680px;
        padding-inline-start: 18px;
        border: 3px solid var(--ink);
        justify-content: end;
      }
      .buttons {
        justify-content: end;
      }
      .icon {
        font-size: 34px;
      }
      .words {
        flex: 1;
        min-inline-size: 200px;
        overflow-wrap: anywhere;
      }
      .soft {
        font-size: 16px;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  show(toast: Toast | undefined): void {
    clearTimeout(this.timer);
    this.toast = toast;
    this.showsDetail = false;
    if (toast && !toast.detail) this.timer = window.setTimeout(this.close, SHOWN_FOR_MS);
  }

  private close = () => {
    this.show(undefined);
  };

  override render() {
    return html`<div role="status">${this.toast ? this.renderToast(this.toast) : nothing}</div>`;
  }

  private renderAction({ icon: name, label, run }: ToastAction) {
    const act = () => {
      this.close();
      run();
    };
    return html`<sm-button look="solid" .icon=${name} label=${label} @click=${act}></sm-button>`;
  }

  private renderToast({ text, icon: name, lines = [], detail, action, otherAction }: Toast) {
    return html`<div class="panel pops row wrap">
      ${icon(name)}
      <div class="words">
        <p>${text}</p>
        ${lines.map((line) => html`<p class="soft">${line}</p>`)}
        ${this.showsDetail ? html`<p class="soft" dir="ltr">${detail}</p>` : nothing}
      </div>
      <div class="buttons row wrap">
        ${
          detail && !this.showsDetail
            ? html`<sm-button
                icon="ph:question"
                label=${msg('Why?')}
                @click=${() => (this.showsDetail = true)}
              ></sm-button>`
            : nothing
        }
        ${[action, otherAction].map((each) => (each ? this.renderAction(each) : nothing))}
        <sm-button icon="ph:check" label=${msg('OK')} @click=${this.close}></sm-button>
      </div>
    </div>`;
  }
}

/**
 * Gives the function that takes it away again. An open dialog covers the toast, so a dialog shows
 * its own messages inside itself.
 */
export function showToast(toast: Toast): () => void {
  const element = document.querySelector('sm-toast') ?? document.createElement('sm-toast');
  if (!element.isConnected) document.body.append(element);
  element.show(toast);
  return () => element.toast === toast && element.show(undefined);
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-toast': SmToast;
  }
}
