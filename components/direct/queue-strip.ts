import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { movesOf } from '../../src/editor/waypoints.ts';
import type { CardState } from '../../src/editor/drafts/states.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { ACTIONS, type Action } from '../../src/scene/actions/registry.ts';
import { copyAction, removeActions, reorderAction } from '../../src/scene/commands/queue.ts';
import { figureIn } from '../../src/scene/lookup.ts';
import { actionPhrase, nameOf } from '../../src/scene/summary.ts';
import type { Stickman } from '../../src/scene/types.ts';
import { REASONS } from '../../src/scene/warnings/reasons.ts';
import type { Draft } from '../../src/state/draft.ts';
import { derived } from '../../src/state/signals.ts';
import { icon, orderIcons } from '../kit/icon.ts';
import '../kit/picture.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { dockStyles } from '../shell/panel-styles.ts';
import { portraitOf } from './phrases.ts';
import { queueStyles } from './queue-styles.ts';
import { warningNote, warningStyles } from './warning.ts';

/** The chosen figure's cards, in order. In Play the running card lights up. */
@customElement('sm-queue-strip')
export class SmQueueStrip extends EditorElement {
  private shownCount = 0;

  static override styles = [baseStyles, dockStyles, queueStyles, warningStyles];

  private get scene() {
    return this.editor.playback?.scene ?? this.editor.scene;
  }

  private get figure() {
    return figureIn(this.scene, this.editor.direct.figure?.id);
  }

  private get progress() {
    return this.editor.playback?.frame.figures.find(({ id }) => id === this.figure?.id);
  }

  @derived private get doneCount() {
    return this.progress?.queueIndex ?? 0;
  }

  @derived private get isBusy() {
    return this.progress?.busy ?? false;
  }

  /** Keeps the running card, the chosen one or the one just added in sight. */
  override updated() {
    const count = this.figure?.queue.length ?? 0;
    const wanted = count === this.shownCount + 1 ? ', .add' : '';
    this.shownCount = count;
    const card = this.renderRoot.querySelector(
      `[aria-current], .card[aria-expanded='true']${wanted}`,
    );
    if (card)
      requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  override render() {
    const { editor, figure, scene } = this;
    const { direct, playback } = editor;
    const editable = !playback || playback.editable;
    if (!figure) return playback ? nothing : this.renderNobody();
    if (!editable && figure.queue.length === 0) return nothing;
    const name = nameOf(scene, figure.id);
    return html`<div class="over column">
        ${direct.card && !direct.byFlag ? this.renderMenu(figure, direct.card) : nothing}
      </div>
      <div class="panel dock row" role="group" aria-label=${msg(str`What ${name} will do`)}>
        <div class="owner column">
          <sm-picture .subject=${portraitOf(figure)} width="54"></sm-picture>
          <bdi>${name}</bdi>
        </div>
        <sm-strip>
          ${repeat(
            figure.queue,
            ({ id }) => id,
            (action, index) => this.renderCard(figure, action, index),
          )}
          ${editable ? direct.unfinishedCards.map((draft) => this.renderUnfinished(draft)) : nothing}
          ${
            figure.queue.length === 0
              ? button('ph:flag-pennant', msg('Where to?'), () => direct.begin('move_to'), {
                  look: 'solid',
                })
              : nothing
          }
          ${editable ? tile('ph:plus', msg('Add'), () => direct.newCard(), { class: 'add' }) : nothing}
        </sm-strip>
      </div>`;
  }

  private renderNobody() {
    return html`<div class="panel row">
      <p class="empty">${msg('There is nobody to direct yet.')}</p>
      ${button('ph:person', msg('Add a figure'), () => this.editor.setMode('edit'), { look: 'solid' })}
    </div>`;
  }

  private renderCard(figure: Stickman, action: Action, index: number) {
    const { direct, story, playback } = this.editor;
    const phrase = actionPhrase({ story, scene: this.scene }, action);
    const locked = index < direct.lockedCount;
    const padlock = locked && playback?.paused === true;
    const chosen = direct.card === action;
    const warning = direct.forecast.warning(figure.id, action);
    const trouble = warning && REASONS[warning.reason];
    const flag = movesOf(figure).findIndex((move) => move === action) + 1;
    return html`<button
      type="button"
      class="card column ${index < this.doneCount ? 'done' : ''} ${trouble ? 'warned' : ''}"
      aria-label=${phrase.text}
      aria-description=${trouble?.text() ?? ('recording' in action ? msg('Your voice') : nothing)}
      aria-expanded=${chosen}
      aria-disabled=${locked}
      aria-current=${this.isBusy && index === this.doneCount ? 'step' : nothing}
      @click=${() => direct.chooseCard(chosen && !direct.byFlag ? undefined : action.id)}
    >
      <span class="corner" data-flag=${padlock || !flag ? nothing : flag}
        >${padlock ? icon('ph:lock') : nothing}</span
      >
      ${phrase.icon ? icon(phrase.icon, chosen || locked ? undefined : phrase.colour) : nothing}
      ${trouble ? html`<span class="corner warning">${icon(trouble.icon)}</span>` : nothing}
      <span class="detail">${phrase.text}</span>
    </button>`;
  }

  private renderUnfinished(draft: Draft<CardState>) {
    const { icon: picture, label } = ACTIONS[draft.state.action.type];
    return html`<button
      type="button"
      class="card column unfinished"
      aria-label=${`${label()} · ${msg('Not finished')}`}
      @click=${() => this.editor.direct.carryOn(draft)}
    >
      <span class="corner">${icon('ph:note-pencil')}</span>
      ${icon(picture)} <span class="detail">${msg('Not finished')}</span>
    </button>`;
  }

  /** Above the strip, where a resting wrist cannot reach Remove. */
  private renderMenu({ id, queue }: Stickman, card: Action) {
    const { editor } = this;
    const { direct } = editor;
    const index = queue.indexOf(card);
    const before = (at: number) => () => editor.apply(reorderAction(id, card.id, queue[at]?.id));
    const unlocked = queue.slice(direct.lockedCount).map((action) => action.id);
    const [back, on] = orderIcons();
    const quiet = { look: 'quiet' } as const;
    const warning = direct.forecast.warning(id, card);
    // A mend may move a card that has already been played.
    const mend = editor.playback ? undefined : editor.apply.bind(editor);
    return html`${warning ? html`<div class="panel trouble">${warningNote(warning, mend)}</div>` : nothing}
      <div class="panel menu pops" role="group" aria-label=${msg('This card')}>
        <sm-strip>
          ${tile('ph:pencil-simple', msg('Change'), () => direct.editCard(card), { look: 'solid' })}
          ${tile(back, msg('Sooner'), before(index - 1), { ...quiet, disabled: index <= direct.lockedCount })}
          ${tile(on, msg('Later'), before(index + 2), { ...quiet, disabled: index === queue.length - 1 })}
          ${tile('ph:columns-plus-left', msg('Add before'), () => direct.newCard(card.id), quiet)}
          ${tile('ph:copy', msg('Copy'), () => editor.apply(copyAction(id, card.id)), quiet)}
          ${tile('ph:trash', msg('Remove'), () => editor.apply(removeActions(id, [card.id])), { ...quiet, accent: 'danger' })}
          ${tile('ph:broom', msg('Clear all'), () => editor.apply(removeActions(id, unlocked)), { ...quiet, accent: 'danger' })}
        </sm-strip>
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-queue-strip': SmQueueStrip;
  }
}
