import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

export interface Trouble {
  /** The file that it is about. */
  readonly name?: string;
  /** For the child. */
  readonly text: string;
  /** The exact cause, for a grown-up. */
  readonly detail?: string;
}

/**
 * What went wrong in a child's words, with the exact causes one tap away.
 *
 * Events: `sm-close`.
 */
@customElement('sm-share-trouble')
export class SmShareTrouble extends SmShareSheet {
  @property() heading = '';
  @property({ attribute: false }) troubles: readonly Trouble[] = [];
  /** Good news to end on. */
  @property() comfort = '';
  @state() private showsDetails = false;

  static override styles = [
    ...sheetStyles,
    css`
      .trouble {
        gap: 14px;
        padding: 12px 16px;
        border-radius: var(--radius);
        background: var(--direct-tint);
        overflow-wrap: anywhere;
      }
      .icon {
        flex: none;
        font-size: 48px;
        color: var(--direct-deep);
      }
      .soft {
        font-size: 16px;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  private renderTrouble({ name, text, detail }: Trouble) {
    return html`<div class="trouble row">
      ${icon('ph:smiley-sad')}
      <div class="grow">
        ${name ? html`<h3 dir="auto">${name}</h3>` : nothing}
        <p>${text}</p>
        ${this.showsDetails ? html`<p class="soft" dir="ltr">${detail}</p>` : nothing}
      </div>
    </div>`;
  }

  override render() {
    const why = html`<sm-button
      slot="footer"
      icon="ph:question"
      label=${msg('Why?')}
      .expanded=${this.showsDetails}
      @click=${() => (this.showsDetails = !this.showsDetails)}
    ></sm-button>`;
    return this.dialog(
      this.heading,
      html`<div class="column" role="alert">
        ${this.troubles.map((trouble) => this.renderTrouble(trouble))}
        ${this.comfort ? html`<p>${this.comfort}</p>` : nothing}
      </div>`,
      this.troubles.some(({ detail }) => detail) ? why : nothing,
      this.button('sm-close', 'ph:check', msg('OK'), { isMain: true }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-share-trouble': SmShareTrouble;
  }
}
