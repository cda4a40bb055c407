import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from './element.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';
import { accentStyle, type Accent } from './theme.ts';

/**
 * A picture and a short word. A slotted child, such as `sm-picture`, stands in for `icon`.
 *
 * Events: the native `click`.
 */
@customElement('sm-button')
export class SmButton extends SmElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  @property() label = '';
  @property() icon?: IconName;
  /** The icon's own colour. */
  @property() colour?: string;
  /** `row` puts the word beside the picture, `tile` under it, and `icon` only speaks it. */
  @property({ reflect: true }) shape: 'row' | 'tile' | 'icon' = 'row';
  /** `solid` is the one thing to do next; `quiet` has no edge until it is pressed. */
  @property({ reflect: true }) look: 'plain' | 'solid' | 'quiet' = 'plain';
  /** In place of the accent of the panel that it stands in. */
  @property() accent?: Accent;
  /** Set for a button that stays down; leave unset for one that only acts. */
  @property({ attribute: false }) pressed?: boolean;
  /** Set for a button that opens something beside it. */
  @property({ attribute: false }) expanded?: boolean;
  /** Marks the button, and tells a screen reader what is wrong behind it. */
  @property({ attribute: false }) warning?: string;
  /** A double tap presses it once, as it does a button that removes something. */
  @property({ attribute: false }) once?: boolean;
  @property({ type: Boolean, reflect: true }) disabled = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: inline-flex;
        flex: none;
        max-inline-size: 100%;
      }
      :host([disabled]) {
        pointer-events: none;
      }
      button {
        position: relative;
        flex: 1;
        display: flex;
        align-items: center;
        justify-content: center;
        gap: var(--gap);
        min-inline-size: var(--button-size, 52px);
        min-block-size: var(--button-size, 52px);
        padding: 2px 16px;
        border: 3px solid var(--line);
        border-radius: var(--button-radius, var(--radius));
        background: var(--white);
        color: var(--ink);
        font: inherit;
        font-weight: 800;
        line-height: 1.1;
        cursor: pointer;
        touch-action: inherit;
        transition: scale 0.08s;
      }
      button:active {
        scale: 0.95;
      }
      button:disabled {
        opacity: 0.38;
      }
      .icon {
        flex: none;
        font-size: var(--icon-size, 28px);
        color: var(--accent-deep);
      }
      :host([shape='tile']) button {
        flex-direction: column;
        gap: 1px;
        min-inline-size: var(--button-size, var(--main));
        min-block-size: var(--button-size, var(--main));
        padding: 3px 5px;
        font-size: var(--text-small);
      }
      :host([shape='tile']) .icon {
        font-size: var(--icon-size, 32px);
      }
      .warning {
        position: absolute;
        inset-block-start: 0;
        inset-inline-end: 0;
        --icon-size: 22px;
      }
      :host([look]) .warning .icon {
        color: var(--danger);
      }
      ::slotted(sm-picture) {
        border-radius: 6px;
      }
      :host([shape='icon']) button {
        padding: 0;
      }
      :host([look='quiet']) button {
        border-color: transparent;
        background: none;
      }
      :host([look='solid']) button,
      :host([look]) button[aria-pressed='true'] {
        border-color: var(--accent-deep);
        background: var(--accent);
        color: var(--on-accent);
      }
      :host([look='solid']) button {
        box-shadow: 0 3px 0 var(--accent-deep);
      }
      :host([look]) button[aria-pressed='true'] {
        box-shadow: inset 0 3px 0 rgb(0 0 0 / 16%);
      }
      :host([look='solid']) .icon,
      [aria-pressed='true'] .icon {
        color: inherit;
      }
      /* A painted picture would be lost on the accent, so it gets a tint and a thick edge. */
      :host([look]) button.pictured[aria-pressed='true'],
      :host([look]) button[aria-expanded='true'] {
        border-color: var(--accent-deep);
        background: var(--accent-tint);
        color: var(--ink);
        box-shadow: inset 0 0 0 2px var(--accent-deep);
      }
    `,
  ];

  override render() {
    const pictured = !this.icon || this.colour !== undefined;
    return html`<button
      type="button"
      part="button"
      class=${pictured ? 'pictured' : ''}
      .style=${this.accent ? accentStyle(this.accent) : ''}
      aria-pressed=${this.pressed ?? nothing}
      aria-expanded=${this.expanded ?? nothing}
      aria-description=${this.warning ?? nothing}
      ?disabled=${this.disabled}
      ?data-once=${this.once ?? this.accent === 'danger'}
    >
      ${this.icon ? icon(this.icon, this.colour) : html`<slot></slot>`}
      <span part="label" dir="auto" class=${this.shape === 'icon' ? 'unseen' : ''}
        >${this.label}</span
      >
      ${this.warning ? html`<span class="warning">${icon('ph:warning')}</span>` : nothing}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-button': SmButton;
  }
}
