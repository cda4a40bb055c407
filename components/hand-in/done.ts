import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Scene } from '../../src/scene/types.ts';
import '../kit/picture.ts';
import { SmShareSheet } from '../share/sheet.ts';

/**
 * Says that a story has been handed in on this tablet.
 *
 * Events: `sm-beam` for a teacher who has another tablet, and `sm-close`.
 */
@customElement('sm-handed-in')
export class SmHandedIn extends SmShareSheet {
  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) canBeam = true;

  override render() {
    return this.dialog(
      msg('Handed in!'),
      html`<div class="middle">
        <sm-picture
          class="preview"
          .width=${288}
          .height=${162}
          .subject=${{ kind: 'scene', scene: this.scene }}
        ></sm-picture>
        <p>${msg('Your teacher can see it on this tablet. You can still change your story.')}</p>
      </div>`,
      this.button('sm-beam', 'ph:qr-code', msg('Beam'), { isShown: this.canBeam }),
      this.button('sm-close', 'ph:check', msg('OK'), { isMain: true }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-handed-in': SmHandedIn;
  }
}
