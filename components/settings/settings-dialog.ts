import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LANGUAGE_TAGS, LANGUAGES } from '../../src/i18n/languages.ts';
import { msg } from '../../src/i18n/words.ts';
import type { Settings } from '../../src/storage/settings.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import '../kit/toggle.ts';

/**
 * The choices that a child may make alone. Each holds at once.
 *
 * Events: `sm-close`.
 */
@customElement('sm-settings-dialog')
export class SmSettingsDialog extends SmElement {
  @property({ attribute: false }) settings!: Settings;
  /** Whether the device has an offline voice for the page's language. */
  @property({ attribute: false }) hasVoice = () => false;
  private unsubscribe?: () => void;

  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 640px;
      }
      h3:not(:first-child) {
        margin-block-start: 10px;
      }
      .grid {
        --cell: 132px;
        --button-size: 72px;
        --text-small: 17px;
      }
      .hello {
        padding: 2px 10px;
        border-radius: 14px;
        border-end-start-radius: 3px;
        background: var(--paper-shade);
        font-size: 15px;
      }
      .soft {
        margin-block-start: -10px;
        padding-inline-start: calc(70px + 2 * var(--gap));
        font-size: 16px;
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    this.unsubscribe = this.settings.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  override render() {
    const { settings } = this;
    const chosen = LANGUAGE_TAGS.find((tag) => tag === settings.get('language'));
    const reading = this.hasVoice()
      ? msg('Hear the words on buttons and in bubbles.')
      : msg('This tablet has no voice for this language.');
    return html`<sm-dialog heading=${msg('Settings')} @sm-close=${() => this.emit('sm-close')}>
      <div class="column">
        ${this.renderSwitch('readAloud', 'ph:ear', msg('Read to me'), reading)}
        ${this.renderSwitch('justTheBasics', 'ph:shapes', msg('Just the basics'), msg('Fewer things to choose from.'))}
        <h3 id="language">${msg('Language')}</h3>
        <div class="grid" role="group" aria-labelledby="language">
          ${tile('ph:device-tablet', msg('Like this tablet'), () => settings.set('language', ''), { pressed: !chosen })}
          ${LANGUAGE_TAGS.map(
            (tag) =>
              html`<sm-button
                shape="tile"
                lang=${tag}
                label=${LANGUAGES[tag].name}
                .pressed=${tag === chosen}
                @click=${() => settings.set('language', tag)}
                ><span class="hello" dir="auto" aria-hidden="true"
                  >${LANGUAGES[tag].hello}</span
                ></sm-button
              >`,
          )}
        </div>
        <h3>${msg('For grown-ups')}</h3>
        ${this.renderSwitch('inspector', 'ph:magnifying-glass', msg('Show the inspector'))}
      </div>
    </sm-dialog>`;
  }

  private renderSwitch(
    key: 'readAloud' | 'justTheBasics' | 'inspector',
    icon: IconName,
    label: string,
    about?: string,
  ) {
    return html`<sm-toggle
        .icon=${icon}
        label=${label}
        .checked=${this.settings.get(key)}
        @sm-change=${({ detail }: CustomEvent<boolean>) => this.settings.set(key, detail)}
      ></sm-toggle>
      ${about ? html`<p class="soft">${about}</p>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-settings-dialog': SmSettingsDialog;
  }
}
