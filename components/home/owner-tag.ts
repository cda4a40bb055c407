import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import type { Shelf } from '../../src/storage/records.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { badge, badgeStyles, shelfName } from './animals.ts';

/** A name tag for the stage. It is no control, and touches pass through it. */
@customElement('sm-owner-tag')
export class SmOwnerTag extends SmElement {
  @property({ attribute: false }) shelf?: Shelf;

  static override styles = [
    baseStyles,
    badgeStyles,
    css`
      :host {
        position: absolute;
        inset-block-end: 0;
        inset-inline-start: var(--gap);
        pointer-events: none;
      }
      p {
        --badge: 30px;
        display: flex;
        align-items: center;
        gap: 6px;
        padding: 3px;
        padding-inline-end: 12px;
        border-radius: 18px;
        background: var(--white);
        box-shadow: var(--shadow);
        font-weight: 900;
      }
      bdi {
        max-inline-size: 140px;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  override render() {
    const { shelf } = this;
    if (!shelf) return nothing;
    const name = shelfName(shelf);
    return html`<p role="img" aria-label=${msg(str`Shelf: ${name}`)}>
      ${badge(shelf)}<bdi>${name}</bdi>
    </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-owner-tag': SmOwnerTag;
  }
}
