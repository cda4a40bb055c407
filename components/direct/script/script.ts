import { html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { placeOfTick, type Placed } from '../../../src/editor/direct/script/layout.ts';
import { showMoments } from '../../../src/editor/direct/script/moment.ts';
import { dropPlace } from '../../../src/editor/direct/script/moves.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { msg } from '../../../src/i18n/words.ts';
import { moveAction } from '../../../src/scene/commands/queue.ts';
import type { Place } from '../../../src/scene/script/rewrite.ts';
import { newestIn } from '../../../src/scene/script/script.ts';
import type { Id } from '../../../src/scene/types.ts';
import { derived, effect, untracked, watch } from '../../../src/state/signals.ts';
import { baseStyles } from '../../kit/styles.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import { actOutButton } from '../act-out-button.ts';
import { justAdded, sameTimeCommand, sameTimeOffer, stepCommand } from '../card-menu.ts';
import { cardStyles } from '../card-styles.ts';
import { rowsOffered } from '../rows.ts';
import { CardDrag, type Carried } from './card-drag.ts';
import { bandsOf, readingSign, SIZES, topOf, type Band } from './geometry.ts';
import { neighbour, wayOf } from './keys.ts';
import * as parts from './parts.ts';
import { Scroller } from './scroller.ts';
import { scriptStyles } from './styles.ts';

/** Everybody's cards, a row each, along one time line. In Play a line runs along it. */
@customElement('sm-script')
export class SmScript extends EditorElement {
  @query('.board') private board!: HTMLElement;
  @query('.line') private line!: HTMLElement | null;
  private lineAt?: number;
  /** The card that is kept in sight as the times come in, until the child looks elsewhere. */
  private followedId?: Id;
  private stops: (() => void)[] = [];
  private readonly scroller = new Scroller(() => this.board);
  private readonly sizes = new ResizeObserver(() => requestAnimationFrame(() => this.show()));
  private readonly drag = new CardDrag(
    () => this.board,
    (carried) => this.drop(carried),
  );

  static override styles = [baseStyles, cardStyles, scriptStyles];

  private get timeline() {
    return timelineOf(this.editor);
  }

  /** While it plays, those with nothing to do leave their room to the stage. */
  @derived private get bands() {
    const { playback } = this.editor;
    const isWatching = playback !== undefined && !playback.editable;
    const rows = rowsOffered(this.editor).filter(({ queue }) => !isWatching || queue.length > 0);
    return bandsOf(rows, this.timeline.layout);
  }

  /** Of the row whose card began last in Play, or else of the chosen one. */
  @derived private get wantedTop() {
    const { played, script } = this.timeline;
    const row = script.get([...played.running].at(-1) ?? 0)?.row ?? this.editor.direct.row;
    return row && this.bands.get(row.id)?.top;
  }

  override firstUpdated() {
    const { editor, timeline } = this;
    for (const each of [this.board, ...this.board.children]) this.sizes.observe(each);
    const [chosenId, newestId] = [() => editor.direct.card?.id, () => newestIn(timeline.script)];
    const layout = () => timeline.layout;
    untracked(() => {
      this.stops = [
        showMoments(editor),
        effect(() => this.placeLine()),
        watch(chosenId, (id) => id !== undefined && void this.follow(id)),
        watch(newestId, (id, before) => id > before && void this.follow(id)),
        watch(layout, () => void this.follow(this.followedId)),
        watch(
          () => editor.playback,
          () => void this.follow(undefined),
        ),
        watch(
          () => timeline.script,
          () => this.drag.cancel(),
        ),
        watch(
          () => this.wantedTop,
          () => void this.updateComplete.then(() => this.showRow()),
        ),
      ];
      // A story that has only been opened is read from its beginning.
      if (!editor.playback && editor.document.canUndo) void this.follow(newestId());
    });
  }

  override updated() {
    untracked(() => this.placeLine());
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    for (const stop of this.stops) stop();
    this.sizes.disconnect();
    this.drag.cancel();
  }

  private async follow(cardId: Id | undefined) {
    this.followedId = cardId;
    await this.updateComplete;
    this.show();
    await this.updateComplete;
  }

  private show() {
    const placed = this.timeline.layout.cards.get(this.followedId ?? 0);
    if (!placed) return this.scroller.measure();
    const top = topOf(this.bands, placed);
    const [from, to] = [placed.from - SIZES.spare, placed.to + SIZES.spare];
    this.scroller.show({ from, to, top, bottom: top + SIZES.lane });
  }

  private showRow() {
    const { wantedTop: top } = this;
    if (top !== undefined && !this.editor.direct.card)
      this.scroller.show({ top, bottom: top + SIZES.lane });
  }

  // Only the line moves from frame to frame, and a whole render for that is dear.
  private placeLine() {
    const { playback, direct } = this.editor;
    const tick = playback?.tick ?? direct.moment?.frame.tick;
    const at = tick === undefined ? undefined : placeOfTick(this.timeline.layout, tick);
    const { line } = this;
    if (!line || at === this.lineAt) return;
    this.lineAt = at;
    line.hidden = at === undefined;
    if (at === undefined) return;
    line.style.translate = `${readingSign() * at}px`;
    if (playback) this.scroller.keepUpWith(at);
  }

  private placeFor({ cardId, to, isAway }: Carried): Place | undefined {
    const { timeline } = this;
    const own = timeline.layout.cards.get(cardId);
    const across = (card: Placed) => Math.abs(topOf(this.bands, card) + SIZES.lane / 2 - to.y);
    if (isAway || !own) return undefined;
    return dropPlace(timeline.script, own, timeline.othersThan(cardId), { at: to.x, across });
  }

  private drop(carried: Carried) {
    const place = this.placeFor(carried);
    if (place) this.editor.apply(moveAction(carried.cardId, place));
  }

  private tap({ detail }: MouseEvent, { entry: { card }, start }: Placed) {
    const { direct, playback } = this.editor;
    if (detail > 0 && this.drag.hasMoved) return;
    if (playback && direct.isLocked(card.id)) playback.goTo(start, { paused: true });
    else direct.chooseCard(direct.card === card && !direct.byFlag ? undefined : card.id);
  }

  /** Arrows go from card to card. With Shift they move the card, or set it beside the one before. */
  private async key(event: KeyboardEvent, placed: Placed) {
    const { editor, timeline } = this;
    const way = wayOf(event);
    if (!way || event.altKey || event.metaKey) return;
    event.preventDefault();
    let { id } = placed.entry.card;
    if (!event.shiftKey) {
      const cards = [...timeline.layout.cards.values()];
      id = neighbour(cards, placed, way, (card) => topOf(this.bands, card))?.entry.card.id ?? id;
    } else if (!editor.direct.isLocked(id)) {
      const isAlong = way === 'before' || way === 'after';
      const command = isAlong
        ? stepCommand(editor, placed.entry, way)
        : sameTimeCommand(editor, id);
      editor.direct.chooseCard(id);
      if (command) editor.apply(command);
    }
    await this.follow(id);
    this.renderRoot
      .querySelector<HTMLElement>(`[data-card='${id}']`)
      ?.focus({ preventScroll: true });
  }

  private turnPage(direction: number) {
    this.followedId = undefined;
    this.scroller.turnPage(direction);
  }

  override render() {
    const { editor, bands, drag, scroller } = this;
    const [{ layout }, { carried }, { drawn }] = [this.timeline, drag, scroller];
    const place = carried && this.placeFor(carried);
    const hands: parts.CardHands = {
      carried,
      place,
      press: (event, id) => drag.begin(event, id),
      tap: (event, card) => this.tap(event, card),
      key: (event, card) => void this.key(event, card),
    };
    const isHeld = ({ entry: { card } }: Placed) =>
      card.id === carried?.cardId || card === editor.direct.card;
    const cards = [...layout.cards.values()].filter(
      (card) => isHeld(card) || (card.to >= drawn.from && card.from <= drawn.to),
    );
    const cardsOf = ({ row }: Band) => cards.filter(({ entry }) => entry.row.id === row.id);
    const isDrawn = (band: Band) =>
      (band.top + band.height >= drawn.top && band.top <= drawn.bottom) ||
      cardsOf(band).some(isHeld);
    const renderCards = (band: Band) =>
      repeat(
        cardsOf(band),
        ({ entry }) => entry.card.id,
        (card) => parts.card(editor, card, hands),
      );
    const rows = [...bands.values()];
    const height = rows.reduce<number>((sum, band) => sum + band.height, SIZES.ruler);
    const added = justAdded(editor);
    return html`<div class="panel row" role="group" aria-label=${msg('Script')}>
      <div class="board scrolls grow" @scroll=${scroller.measure}>
        <div
          class="page"
          .style=${`inline-size: ${SIZES.head + layout.length + SIZES.spare}px; block-size: ${height}px`}
          @pointerdown=${() => (this.followedId = undefined)}
          @pointermove=${drag.move}
          @pointerup=${drag.end}
          @pointercancel=${drag.end}
        >
          ${parts.ruler(editor, drawn)}
          ${repeat(
            rows.filter(isDrawn),
            ({ row }) => row.id,
            (band) => parts.band(editor, band, renderCards(band)),
          )}
          ${cards.map((card) => parts.join(layout, bands, card))} ${parts.dropMark(layout, place)}
          <div class="line ${editor.playback ? '' : 'behind'}" hidden></div>
        </div>
      </div>
      <div class="tools column">
        ${parts.scriptTile(editor)} ${actOutButton(editor, 'tile')}
        ${added ? sameTimeOffer(editor, added) : nothing}
        ${scroller.overflows ? parts.pageButtons((direction) => this.turnPage(direction)) : nothing}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-script': SmScript;
  }
}
