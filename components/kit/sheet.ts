import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from './element.ts';
import { focusedElement } from './focus.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

/**
 * A panel beside the stage that leaves the stage in use. It takes the focus when it appears and
 * hands it back when it goes. The body scrolls, and the `footer` slot stays in view.
 */
@customElement('sm-sheet')
export class SmSheet extends SmElement {
  @property() heading = '';
  @property() icon: IconName = 'ph:sparkle';
  @query('section') private section!: HTMLElement;
  private opener?: HTMLElement;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        min-block-size: 0;
        max-block-size: 100%;
      }
      section.panel {
        flex: 1;
        min-inline-size: 0;
        gap: 0;
        padding: 0;
        border: 3px solid var(--accent-deep);
        overflow: hidden;
        outline: none;
      }
      h2 {
        padding: 8px 16px;
        background: var(--accent);
        color: var(--on-accent);
      }
      .scrolls {
        gap: 12px;
        padding: 12px 14px;
      }
      ::slotted(*) {
        flex: none;
      }
      slot[name='footer'] {
        display: flex;
        gap: var(--gap);
        padding: 8px 14px 14px;
        border-block-start: 2px solid var(--paper-shade);
        font-size: var(--text-large);
      }
      ::slotted([slot='footer']) {
        flex: 1 1 auto;
      }
    `,
  ];

  override firstUpdated() {
    this.opener = focusedElement();
    this.section.focus({ preventScroll: true });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.opener?.focus({ preventScroll: true });
  }

  override render() {
    return html`<section
      class="panel column pops"
      role="dialog"
      aria-labelledby="heading"
      tabindex="-1"
    >
      <h2 id="heading" class="row">${icon(this.icon)} ${this.heading}</h2>
      <div class="scrolls column"><slot></slot></div>
      <slot name="footer"></slot>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-sheet': SmSheet;
  }
}
