import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { icon } from '../kit/icon.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

/**
 * A finished file, waiting for the fresh tap that a share sheet needs. A video or a picture shows
 * itself; a slotted child pictures anything else.
 *
 * Events: `sm-send`, `sm-save` and `sm-close`.
 */
@customElement('sm-share-ready')
export class SmShareReady extends SmShareSheet {
  protected override readonly stays = true;
  @property({ attribute: false }) file!: File;
  /** What it is good for, and anything that it lacks. */
  @property({ attribute: false }) notes: readonly string[] = [];
  @property({ attribute: false }) canSend = false;
  @property({ attribute: false }) canSave = true;
  @property({ attribute: false }) isSaved = false;
  private address = '';

  static override styles = [
    ...sheetStyles,
    css`
      [role='status'] {
        min-block-size: 28px;
        color: var(--play-deep);
      }
      [role='status'] .icon {
        flex: none;
        font-size: 28px;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('file')) return;
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(this.file);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.address);
  }

  private renderPreview() {
    const { address, file } = this;
    if (file.type.startsWith('image/')) return html`<img class="preview" src=${address} alt="" />`;
    if (!file.type.startsWith('video/')) return html`<slot></slot>`;
    return html`<video
      class="preview"
      src=${address}
      aria-label=${file.name}
      controls
      playsinline
    ></video>`;
  }

  override render() {
    const { canSend, canSave } = this;
    const saved = html`${icon('ph:check-circle')} ${msg('Look for it in your downloads.')}`;
    return this.dialog(
      msg('It is ready!'),
      html`<div class="middle">
        ${this.renderPreview()}
        <h3 dir="auto">${this.file.name}</h3>
        ${this.notes.map((note) => html`<p class="soft">${note}</p>`)}
        <p class="row" role="status">${this.isSaved ? saved : nothing}</p>
      </div>`,
      this.button('sm-save', 'ph:download-simple', msg('Save'), {
        isMain: !canSend,
        isShown: canSave,
      }),
      this.button('sm-send', 'ph:paper-plane-tilt', msg('Send'), {
        isMain: true,
        isShown: canSend,
      }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-share-ready': SmShareReady;
  }
}
