import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bytesText } from '../../src/i18n/format.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import type { BackupError, Restored } from '../../src/storage/backup/restore.ts';
import type { Space } from '../../src/storage/space.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { progressBar, progressStyles } from '../kit/progress.ts';
import { baseStyles } from '../kit/styles.ts';
import { pageStyles } from './page-styles.ts';

export type BackupState =
  | { readonly step: 'none' }
  | { readonly step: 'working'; readonly share: number }
  | { readonly step: 'ready'; readonly file: File }
  | { readonly step: 'restored'; readonly restored: Restored }
  | { readonly step: 'refused'; readonly error: BackupError };

const REFUSALS: Record<BackupError, Words> = {
  empty: () => msg('This file is empty.'),
  not_a_backup: () => msg('This file is not a backup. To open a single story, use Home.'),
  too_new: () => msg('This backup needs a newer Stickman Stage. Update the app first.'),
  cut_off: () => msg('Part of this backup is missing. Copy the file again.'),
  damaged: () => msg('This backup is damaged.'),
};

/**
 * The whole tablet to a file and back, and the state of its storage.
 *
 * Events: `sm-back-up`, `sm-save` with the backup, `sm-restore`, `sm-persist` and `sm-empty-bin`.
 */
@customElement('sm-backup-page')
export class SmBackupPage extends SmElement {
  @property({ attribute: false }) state: BackupState = { step: 'none' };
  @property({ attribute: false }) space: Space = { persistent: false };
  @property({ attribute: false }) inBin = 0;

  static override styles = [
    baseStyles,
    pageStyles,
    progressStyles,
    css`
      .good {
        padding: 10px 14px;
        border-radius: var(--radius);
        background: var(--play-tint);
      }
      .grow {
        flex-basis: 220px;
      }
    `,
  ];

  private renderState(state: BackupState) {
    if (state.step === 'working') return progressBar(msg('Working'), state.share);
    if (state.step === 'refused') {
      return html`<p class="problem">${REFUSALS[state.error]()} ${msg('Nothing was changed.')}</p>`;
    }
    if (state.step === 'restored') {
      const { added, alreadyHere } = state.restored;
      const words = msg(str`Stories restored: ${added}. Already here: ${alreadyHere}.`);
      return html`<p class="good">${words}</p>`;
    }
    if (state.step === 'none') return nothing;
    return html`<div class="good row wrap">
      <p class="grow">${msg(str`The backup is ready (${bytesText(state.file.size)}).`)}</p>
      <sm-button
        look="solid"
        accent="play"
        icon="ph:download-simple"
        label=${msg('Save the backup')}
        @click=${() => this.emit('sm-save', state.file)}
      ></sm-button>
    </div>`;
  }

  private renderSpace({ persistent, usedBytes, allowedBytes }: Space) {
    const promise = persistent
      ? msg('The browser has promised to keep the stories.')
      : msg('The browser has not promised to keep the stories. Install the app, and make backups.');
    const used =
      usedBytes === undefined || allowedBytes === undefined
        ? msg('The browser does not say how much room is used.')
        : msg(str`Room used: ${bytesText(usedBytes)} of ${bytesText(allowedBytes)}.`);
    return html`<div class="row wrap">
        <p class="grow">${promise}</p>
        <sm-button
          icon="ph:push-pin"
          label=${msg('Ask again')}
          ?hidden=${persistent}
          @click=${() => this.emit('sm-persist')}
        ></sm-button>
      </div>
      <p>${used}</p>`;
  }

  override render() {
    const busy = this.state.step === 'working';
    return html`<section>
        <h2>${icon('ph:lifebuoy')}${msg('The whole tablet in one file')}</h2>
        <p>
          ${msg('A backup holds every shelf, story, voice and figure. Restoring adds what is missing.')}
        </p>
        <div class="row wrap">
          <sm-button
            look="solid"
            icon="ph:package"
            label=${msg('Make a backup')}
            ?disabled=${busy}
            @click=${() => this.emit('sm-back-up')}
          ></sm-button>
          <sm-button
            icon="ph:folder-open"
            label=${msg('Restore a backup')}
            ?disabled=${busy}
            @click=${() => this.emit('sm-restore')}
          ></sm-button>
        </div>
        <div role="status">${this.renderState(this.state)}</div>
      </section>
      <section>
        <h2>${icon('ph:hard-drive')}${msg('Room on this tablet')}</h2>
        ${this.renderSpace(this.space)}
        <div class="row wrap">
          <p class="grow">${msg(str`Stories and figures in the bin: ${this.inBin}`)}</p>
          <sm-button
            accent="danger"
            icon="ph:trash"
            label=${msg('Empty the bin')}
            ?disabled=${this.inBin === 0}
            @click=${() => this.emit('sm-empty-bin')}
          ></sm-button>
        </div>
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-backup-page': SmBackupPage;
  }
}
