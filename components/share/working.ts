import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { progressBar } from '../kit/progress.ts';
import { SmShareSheet } from './sheet.ts';

/**
 * Long work and how far it has come. A slotted child pictures it.
 *
 * Events: `sm-close` to give it up.
 */
@customElement('sm-share-working')
export class SmShareWorking extends SmShareSheet {
  @property() heading = '';
  /** From 0 to 1. */
  @property({ type: Number }) progress = 0;
  protected override readonly stays = true;

  override render() {
    return this.dialog(
      this.heading,
      html`<div class="middle"><slot></slot>${progressBar(this.heading, this.progress)}</div>`,
      this.button('sm-close', 'ph:hand-palm', msg('Cancel')),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-share-working': SmShareWorking;
  }
}
