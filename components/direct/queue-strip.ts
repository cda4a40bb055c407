import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { begunIn } from '../../src/editor/direct/progress.ts';
import type { CardState } from '../../src/editor/drafts/states.ts';
import { firstTypes } from '../../src/editor/direct/action-draft.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { ACTIONS, isMove } from '../../src/scene/actions/registry.ts';
import type { Row } from '../../src/scene/script/rows.ts';
import { scriptOf, type Entry } from '../../src/scene/script/script.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Draft } from '../../src/state/draft.ts';
import { derived } from '../../src/state/signals.ts';
import { icon } from '../kit/icon.ts';
import type { Id } from '../../src/scene/types.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { dockStyles } from '../shell/panel-styles.ts';
import { actOutButton } from './act-out-button.ts';
import { faceOf, tieTag } from './card-face.ts';
import { cardMenu, justAdded, sameTimeOffer } from './card-menu.ts';
import { cardStyles } from './card-styles.ts';
import { queueStyles } from './queue-styles.ts';
import { emblem } from './rows.ts';
import { scriptTile } from './script/parts.ts';
import './script/script.ts';
import { warningStyles } from './warning.ts';

/** The chosen row's cards, in order, or the whole script. In Play the running cards light up. */
@customElement('sm-queue-strip')
export class SmQueueStrip extends EditorElement {
  private shownCount = 0;

  @state() private moreFor?: Id;

  static override styles = [baseStyles, dockStyles, cardStyles, queueStyles, warningStyles];

  @derived private get begunCount() {
    const { playback, direct } = this.editor;
    return playback && direct.row ? begunIn(playback.frame, direct.row.id) : 0;
  }

  /** Keeps the running card, the waiting one, the chosen one or the one just added in sight. */
  override updated() {
    const { direct, playback } = this.editor;
    const count = direct.row?.queue.length ?? 0;
    const added = count === this.shownCount + 1 ? ', .add' : '';
    this.shownCount = count;
    const card = this.renderRoot.querySelector(
      `.fresh, [aria-current], .card[aria-expanded='true']${playback ? ', .waits' : ''}${added}`,
    );
    if (card)
      requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  /** More gives way to its tiles, and so hands on the focus. */
  private async showMore(cardId: Id) {
    this.moreFor = cardId;
    await this.updateComplete;
    const first = this.renderRoot.querySelector<HTMLElementTagNameMap['sm-button']>('.rare');
    await first?.updateComplete;
    first?.focus();
  }

  override render() {
    const { editor } = this;
    const { scene, row, card, byFlag, isScriptOpen } = editor.direct;
    const chosen = card && !byFlag ? scriptOf(scene).get(card.id) : undefined;
    // The menu is above the cards, where a resting wrist cannot reach Remove.
    return html`<div class="over column">
        ${chosen ? cardMenu(editor, chosen, { isOpen: this.moreFor === chosen.card.id, open: () => void this.showMore(chosen.card.id) }) : nothing}
      </div>
      ${isScriptOpen ? html`<sm-script .editor=${editor}></sm-script>` : row ? this.renderRow(row) : this.renderNobody()}`;
  }

  private renderRow(row: Row) {
    const { editor } = this;
    const { direct, playback } = editor;
    const { scene } = direct;
    const editable = !playback || playback.editable;
    const script = scriptTile(editor);
    if (!editable && row.queue.length === 0)
      return script ? html`<div class="panel dock row">${script}</div>` : nothing;
    const name = nameOf(scene, row.id);
    const added = justAdded(editor);
    let flags = 0;
    return html`<div
      class="panel dock row"
      role="group"
      aria-label=${msg(str`What ${name} will do`)}
    >
      <div class="owner column">${emblem(scene, row.id, 54)} <bdi>${name}</bdi></div>
      <sm-strip>
        ${repeat(
          row.queue.flatMap(({ id }) => scriptOf(scene).get(id) ?? []),
          ({ card }) => card.id,
          (entry) =>
            html`${this.renderCard(entry, isMove(entry.card) ? ++flags : undefined)}
            ${entry === added ? sameTimeOffer(editor, entry) : nothing}`,
        )}
        ${editable ? direct.unfinishedCards.map((draft) => this.renderUnfinished(draft)) : nothing}
        ${editable && firstTypes(row.id, editor.toolbox).length > 0 ? tile('ph:plus', msg('Add'), () => direct.newCard(), { class: 'add' }) : nothing}
      </sm-strip>
      ${script} ${actOutButton(editor)}
    </div>`;
  }

  private renderNobody() {
    if (this.editor.playback) return nothing;
    return html`<div class="panel row">
      <p class="empty">${msg('There is nobody to direct yet.')}</p>
      ${button('ph:person', msg('Add a figure'), () => this.editor.setMode('edit'), { look: 'solid' })}
    </div>`;
  }

  private renderCard(entry: Entry, flag?: number) {
    const { direct, playback } = this.editor;
    const face = faceOf(this.editor, entry);
    const locked = entry.index < direct.lockedCount;
    const padlock = locked && playback?.paused === true;
    const isDone = entry.index < this.begunCount && !face.isRunning;
    return html`<button
      type="button"
      class="card column ${isDone ? 'done' : ''} ${this.editor.actOut?.freshCards?.has(entry.card.id) ? 'fresh' : ''} ${face.classes}"
      aria-label=${face.text}
      aria-description=${face.description ?? nothing}
      aria-expanded=${face.isChosen}
      aria-disabled=${locked}
      aria-current=${face.isRunning ? 'step' : nothing}
      @click=${() => direct.chooseCard(face.isChosen && !direct.byFlag ? undefined : entry.card.id)}
    >
      <span class="corner" data-flag=${padlock || !flag ? nothing : flag}
        >${padlock ? icon('ph:lock') : nothing}</span
      >
      ${face.picture} ${face.sign}
      <span class="detail">${face.text}</span>
      ${face.tie ? tieTag(direct.scene, face.tie) : nothing}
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
      <span class="picture">${icon(picture)}</span>
      <span class="detail">${msg('Not finished')}</span>
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-queue-strip': SmQueueStrip;
  }
}
