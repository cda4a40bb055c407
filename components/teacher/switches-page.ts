import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { SettingValues } from '../../src/storage/settings.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/toggle.ts';
import { pageStyles } from './page-styles.ts';

type SwitchName = {
  [Key in keyof SettingValues]: SettingValues[Key] extends boolean ? Key : never;
}[keyof SettingValues];

export type Switched = readonly [name: SwitchName, on: boolean];

interface Group {
  readonly icon: IconName;
  readonly heading: Words;
  readonly switches: readonly (readonly [SwitchName, IconName, Words])[];
}

const GROUPS: readonly Group[] = [
  {
    icon: 'ph:shield-check',
    heading: () => msg('What children may use'),
    switches: [
      ['microphone', 'ph:microphone', () => msg('The microphone, to record voices')],
      ['camera', 'ph:camera', () => msg('The camera, to catch a story from another tablet')],
      ['photos', 'ph:image', () => msg('Photos, from the camera or a file')],
      ['sharing', 'ph:share-network', () => msg('Sharing stories, videos and pictures')],
      ['hideNames', 'ph:detective', () => msg('Leave names out of what is shared')],
    ],
  },
  {
    icon: 'ph:sliders-horizontal',
    heading: () => msg('How the app behaves'),
    switches: [
      ['justTheBasics', 'ph:shapes', () => msg('Just the basics')],
      ['hideGames', 'ph:game-controller', () => msg('Hide games')],
      ['readAloud', 'ph:ear', () => msg('Read to me')],
      ['mute', 'ph:speaker-slash', () => msg('No sound')],
      ['inspector', 'ph:magnifying-glass', () => msg('Show the inspector')],
    ],
  },
];

/**
 * The settings of the whole tablet.
 *
 * Events: `sm-switch` with a `Switched`.
 */
@customElement('sm-switches-page')
export class SmSwitchesPage extends SmElement {
  @property({ attribute: false }) values!: SettingValues;

  static override styles = [
    baseStyles,
    pageStyles,
    css`
      .grid {
        --cell: min(100%, 340px);
        gap: 4px 20px;
      }
    `,
  ];

  override render() {
    return GROUPS.map(
      (group) =>
        html`<section>
          <h2>${icon(group.icon)}${group.heading()}</h2>
          <div class="grid">
            ${group.switches.map(
              ([name, picture, label]) =>
                html`<sm-toggle
                  .icon=${picture}
                  label=${label()}
                  .checked=${this.values[name]}
                  @sm-change=${({ detail }: CustomEvent<boolean>) =>
                    this.emit('sm-switch', [name, detail] satisfies Switched)}
                ></sm-toggle>`,
            )}
          </div>
        </section>`,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-switches-page': SmSwitchesPage;
  }
}
