import { html, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Gestures } from '../../src/editor/gestures.ts';
import { msg } from '../../src/i18n/words.ts';
import { times } from '../../src/maths/point.ts';
import type { Target } from '../../src/player/targets.ts';
import { hasHero } from '../../src/scene/game/parts.ts';
import { titleOf } from '../../src/scene/title.ts';
import type { Show, Status } from '../../src/share/show/show.ts';
import type { GameInput } from '../../src/sim/events.ts';
import '../game/controls.ts';
import { ARROWS } from '../kit/arrows.ts';
import '../kit/button.ts';
import type { SmButton } from '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { button, tile } from '../kit/tile.ts';
import { readPointers } from '../shell/pointers.ts';
import { pressBesideHolds } from './beside-holds.ts';
import { grabTile } from './grab-tile.ts';
import { playerStyles } from './styles.ts';

/** px of the world that an arrow key carries a thing. */
const KEY_STEP = 64;

/**
 * The full-screen show, in the app and in an exported page. Slotted children
 * lie over the stage, and may feed it with `show.input`.
 *
 * Events: `sm-mute` with whether to be silent, and `sm-close`.
 */
@customElement('sm-player')
export class SmPlayer extends SmElement {
  @property({ attribute: false }) show!: Show;
  @property({ attribute: false }) muted = false;
  /** It is the whole page, with no app to go back to. */
  @property({ type: Boolean }) alone = false;
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('.bar') private bar!: HTMLElement;
  @query('.stage') private stage!: HTMLElement;
  private gestures?: Gestures;
  private status?: Status;
  private readonly sizes = new ResizeObserver(() => this.measure());

  static override styles = [baseStyles, playerStyles];

  override firstUpdated() {
    this.show.onChange = () => this.requestUpdate();
    const gestures = (this.gestures = new Gestures(this.show, () => this.show));
    readPointers(this.stage, () => gestures);
    pressBesideHolds(this.dialog, () => gestures.busy && this.show.player.current.mayGrab);
    if (this.alone) this.dialog.show();
    else this.dialog.showModal();
    this.sizes.observe(this.dialog);
    this.sizes.observe(this.bar);
    document.addEventListener('visibilitychange', this.pauseIfHidden);
  }

  /** A button that has the focus may go when the show moves on, and the keyboard must not be lost. */
  override updated() {
    if (this.status === this.show.status && this.contains(document.activeElement)) return;
    this.status = this.show.status;
    const main = this.dialog.querySelector<SmButton>('.main');
    void main?.updateComplete.then(() => main.focus());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.sizes.disconnect();
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
  }

  private readonly pauseIfHidden = () => {
    if (!document.hidden) return;
    this.gestures?.cancel();
    this.show.pause();
  };

  private readonly carryByKey = ({ key }: KeyboardEvent) => {
    const direction = ARROWS[key];
    if (direction) this.show.player.touches.carryBy(times(direction, KEY_STEP));
  };

  private measure(): void {
    const { clientWidth: x, clientHeight: y } = this.dialog;
    const top = Math.min(y / 2, this.bar.getBoundingClientRect().bottom);
    this.show.resize({ size: { x, y }, clear: { left: 0, top, right: x, bottom: y } });
  }

  private readonly close = (event?: Event) => {
    event?.preventDefault();
    this.emit('sm-close');
  };

  private renderPlaylist() {
    const { show } = this;
    const { stories, storyIndex: index } = show;
    if (stories.length < 2) return nothing;
    return html`<div class="playlist panel row">
      ${tile('ph:caret-line-left', msg('Story before'), () => show.turnTo(index - 1), { disabled: index === 0 })}
      <div>
        <h3 dir="auto">${titleOf(show.player.story)}</h3>
        <p class="soft" dir="ltr">${index + 1} / ${stories.length}</p>
      </div>
      ${tile('ph:caret-line-right', msg('Next story'), () => show.turnTo(index + 1), { disabled: index + 1 === stories.length })}
    </div>`;
  }

  private renderTransport() {
    const { show } = this;
    const { status, player } = show;
    if (status === 'cover' || status === 'over') return nothing;
    const isPlaying = status === 'playing';
    const hasMore = player.story.scenes.length > 1;
    return html`${player.story.join_in && player.current.mayGrab ? grabTile(player.touches, { disabled: !show.isLive }) : nothing}
    ${tile('ph:arrow-counter-clockwise', msg('Again'), () => show.restart())}
    ${isPlaying ? tile('ph:pause', msg('Pause'), () => show.pause(), { class: 'main' }) : tile('ph:play', msg('Play'), () => show.play(), { class: 'main' })}
    ${hasMore ? tile('ph:skip-forward', msg('Next'), () => show.skip()) : nothing}`;
  }

  private renderInvitation() {
    const { show } = this;
    const { status } = show;
    if (status !== 'cover' && status !== 'over') return nothing;
    const isOver = status === 'over';
    return html`<div class="invitation column pops">
      <sm-button
        class="main"
        look="solid"
        .icon=${isOver ? 'ph:arrow-counter-clockwise' : 'ph:play'}
        label=${isOver ? msg('Again') : msg('Play')}
        @click=${() => show.play()}
      ></sm-button>
      ${show.wasHandled ? button('ph:hand-tap', msg('As I played it'), () => show.restart(true)) : nothing}
      ${this.alone && isOver ? html`<p>${msg('Made with Stickman Stage. Open this file there to change the story.')}</p>` : nothing}
    </div>`;
  }

  private renderGame() {
    const { show } = this;
    const { scene, run, frame } = show.player;
    const isLive = show.isLive && hasHero(scene);
    return html`<sm-game-controls
      .run=${run}
      .frame=${isLive ? frame : undefined}
      @sm-input=${({ detail }: CustomEvent<GameInput>) => show.input(detail)}
      @sm-again=${() => show.player.again()}
    ></sm-game-controls>`;
  }

  private readonly renderTarget = ({ id, name, at, isWanted }: Target) =>
    html`<button
      type="button"
      class=${isWanted ? 'target wanted' : 'target'}
      aria-label=${name || msg('Tap here')}
      .style=${`translate: ${Math.round(at.x)}px ${Math.round(at.y)}px`}
      @click=${() => this.show.player.touches.tapOn(id)}
    >
      ${icon('ph:hand-pointing')}
    </button>`;

  override render() {
    const { show, muted } = this;
    const { player } = show;
    return html`<dialog
      aria-label=${titleOf(player.story)}
      .style=${accentStyle('play')}
      @cancel=${this.close}
      @keydown=${this.carryByKey}
    >
      <div class="stage">${show.canvases}</div>
      <div class="bar row">
        ${this.alone ? nothing : tile('ph:x', msg('Close'), this.close)} ${this.renderPlaylist()}
        <span class="grow"></span>
        ${this.renderTransport()}
        ${tile(muted ? 'ph:speaker-slash' : 'ph:speaker-high', msg('Mute'), () => this.emit('sm-mute', !muted), { pressed: muted })}
      </div>
      <div class="targets ${player.isWaiting ? 'waiting' : ''}">
        ${repeat(show.targets, ({ id }) => id, this.renderTarget)}
      </div>
      ${this.renderInvitation()} ${this.renderGame()}
      <slot></slot>
      <p class="unseen" role="status">${show.touchTold}</p>
      <div class="unseen" role="log">
        ${repeat(
          new Set(show.captions),
          (caption) => caption,
          (caption) => html`<p>${caption}</p>`,
        )}
      </div>
    </dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-player': SmPlayer;
  }
}
