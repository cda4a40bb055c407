import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Scene } from '../../src/scene/types.ts';
import './keepsake.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';
import { WAYS, type Way } from './ways.ts';

/**
 * The ways out of the tablet, and the ways in.
 *
 * Events: `sm-make` with a way, `sm-pick` to open a file, `sm-catch`, and `sm-close`.
 */
@customElement('sm-share-menu')
export class SmShareMenu extends SmShareSheet {
  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) canCatch = true;

  static override styles = [
    ...sheetStyles,
    css`
      sm-dialog {
        --dialog-width: 900px;
      }
      .apart {
        display: flex;
        margin-inline-end: auto;
      }
      .grid {
        --cell: 190px;
        gap: 12px;
      }
      .grid sm-button {
        --button-radius: var(--radius-large);
        --text-small: 20px;
      }
      .grid sm-button::part(button) {
        padding-block: 12px 10px;
        gap: 6px;
      }
    `,
  ];

  override render() {
    const tiles = (Object.keys(WAYS) as Way[]).map(
      (way) =>
        html`<sm-button
          shape="tile"
          label=${WAYS[way].label()}
          @click=${() => this.emit('sm-make', way)}
        >
          <sm-keepsake .way=${way} .scene=${this.scene} .width=${144}></sm-keepsake>
        </sm-button>`,
    );
    return this.dialog(
      msg('Share your story'),
      html`<div class="grid">${tiles}</div>`,
      html`<div slot="footer" class="apart"><slot name="hand-in"></slot></div>`,
      this.button('sm-pick', 'ph:folder-open', msg('Open a file')),
      this.button('sm-catch', 'ph:camera', msg('Catch a beam'), { isShown: this.canCatch }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-share-menu': SmShareMenu;
  }
}
