import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { GameInput } from '../../src/sim/events.ts';
import type { Frame } from '../../src/sim/frame.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { button } from '../kit/tile.ts';
import { heldOnGamepads, padInput, type ButtonName } from './buttons.ts';
import './pad.ts';
import { statusOf } from './status.ts';

/** A child who is still hammering the buttons must not answer a card by mistake. */
const TICKS_BEFORE_ANSWERS = 50;

/**
 * The buttons of a game that is playing: the pad, or the answers to the card on the stage. It shows
 * nothing for a scene with no Hero.
 *
 * Events: `sm-input` with a `GameInput`, and `sm-again`.
 */
@customElement('sm-game-controls')
export class SmGameControls extends SmElement {
  /** The one on the stage, or nothing while the run is paused. */
  @property({ attribute: false }) frame?: Frame;
  /** Anything that is new for each run. */
  @property({ attribute: false }) run?: object;
  private held: readonly ButtonName[] = [];
  private sent = JSON.stringify(padInput([]));
  private onGamepads: readonly ButtonName[] = [];
  private asked?: number;

  static override styles = [
    baseStyles,
    css`
      :host {
        position: absolute;
        inset: auto max(12px, env(safe-area-inset-right)) var(--lift, 16px)
          max(12px, env(safe-area-inset-left));
        pointer-events: none;
      }
      .answers {
        justify-content: center;
        outline: none;
        gap: 16px;
        padding-block-end: 14px;
        font-size: 26px;
        --button-size: 80px;
        --button-radius: 40px;
        --icon-size: 38px;
      }
      sm-button {
        pointer-events: auto;
      }
      sm-button::part(button) {
        padding-inline: 26px 32px;
        border: 4px solid var(--white);
      }
    `,
  ];

  private get game() {
    const game = this.frame?.game;
    return game?.fighters.some(({ part }) => part === 'hero') ? game : undefined;
  }

  /** When the card came up, once it can be answered. */
  private get question(): number | undefined {
    const since = (this.game?.result ?? this.game?.offer)?.since;
    const isDue = since !== undefined && (this.frame?.tick ?? 0) - since >= TICKS_BEFORE_ANSWERS;
    return isDue ? since : undefined;
  }

  /** Only changes are sent, so a run that is played back is left alone until a button is pressed. */
  private send(): void {
    const input = padInput(this.held);
    if (!this.game || this.game.result || JSON.stringify(input) === this.sent) return;
    this.sent = JSON.stringify(input);
    this.emit('sm-input', input);
  }

  private answer(accept: boolean): void {
    if (this.game?.result) this.emit('sm-again');
    else this.emit('sm-input', { type: 'trade', accept } satisfies GameInput);
  }

  override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('run')) this.sent = JSON.stringify(padInput([]));
  }

  override updated() {
    const { question, game } = this;
    if (!this.renderRoot.querySelector('sm-game-pad')) this.held = [];
    this.send();
    const now = game?.offer || game?.result ? heldOnGamepads() : [];
    const pressed = now.find((name) => !this.onGamepads.includes(name));
    this.onGamepads = now;
    if (question !== undefined && question !== this.asked)
      this.renderRoot.querySelector<HTMLElement>('.answers')?.focus();
    this.asked = question;
    if (question !== undefined && (pressed === 'jump' || pressed === 'bonk'))
      this.answer(pressed === 'jump');
  }

  private renderAnswers() {
    const { game } = this;
    const solid = { look: 'solid' } as const;
    const answers = game?.result
      ? button('ph:arrow-counter-clockwise', msg('Play again'), () => this.answer(true), solid)
      : html`${game?.offer?.after ? button('ph:swap', msg('Trade'), () => this.answer(true), solid) : nothing}
        ${button('ph:x', msg('No thanks'), () => this.answer(false))}`;
    // The group takes the focus, since Space on a button would answer for a child who is still jumping.
    const onKey = ({ key, target, currentTarget }: KeyboardEvent) => {
      if (key === 'Enter' && target === currentTarget) this.answer(true);
    };
    return html`<div
      class="answers row wrap pops"
      role="group"
      aria-label=${msg('Game buttons')}
      tabindex="-1"
      @keydown=${onKey}
      .style=${accentStyle('play')}
    >
      ${answers}
    </div>`;
  }

  override render() {
    const { game } = this;
    if (!game) return nothing;
    const hold = ({ detail }: CustomEvent<readonly ButtonName[]>) => {
      this.held = detail;
      this.send();
    };
    return html`${
        this.question === undefined
          ? html`<sm-game-pad @sm-change=${hold}></sm-game-pad>`
          : this.renderAnswers()
      }
      <div class="unseen" role="status">
        ${statusOf(game).map((line) => html`<p>${line}</p>`)}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-game-controls': SmGameControls;
  }
}
