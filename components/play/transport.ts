import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CameraStyle } from '../../src/editor/play/playback.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { tile } from '../kit/tile.ts';
import { grabTile } from '../player/grab-tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import './scrubber.ts';

/** One button goes round the three; it shows the one in use. */
const CAMERAS: Record<CameraStyle, { icon: IconName; label: Words; next: CameraStyle }> = {
  action: { icon: 'ph:video-camera', label: () => msg('Follow all'), next: 'figure' },
  figure: { icon: 'ph:user-focus', label: () => msg('Follow one'), next: 'still' },
  still: { icon: 'ph:video-camera-slash', label: () => msg('Stay still'), next: 'action' },
};

/** Pause, restart, slow motion, the scrubber, the next scene, Grab and the camera. */
@customElement('sm-transport')
export class SmTransport extends EditorElement {
  static override styles = [
    baseStyles,
    css`
      .panel {
        gap: 2px;
        min-block-size: 92px;
        padding: 6px 10px;
      }
      sm-button {
        min-inline-size: 72px;
      }
      /* So many buttons leave too little of a narrow row to scrub in. */
      @media (max-width: 600px) {
        .full {
          flex-wrap: wrap;
          justify-content: space-between;
        }
        .full sm-button {
          flex: 1 1 0;
          min-inline-size: 52px;
        }
        .full .pause {
          flex: none;
        }
        .full sm-scrubber {
          order: -1;
          flex-basis: 100%;
        }
      }
      .pause {
        --button-size: 72px;
        --button-radius: 20px;
      }
    `,
  ];

  override render() {
    const { playback } = this.editor;
    if (!playback) return nothing;
    const { paused, slow } = playback;
    const camera = CAMERAS[playback.cameraStyle];
    const quiet = { look: 'quiet' } as const;
    return html`<div
      class="panel row ${playback.hasNext || playback.mayGrab ? 'full' : ''}"
      role="group"
      aria-label=${msg('Show controls')}
      .style=${accentStyle('play')}
    >
      ${tile(paused ? 'ph:play' : 'ph:pause', paused ? msg('Go on') : msg('Pause'), () => playback.setPaused(!paused), { look: 'solid', class: 'pause' })}
      ${tile('ph:skip-back', msg('Again'), () => playback.restart(), quiet)}
      <sm-scrubber class="grow" .editor=${this.editor}></sm-scrubber>
      ${playback.hasNext ? tile('ph:skip-forward', msg('Next'), () => playback.next(), quiet) : nothing}
      ${playback.mayGrab ? grabTile(playback.touches, { ...quiet, disabled: paused }) : nothing}
      ${tile('ph:gauge', msg('Slow'), () => playback.setSlow(!slow), { ...quiet, pressed: slow })}
      ${tile(camera.icon, camera.label(), () => playback.setCamera(camera.next), quiet)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-transport': SmTransport;
  }
}
