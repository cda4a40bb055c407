import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';

/**
 * The one question that the app asks twice, because this is the one thing with no undo.
 *
 * Events: `sm-erase` and `sm-close`.
 */
@customElement('sm-erase-dialog')
export class SmEraseDialog extends SmElement {
  @property() heading = '';
  @property() text = '';

  static override styles = baseStyles;

  private close = () => this.emit('sm-close');

  override render() {
    return html`<sm-dialog heading=${this.heading} @sm-close=${this.close}>
      <div class="column">
        <p>${this.text}</p>
        <p>${msg('This cannot be undone. Backups and files made earlier still hold the work.')}</p>
      </div>
      <sm-button
        slot="footer"
        icon="ph:heart"
        label=${msg('Keep')}
        @click=${this.close}
      ></sm-button>
      <sm-button
        slot="footer"
        look="solid"
        accent="danger"
        icon="ph:eraser"
        label=${msg('Erase for good')}
        @click=${() => this.emit('sm-erase')}
      ></sm-button>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-erase-dialog': SmEraseDialog;
  }
}
