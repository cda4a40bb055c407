import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import '../kit/text-field.ts';
import { button } from '../kit/tile.ts';
import { SmShareSheet } from '../share/sheet.ts';

const LONGEST_NAME = 60;

/**
 * Asks who is handing in, on a tablet whose shelf has no name.
 *
 * Events: `sm-done` with the name, which may be blank, and `sm-close`.
 */
@customElement('sm-hand-in-name')
export class SmHandInName extends SmShareSheet {
  protected override readonly stays = true;
  /** It starts empty, since a child in a hurry would accept the last child's. */
  @state() private name = '';

  override render() {
    const done = () => this.emit('sm-done', this.name.trim());
    return this.dialog(
      msg('Who made this story?'),
      html`<sm-text-field
        label=${msg('Your name')}
        .maxLength=${LONGEST_NAME}
        .value=${this.name}
        @sm-input=${({ detail }: CustomEvent<string>) => (this.name = detail)}
      ></sm-text-field>`,
      button('ph:check', msg('Done'), done, { slot: 'footer', look: 'solid', accent: 'play' }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-hand-in-name': SmHandInName;
  }
}
