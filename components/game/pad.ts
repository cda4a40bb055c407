import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { buttonForKey, BUTTONS, heldOnGamepads, type ButtonName } from './buttons.ts';

/** A press by a screen reader or a switch has no length of its own. */
const CLICK_MS = 250;

/**
 * Large buttons for several fingers at once. While it is in the page it also hears keys and gamepads.
 *
 * Events: `sm-change` with the names of the buttons that are held, oldest first.
 */
@customElement('sm-game-pad')
export class SmGamePad extends SmElement {
  @state() private held: readonly ButtonName[] = [];
  /** By the finger, key or gamepad button that holds each. */
  private readonly holders = new Map<number | string, ButtonName>();
  private readonly fingers = new Set<number>();
  private life = new AbortController();

  static override styles = [
    baseStyles,
    css`
      :host {
        --size: clamp(72px, 13vmin, 108px);
        display: block;
        direction: ltr;
      }
      [role='group'] {
        display: flex;
        align-items: end;
      }
      /* The padding catches a thumb that misses. */
      button {
        padding: 14px 7px;
        border: 0;
        background: none;
        color: var(--white);
        font: inherit;
        font-size: var(--text-small);
        font-weight: 900;
        pointer-events: auto;
        touch-action: none;
        user-select: none;
        -webkit-user-select: none;
        -webkit-tap-highlight-color: transparent;
        --face: var(--ink-soft);
      }
      span {
        display: grid;
        place-content: center;
        justify-items: center;
        inline-size: var(--size);
        block-size: var(--size);
        border: 4px solid var(--white);
        border-radius: 50%;
        background: var(--face);
        box-shadow: 0 6px 0 rgb(0 0 0 / 0.25);
      }
      .icon {
        font-size: calc(var(--size) * 0.44);
      }
      [name='right'] {
        margin-inline-end: auto;
      }
      [name='bonk'] {
        --face: var(--danger);
      }
      [name='jump'] {
        --face: var(--edit);
      }
      .held span {
        translate: 0 6px;
        box-shadow: none;
        filter: brightness(1.25);
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    const { signal } = (this.life = new AbortController());
    window.addEventListener('keydown', this.onKey, { signal, capture: true });
    window.addEventListener('keyup', this.onKey, { signal, capture: true });
    window.addEventListener('blur', this.letGo, { signal });
    const poll = () => {
      if (signal.aborted) return;
      const onGamepads = heldOnGamepads();
      for (const name of Object.keys(BUTTONS) as ButtonName[])
        this.hold(`gamepad ${name}`, onGamepads.includes(name) ? name : undefined);
      requestAnimationFrame(poll);
    };
    requestAnimationFrame(poll);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.life.abort();
    this.letGo();
  }

  private readonly letGo = () => {
    this.fingers.clear();
    for (const holder of [...this.holders.keys()]) this.hold(holder);
  };

  private hold(holder: number | string, name?: ButtonName): void {
    if (this.holders.get(holder) === name) return;
    this.holders.delete(holder);
    if (name) this.holders.set(holder, name);
    this.held = [...this.holders.values()];
    this.emit('sm-change', this.held);
  }

  private readonly onKey = (event: KeyboardEvent) => {
    const name = buttonForKey(event.code);
    if (!name) return;
    const isDown = event.type === 'keydown';
    const [target] = event.composedPath();
    const isForOthers =
      event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement;
    if (isDown ? isForOthers : !this.holders.has(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    this.hold(event.code, isDown ? name : undefined);
  };

  /** A thumb can slide from one button to the next, and one that slips off keeps what it held. */
  private readonly onFinger = ({ type, pointerId, clientX, clientY }: PointerEvent) => {
    if (type === 'pointerdown') this.fingers.add(pointerId);
    if (!this.fingers.has(pointerId)) return;
    const under = this.shadowRoot?.elementFromPoint(clientX, clientY)?.closest('button');
    if (under?.getRootNode() === this.shadowRoot) this.hold(pointerId, under.name as ButtonName);
  };

  private readonly onLift = ({ pointerId }: PointerEvent) => {
    this.fingers.delete(pointerId);
    this.hold(pointerId);
  };

  private renderButton(name: ButtonName) {
    const click = ({ detail }: MouseEvent) => {
      if (detail > 0) return;
      this.hold('click', name);
      setTimeout(() => this.hold('click'), CLICK_MS);
    };
    const press = (event: PointerEvent) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.onFinger(event);
    };
    return html`<button
      type="button"
      name=${name}
      class=${this.held.includes(name) ? 'held' : ''}
      @pointerdown=${press}
      @pointermove=${this.onFinger}
      @lostpointercapture=${this.onLift}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @click=${click}
    >
      <span>${icon(BUTTONS[name].icon)}${BUTTONS[name].label()}</span>
    </button>`;
  }

  override render() {
    return html`<div role="group" aria-label=${msg('Game buttons')}>
      ${(Object.keys(BUTTONS) as ButtonName[]).map((name) => this.renderButton(name))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-game-pad': SmGamePad;
  }
}
