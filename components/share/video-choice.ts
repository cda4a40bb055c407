import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Unplayed } from '../../src/player/unplayed.ts';
import { icon } from '../kit/icon.ts';
import { tile } from '../kit/tile.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

/**
 * Asks how to film a story that a viewer can tap or steer.
 *
 * Events: `sm-as-played`, `sm-by-itself`, `sm-play` to play it first, and `sm-close`.
 */
@customElement('sm-video-choice')
export class SmVideoChoice extends SmShareSheet {
  /** Somebody has tapped or steered somewhere in the story. */
  @property({ attribute: false }) hasTakes = false;
  @property({ attribute: false }) unplayed?: Unplayed;

  static override styles = [
    ...sheetStyles,
    css`
      .choices {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 12px;
        --button-size: 150px;
        --button-radius: var(--radius-large);
        --icon-size: 64px;
        --text-small: 22px;
      }
      .note .icon {
        font-size: 36px;
        color: var(--direct-deep);
      }
      .note {
        margin-block-start: 16px;
      }
    `,
  ];

  private get note(): string | undefined {
    const { unplayed, hasTakes } = this;
    if (!unplayed) return undefined;
    if (!unplayed.isGame)
      return msg('You have not played it yet. Play it, and your taps are in the video!');
    return hasTakes
      ? msg('One level has not been played yet. There the Hero will stand still.')
      : msg('This game has not been played yet. Play it first, or the Hero will stand still.');
  }

  override render() {
    const { note, hasTakes } = this;
    return this.dialog(
      msg('Which video?'),
      html`<div class="choices">
          ${tile('ph:hand-tap', msg('As I played it'), () => this.emit('sm-as-played'), { disabled: !hasTakes })}
          ${tile('ph:film-strip', msg('By itself'), () => this.emit('sm-by-itself'))}
        </div>
        ${note ? html`<p class="note row" role="note">${icon('ph:lightbulb')} ${note}</p>` : nothing}`,
      this.button('sm-play', 'ph:play', msg('Play it now'), { isMain: true, isShown: !!note }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-video-choice': SmVideoChoice;
  }
}
