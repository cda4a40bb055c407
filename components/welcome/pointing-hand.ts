import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { scriptOf } from '../../src/scene/script/script.ts';
import { untilOutdated, watch } from '../../src/state/signals.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { nextTouch, type Pointing } from './steps.ts';

const cardsIn = ({ scene }: Editor) => scriptOf(scene).size;

/**
 * A hand that points the way to a first performance, with nothing to read. It goes inside `sm-app`.
 *
 * Events: `sm-done` when it is played, or the child skips the lesson.
 */
@customElement('sm-pointing-hand')
export class SmPointingHand extends SmElement {
  @property({ attribute: false }) editor!: Editor;
  @state() private target?: Pointing;
  private cardsAtStart = 0;
  private listening?: AbortController;
  private waiting = false;
  private stopWatching?: () => void;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        z-index: 3;
        pointer-events: none;
      }
      .spot {
        position: absolute;
        left: 0;
        top: 0;
        transition: translate 0.35s ease-in-out;
      }
      .ring {
        position: absolute;
        inset: -46px;
        border: 6px solid var(--white);
        border-radius: 50%;
        box-shadow:
          0 0 0 4px var(--rule),
          inset 0 0 0 4px var(--rule);
        animation: pulse 1.1s ease-out infinite;
      }
      .hand {
        position: absolute;
      }
      .from-above {
        scale: 1 -1;
      }
      .leads {
        translate: var(--way);
        animation: lead 2.2s ease-in-out infinite;
      }
      .trail {
        position: absolute;
        left: min(0px, var(--way));
        top: -5px;
        width: max(var(--way), -1 * var(--way));
        border-top: 10px dotted var(--rule);
      }
      .talk {
        position: absolute;
        left: -32px;
        top: -104px;
        display: grid;
        padding: 10px;
        border: 4px solid var(--rule);
        border-radius: 50%;
        background: var(--white);
        font-size: 44px;
      }
      .hand > .icon {
        position: absolute;
        left: -22px;
        top: 12px;
        font-size: 104px;
        rotate: -18deg;
        stroke: var(--ink);
        stroke-width: 16px;
        stroke-linejoin: round;
        paint-order: stroke;
        filter: drop-shadow(0 4px 4px rgb(43 42 74 / 35%));
        animation: poke 1.1s ease-in-out infinite;
      }
      .leads > .icon {
        animation: none;
      }
      .panel {
        position: absolute;
        left: 0;
        top: 0;
        padding: 4px;
        --accent-deep: var(--ink);
      }
      @keyframes pulse {
        from {
          scale: 0.6;
        }
        to {
          scale: 1.15;
          opacity: 0.2;
        }
      }
      @keyframes lead {
        from,
        15% {
          translate: 0;
        }
        80% {
          translate: var(--way);
        }
      }
      @keyframes poke {
        50% {
          translate: 8px 22px;
        }
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    this.cardsAtStart = cardsIn(this.editor);
    this.listening = new AbortController();
    const { signal } = this.listening;
    const isOver = () => this.isDirected && this.editor.playback !== undefined;
    signal.addEventListener(
      'abort',
      watch(isOver, () => this.emit('sm-done')),
    );
    signal.addEventListener('abort', () => this.stopWatching?.());
    // A dropdown opens, and the screen turns, without the editor knowing.
    window.addEventListener('resize', this.follow, { signal });
    window.addEventListener('click', this.follow, { signal });
    this.follow();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  private get isDirected() {
    return cardsIn(this.editor) > this.cardsAtStart;
  }

  /** Looks on the next frame, when the panels have found their places. */
  private follow = () => {
    if (this.waiting) return;
    this.waiting = true;
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.waiting = false;
        const app = this.parentElement;
        this.stopWatching?.();
        if (!app) return;
        this.stopWatching = untilOutdated(
          () => (this.target = nextTouch(app, this.editor, this.isDirected)),
          this.follow,
        );
      }),
    );
  };

  override render() {
    const { target } = this;
    if (!target) return nothing;
    const { clear } = this.editor.camera;
    const { at, to = at, talks } = target;
    const skippable = !this.editor.errand;
    return html`<div
        class="spot"
        .style=${`translate: ${at.x}px ${at.y}px; --way: ${to.x - at.x}px`}
      >
        <span class="ring"></span>
        ${to === at ? nothing : html`<span class="trail"></span>`}
        <span
          class="hand ${to === at ? '' : 'leads'} ${at.y > clear.bottom && to === at ? 'from-above' : ''}"
        >
          ${talks ? html`<span class="talk">${icon('ph:user-sound')}</span>` : nothing}
          ${icon('ph:hand-pointing', 'var(--white)')}
        </span>
      </div>
      ${
        skippable
          ? html`<div
              class="panel"
              .style=${`translate: calc(${clear.right - 8}px - 100%) ${clear.top}px`}
            >
              ${tile('ph:fast-forward', msg('Skip'), () => this.emit('sm-done'), { look: 'quiet' })}
            </div>`
          : nothing
      }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-pointing-hand': SmPointingHand;
  }
}
