import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Scene } from '../../src/scene/types.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { accentStyle } from '../kit/theme.ts';
import { WAYS, type Way } from './ways.ts';

/** A picture of the child's own scene as the thing that it will become: a film, a photo, a book. */
@customElement('sm-keepsake')
export class SmKeepsake extends SmElement {
  @property() way: Way = 'story';
  @property({ attribute: false }) scene?: Scene;
  /** Of the scene within its frame, in CSS pixels. */
  @property({ type: Number }) width = 128;

  static override styles = css`
    :host {
      display: inline-flex;
      direction: ltr;
    }
    .room {
      display: grid;
      place-items: center;
      inline-size: 10.5em;
      block-size: 7.6em;
    }
    .frame {
      position: relative;
      display: flex;
      padding: 0.4em;
      border-radius: 0.7em;
      background: var(--accent);
      box-shadow: 0 0.2em 0 rgb(43 42 74 / 18%);
    }
    sm-picture {
      border-radius: 0.35em;
    }
    .video {
      --holes: repeating-linear-gradient(90deg, var(--white) 0 0.45em, transparent 0 0.95em);
      padding-block: 0.85em;
      border-radius: 0.35em;
      background:
        var(--holes) 50% 0.25em / 8.05em 0.35em no-repeat,
        var(--holes) 50% calc(100% - 0.25em) / 8.05em 0.35em no-repeat,
        var(--ink);
      rotate: -2deg;
    }
    .page {
      --dot: radial-gradient(circle, var(--white) 0.2em, transparent 0.24em);
      padding-block-start: 1.25em;
      background:
        var(--dot) 0.4em 0.3em / 0.7em 0.7em no-repeat,
        var(--dot) 1.1em 0.3em / 0.7em 0.7em no-repeat,
        linear-gradient(var(--white) 0 0) 2.1em 0.4em / 6.1em 0.5em no-repeat,
        var(--accent);
    }
    .beam {
      padding: 0.5em 0.9em 0.5em 0.5em;
      border-radius: 1em;
      background:
        radial-gradient(circle, var(--white) 0.16em, transparent 0.2em) 100% 50% / 0.9em no-repeat,
        var(--accent);
      rotate: 3deg;
    }
    .picture {
      padding-block-end: 1.2em;
      border-radius: 0.2em;
      background: var(--white);
      outline: 0.1em solid var(--line);
      rotate: -4deg;
    }
    .comic {
      border-radius: 0.2em;
      background: var(--white);
      outline: 0.1em solid var(--line);
      rotate: 2deg;
    }
    .comic::before {
      --gutter: var(--ink) 0 0.1em, var(--white) 0 0.4em, var(--ink) 0;
      content: '';
      position: absolute;
      inset: 0.4em;
      z-index: 1;
      border: 0.12em solid var(--ink);
      background:
        linear-gradient(90deg, var(--gutter)) 62% 0 / 0.5em 100% no-repeat,
        linear-gradient(var(--gutter)) 100% 45% / 37% 0.5em no-repeat;
    }
    .story {
      padding-inline-start: 0.9em;
      border-radius: 0.3em 0.7em 0.7em 0.3em;
      background: linear-gradient(90deg, var(--accent-deep) 0.55em, var(--accent) 0);
      box-shadow:
        0.15em 0.3em 0 var(--white),
        0.2em 0.5em 0 var(--accent-deep);
    }
    .scene {
      padding-block-start: 1.25em;
      border-radius: 0.35em;
      background:
        repeating-linear-gradient(120deg, var(--white) 0 0.7em, var(--ink) 0 1.4em) 50% 0.25em / 8em
          0.7em no-repeat,
        var(--ink);
      rotate: 2deg;
    }
    .badge {
      position: absolute;
      z-index: 1;
      inset: auto -0.5em -0.6em auto;
      display: flex;
      padding: 0.45em;
      border: 0.18em solid var(--white);
      border-radius: 50%;
      background: var(--accent);
      color: var(--on-accent);
    }
    .icon {
      font-size: 1.55em;
    }
  `;

  override render() {
    const { way, scene, width } = this;
    return html`<div
      class="room"
      .style=${`font-size: ${width / 8}px; ${accentStyle(WAYS[way].accent)}`}
    >
      <div class="frame ${way}">
        <sm-picture
          .subject=${scene && ({ kind: 'scene', scene } as const)}
          .width=${width}
          .height=${Math.round(width * 0.6)}
        ></sm-picture>
        <span class="badge">${icon(WAYS[way].icon)}</span>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-keepsake': SmKeepsake;
  }
}
