import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { handInSource } from './source.ts';

/**
 * Hands in the story on stage.
 *
 * Events: none.
 */
@customElement('sm-hand-in')
export class SmHandIn extends SmElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        --button-size: var(--main);
        display: inline-flex;
      }
    `,
  ];

  override render() {
    const source = handInSource.value;
    if (!source) return nothing;
    return html`${button('ph:tray-arrow-up', msg('Hand in'), () => source.handIn(), { once: true })}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-hand-in': SmHandIn;
  }
}
