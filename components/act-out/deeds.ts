import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { DEED_ROW, placeDeeds, type DeedRow } from '../../src/editor/act-out/deed-places.ts';
import type { LivePerformance } from '../../src/editor/act-out/live.ts';
import { SECOND_TAP } from '../../src/editor/second-tap.ts';
import type { Words } from '../../src/i18n/words.ts';
import { toScreen } from '../../src/maths/view.ts';
import { ACTIONS } from '../../src/scene/actions/registry.ts';
import { GESTURES } from '../../src/scene/choices.ts';
import type { Deed } from '../../src/scene/performance.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Id } from '../../src/scene/types.ts';
import { sameData } from '../../src/state/same-data.ts';
import { derived, effect, untracked } from '../../src/state/signals.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { emblem } from '../direct/rows.ts';
import '../kit/button.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';

const FACES: Readonly<Record<Deed, { icon: IconName; label: Words; colour: string }>> = {
  wave: { ...GESTURES.wave, colour: PAINTS.orange },
  dance: { ...GESTURES.dance, colour: PAINTS.purple },
  flop: { ...ACTIONS.ragdoll, colour: PAINTS.red },
  jump: { ...ACTIONS.jump, colour: PAINTS.green },
  throw: { ...ACTIONS.throw, colour: PAINTS.teal },
  drop: { ...ACTIONS.drop, colour: PAINTS.blue },
};
/** A row stays where it is for so long after a press, and still answers for so long where it was. */
const MS = { stays: 2500, lingers: 800 };

/** The buttons of the figures in hand, each row under its own. They answer a finger as it lands, beside any that leads. */
@customElement('sm-deeds')
export class SmDeeds extends EditorElement {
  @property({ attribute: false }) live!: LivePerformance;
  @state() private rows: readonly DeedRow[] = [];
  /** Unseen, where a row has just been, for a finger that was on its way there. */
  @state() private left: readonly DeedRow[] = [];
  private pressed?: { id: Id; deed: Deed; time: number };
  private stopPlacing?: () => void;
  private timer?: number;

  static override styles = [
    baseStyles,
    css`
      .row {
        position: absolute;
        left: 0;
        top: 0;
        inline-size: ${DEED_ROW.x}px;
        block-size: ${DEED_ROW.y}px;
        gap: 2px;
        padding: 4px 6px;
        touch-action: none;
        --button-size: var(--main);
        --icon-size: 38px;
        --button-radius: 20px;
      }
      .panel {
        transition: translate 0.25s ease-out;
      }
      .owner {
        display: grid;
        place-items: center;
      }
      .row > * {
        flex: 1 1 0;
        min-inline-size: 0;
        align-self: stretch;
        pointer-events: auto;
      }
      sm-button::part(button) {
        padding-inline: 0;
      }
    `,
  ];

  override connectedCallback() {
    super.connectedCallback();
    this.stopPlacing = effect(() => this.place());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.stopPlacing?.();
  }

  /** As text, so that the buttons are drawn again only when it is another. */
  @derived private get carriers(): string {
    return this.live.inHand.filter((id) => this.live.isCarrying(id)).join();
  }

  private place() {
    const { live, pressed } = this;
    const { view } = this.editor.camera;
    const fingers = live.led.leads.places;
    const isInUse = (id: Id) => pressed?.id === id && performance.now() - pressed.time < MS.stays;
    const wanted = live.inHand.map((id) => ({
      id,
      x: toScreen(view, live.figure(id)?.position ?? view.centre).x,
      mayFollow: (fingers.has(id) || live.count !== 0) && !isInUse(id),
    }));
    const onScreen = [...fingers.values()].map((at) => toScreen(view, at));
    const rows = placeDeeds(this.rows, wanted, onScreen, view.size);
    if (sameData(rows, this.rows)) return;
    untracked(() => {
      this.left = this.rows.filter(({ box }) => !rows.some((row) => sameData(row.box, box)));
      this.rows = rows;
    });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.left = []), MS.lingers);
  }

  private press(id: Id, deed: Deed, { timeStamp: time }: Event) {
    const { pressed } = this;
    const isSecond = pressed?.id === id && time - pressed.time < SECOND_TAP.withinMs;
    // Drop turns into Jump under the finger.
    if (isSecond && (pressed.deed === deed || pressed.deed === 'drop')) return;
    this.pressed = { id, deed, time };
    this.live.ask(id, deed);
  }

  private carries(id: Id): boolean {
    return this.carriers.split(',').includes(String(id));
  }

  /** Throw takes the portrait's place and Drop takes Jump's, so that the others stay where they are. */
  private deedsOf(id: Id): Deed[] {
    return this.carries(id)
      ? ['throw', 'wave', 'dance', 'flop', 'drop']
      : ['wave', 'dance', 'flop', 'jump'];
  }

  override render() {
    const { scene, count } = this.live;
    const at = ({ box }: DeedRow) => `translate: ${box.left}px ${box.top}px`;
    const press = (id: Id, deed: Deed) => (event: Event) => this.press(id, deed, event);
    // A click with no count came from a key or a screen reader.
    const click = (id: Id, deed: Deed) => (event: MouseEvent) =>
      event.detail === 0 && this.press(id, deed, event);
    return html`${this.left.map(
      (row) =>
        html`<div class="row" aria-hidden="true" .style=${at(row)}>
          ${this.carries(row.id) ? nothing : html`<span class="owner"></span>`}
          ${this.deedsOf(row.id).map((deed) => html`<span @pointerdown=${press(row.id, deed)}></span>`)}
        </div>`,
    )}
    ${repeat(
      this.rows,
      ({ id }) => id,
      (row) =>
        html`<div
          class="panel row pops"
          role="group"
          aria-label=${nameOf(scene, row.id)}
          .style=${at(row)}
        >
          ${this.carries(row.id) ? nothing : html`<span class="owner">${emblem(scene, row.id, 52)}</span>`}
          ${this.deedsOf(row.id).map(
            (deed) =>
              html`<sm-button
                shape="tile"
                label=${FACES[deed].label()}
                .icon=${FACES[deed].icon}
                .colour=${FACES[deed].colour}
                ?disabled=${count !== 0}
                @pointerdown=${press(row.id, deed)}
                @click=${click(row.id, deed)}
              ></sm-button>`,
          )}
        </div>`,
    )}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-deeds': SmDeeds;
  }
}
