import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { AliveDraft } from '../../src/paint/alive/alive-draft.ts';
import type { Choice } from '../../src/scene/fields.ts';
import type { PlanName } from '../../src/scene/skeleton/plans.ts';
import { actTiles, openingAct } from '../cast/act-tiles.ts';
import type { Rehearse } from '../cast/acts.ts';
import '../cast/figure-preview.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { historyKey } from '../kit/history-keys.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import './board.ts';
import type { Mending } from './board.ts';
import { aliveStyles } from './styles.ts';

const MENDINGS = {
  dots: {
    label: () => msg('Dots'),
    icon: 'ph:graph',
    hint: () => msg('Drag each dot to where your drawing bends.'),
  },
  add: {
    label: () => msg('Add'),
    icon: 'ph:paint-brush-broad',
    hint: () => msg('Rub over the bits that are missing.'),
  },
  remove: {
    label: () => msg('Take away'),
    icon: 'ph:eraser',
    hint: () => msg('Rub over the bits that do not belong.'),
  },
} as const satisfies Record<Mending, Choice & { hint: () => string }>;

const LEGS = {
  two_legs: { label: () => msg('Two legs'), icon: 'ph:person' },
  four_legs: { label: () => msg('Four legs'), icon: 'ph:horse' },
  no_legs: { label: () => msg('No legs'), icon: 'ph:ghost' },
} as const satisfies Record<PlanName, Choice>;

/**
 * A dialog in which a child puts right a drawing's outline and joints, and watches it move. With no
 * `draft` yet, it says that the drawing is being lifted.
 *
 * Events: `sm-done` with the cast member, and `sm-close` for Back or Escape.
 */
@customElement('sm-alive')
export class SmAlive extends SmElement {
  @property({ attribute: false }) draft?: AliveDraft;
  @property({ attribute: false }) rehearse?: Rehearse;
  @state() private mending: Mending = 'dots';
  @state() private act = openingAct();

  static override styles = [baseStyles, aliveStyles];

  private onKey = (event: KeyboardEvent) => {
    const way = historyKey(event);
    if (!way) return;
    event.preventDefault();
    this.draft?.travel(way);
  };

  private finish = async () => {
    const figure = await this.draft?.finished();
    if (figure) this.emit('sm-done', figure);
  };

  private get hint(): string {
    const { draft, mending } = this;
    if (!draft) return msg('Waking up your drawing…');
    const isStuck = draft.isEmpty && mending !== 'add';
    return isStuck
      ? msg('No drawing here yet. Tap Add and rub over it.')
      : MENDINGS[mending].hint();
  }

  private renderTools() {
    return (Object.keys(MENDINGS) as Mending[]).map((name) =>
      tile(MENDINGS[name].icon, MENDINGS[name].label(), () => (this.mending = name), {
        pressed: name === this.mending,
        disabled: !this.draft,
      }),
    );
  }

  private renderBody() {
    const { draft } = this;
    const disabled = !draft?.figure;
    const plans = (Object.keys(LEGS) as PlanName[]).map((plan) =>
      tile(LEGS[plan].icon, LEGS[plan].label(), () => draft?.choosePlan(plan), {
        pressed: !disabled && plan === draft.work.plan,
        disabled,
      }),
    );
    return [...plans, tile('ph:flip-horizontal', msg('Flip'), () => draft?.flip(), { disabled })];
  }

  override render() {
    const { draft } = this;
    const slot = 'footer';
    const close = () => this.emit('sm-close');
    const blank = html`<div class="view blank"></div>`;
    const board = html`<sm-alive-board
      class="view"
      .draft=${draft}
      .mending=${this.mending}
    ></sm-alive-board>`;
    const preview = html`<sm-figure-preview
      class="view"
      .member=${draft?.figure}
      .act=${this.act}
      .rehearse=${this.rehearse}
    ></sm-figure-preview>`;
    return html`<sm-dialog
      cancellable
      stays
      heading=${msg('It is alive!')}
      @sm-close=${close}
      @keydown=${this.onKey}
    >
      <div class="screen" aria-busy=${draft ? nothing : 'true'}>
        <div class="tools">${this.renderTools()}</div>
        <div class="board column">
          ${draft ? board : blank}
          <p class="hint" role="status">${this.hint}</p>
        </div>
        <div class="preview column">
          ${draft?.figure ? preview : blank}
          <div class="bar" role="group" aria-label=${msg('Try it out')}>
            ${actTiles(this.act, (act) => (this.act = act), !draft?.figure)}
          </div>
        </div>
        <div class="body bar">${this.renderBody()}</div>
      </div>
      ${button('ph:arrow-u-up-left', msg('Undo'), () => draft?.travel('undo'), { slot, class: 'first', disabled: !draft?.steps.canUndo })}
      ${button('ph:arrow-left', msg('Back'), close, { slot })}
      ${button('ph:check', msg('Done'), () => void this.finish(), { slot, look: 'solid', disabled: !draft?.figure })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-alive': SmAlive;
  }
}
