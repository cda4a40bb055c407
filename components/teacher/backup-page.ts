import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bytesText } from '../../src/i18n/format.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import type { BackupError, Restored } from '../../src/storage/backup/restore.ts';
import type { Space } from '../../src/storage/space.ts';
import { storyName } from '../home/story-card.ts';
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
  /** A backup that was given to the app as if it were a story. */
  | { readonly step: 'offered'; readonly file: File }
  | { readonly step: 'restored'; readonly restored: Restored }
  | { readonly step: 'refused'; readonly error: BackupError };

const REFUSALS: Record<BackupError, Words> = {
  empty: () => msg('This file is empty.'),
  not_a_backup: () => msg('This file is not a backup. To open a single story, use Home.'),
  too_new: () => msg('This backup needs a newer Stickman Stage. Update the app first.'),
  cut_off: () => msg('Part of this backup is missing. Copy the file again.'),
  damaged: () => msg('This backup is damaged.'),
};

/** What a teacher would not expect of a restored story, and so is told story by story. */
const NAMED_OUTCOMES: readonly (readonly [keyof Restored['stories'], Words])[] = [
  [
    'kept_both',
    () => msg('The tablet and the backup each had their own changes, so both stories are kept:'),
  ],
  ['back_from_bin', () => msg('Taken out of the bin:')],
  ['added_to_bin', () => msg('Put in the bin, as they were in the backup:')],
];

/**
 * The whole tablet to a file and back, and the state of its storage.
 *
 * Events: `sm-back-up`, `sm-save` with the backup, `sm-restore`, `sm-restore-file` with the one
 * that was offered, `sm-persist` and `sm-empty-bin`.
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
      p,
      li {
        overflow-wrap: anywhere;
      }
      ul {
        margin: 4px 0 0;
        font-weight: 800;
      }
      .grow {
        flex-basis: 220px;
      }
    `,
  ];

  private renderRestored({ stories, figures }: Restored) {
    const here = stories.already_here.length;
    const restored = Object.values(stories).flat().length - here;
    return html`<div class="good column">
      <p>${msg(str`Stories restored: ${restored}. Already here: ${here}.`)}</p>
      ${NAMED_OUTCOMES.map(([outcome, words]) =>
        stories[outcome].length > 0
          ? html`<div>
              <p>${words()}</p>
              <ul>
                ${stories[outcome].map((name) => html`<li><bdi>${storyName({ name })}</bdi></li>`)}
              </ul>
            </div>`
          : nothing,
      )}
      ${figures > 0 ? html`<p>${msg(str`Figures restored: ${figures}.`)}</p>` : nothing}
    </div>`;
  }

  private renderOffered(file: File) {
    return html`<div class="good row wrap">
      <p class="grow">${msg('You opened a backup.')} <bdi>${file.name}</bdi></p>
      <sm-button
        look="solid"
        accent="play"
        icon="ph:check"
        label=${msg('Restore this one')}
        @click=${() => this.emit('sm-restore-file', file)}
      ></sm-button>
    </div>`;
  }

  private renderState(state: BackupState) {
    if (state.step === 'working') return progressBar(msg('Working'), state.share);
    if (state.step === 'refused') {
      return html`<p class="problem">${REFUSALS[state.error]()} ${msg('Nothing was changed.')}</p>`;
    }
    if (state.step === 'restored') return this.renderRestored(state.restored);
    if (state.step === 'offered') return this.renderOffered(state.file);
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
