import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from './element.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

/**
 * A checkbox whose whole row can be tapped.
 *
 * Events: `sm-change`, with the boolean that the user asked for.
 */
@customElement('sm-toggle')
export class SmToggle extends SmElement {
  @property() label = '';
  @property() icon?: IconName;
  @property({ type: Boolean }) checked = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      label {
        position: relative;
        min-block-size: 52px;
        font-weight: 800;
      }
      input {
        appearance: none;
        position: absolute;
        inset: 0;
        inline-size: 100%;
        block-size: 100%;
        margin: 0;
        border-radius: var(--radius);
        cursor: pointer;
      }
      .icon {
        flex: none;
        font-size: 28px;
      }
      .box {
        display: grid;
        place-items: center;
        flex: none;
        inline-size: 42px;
        block-size: 42px;
        border: 3px solid var(--ink-soft);
        border-radius: 12px;
        background: var(--white);
        color: transparent;
      }
      :checked ~ .box {
        border-color: var(--accent-deep);
        background: var(--accent);
        color: var(--on-accent);
      }
    `,
  ];

  override render() {
    return html`<label class="row">
      <input
        type="checkbox"
        .checked=${live(this.checked)}
        @change=${() => {
          this.emit('sm-change', !this.checked);
        }}
      />
      <span class="box">${icon('ph:check')}</span>
      ${this.icon ? icon(this.icon) : nothing}
      <span class="grow">${this.label}</span>
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-toggle': SmToggle;
  }
}
