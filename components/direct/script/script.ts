import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { placeOfTick, type Placed } from '../../../src/editor/direct/script/layout.ts';
import { showMoments } from '../../../src/editor/direct/script/moment.ts';
import { dropPlace } from '../../../src/editor/direct/script/moves.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import type { Editor } from '../../../src/editor/editor.ts';
import { secondsText } from '../../../src/i18n/format.ts';
import { msg } from '../../../src/i18n/words.ts';
import { moveAction } from '../../../src/scene/commands/queue.ts';
import type { Place } from '../../../src/scene/script/rewrite.ts';
import { newestIn, scriptOf } from '../../../src/scene/script/script.ts';
import { nameOf } from '../../../src/scene/summary.ts';
import type { Id } from '../../../src/scene/types.ts';
import { sameData } from '../../../src/state/same-data.ts';
import { derived, effect, untracked, watch } from '../../../src/state/signals.ts';
import { icon } from '../../kit/icon.ts';
import { baseStyles } from '../../kit/styles.ts';
import { button, tile } from '../../kit/tile.ts';
import { EditorElement } from '../../shell/editor-element.ts';
import { faceOf, SAME_TIME_ICON, tieTag } from '../card-face.ts';
import { justAdded, sameTimeCommand, sameTimeOffer, stepCommand } from '../card-menu.ts';
import { cardStyles } from '../card-styles.ts';
import { emblem, rowsOffered, rowWarning, turnTo } from '../rows.ts';
import { CardDrag, type Carried } from './card-drag.ts';
import { bandsOf, bringIntoSight, pagesAround, readingSign, sightOf } from './geometry.ts';
import { SIZES, topOf, type Band, type Sight } from './geometry.ts';
import { neighbour, wayOf } from './keys.ts';
import { scriptStyles } from './styles.ts';

/** Opens and closes the script, once there is one. */
export function scriptTile({ direct, basicsOnly }: Editor): TemplateResult | undefined {
  const { isScriptOpen: expanded } = direct;
  if (!expanded && (basicsOnly || scriptOf(direct.scene).size === 0)) return undefined;
  const toggle = () => direct.showScript(!expanded);
  return tile(expanded ? 'ph:caret-down' : 'ph:scroll', msg('Script'), toggle, {
    look: 'quiet',
    class: 'script',
    expanded,
  });
}

/** Everybody's cards, a row each, along one time line. In Play a line runs along it. */
@customElement('sm-script')
export class SmScript extends EditorElement {
  @state() private drawn: Sight = pagesAround({ from: 0, to: innerWidth, top: 0, bottom: 1 });
  @state() private overflows = false;
  @query('.board') private board!: HTMLElement;
  @query('.line') private line!: HTMLElement | null;
  private sight?: Sight;
  private stops: (() => void)[] = [];
  private readonly sizes = new ResizeObserver(() => requestAnimationFrame(this.measure));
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

  /** What should be in sight: the chosen card or, until one is chosen, the newest. */
  @derived private get wantedId() {
    const { direct, playback } = this.editor;
    return direct.card?.id ?? (playback ? undefined : newestIn(this.timeline.script));
  }

  /** The row of the card that began last in Play, or else the chosen one. */
  @derived private get wantedRowId() {
    const { played, script } = this.timeline;
    return (script.get([...played.running].at(-1) ?? 0)?.row ?? this.editor.direct.row)?.id;
  }

  override firstUpdated() {
    const { editor, timeline } = this;
    this.sizes.observe(this.board);
    if (this.board.firstElementChild) this.sizes.observe(this.board.firstElementChild);
    const showWanted = () => void this.updateComplete.then(() => this.show(this.wantedId));
    untracked(() => {
      this.stops = [
        showMoments(editor),
        effect(() => this.placeLine()),
        watch(
          () => editor.direct.card?.id,
          (id) => id !== undefined && showWanted(),
        ),
        watch(() => timeline.layout, showWanted),
        watch(
          () => timeline.script,
          () => this.drag.cancel(),
        ),
        watch(
          () => this.wantedRowId,
          () => this.showRow(),
        ),
      ];
      showWanted();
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

  private readonly measure = () => {
    const { board } = this;
    this.sight = sightOf(board);
    this.overflows = board.scrollWidth > board.clientWidth + 1;
    const drawn = pagesAround(this.sight);
    if (!sameData(drawn, this.drawn)) this.drawn = drawn;
  };

  private show(cardId: Id | undefined) {
    const placed = this.timeline.layout.cards.get(cardId ?? 0);
    if (!placed || this.drag.carried) return;
    const top = topOf(this.bands, placed);
    const [from, to] = [placed.from - SIZES.spare, placed.to + SIZES.spare];
    bringIntoSight(this.board, { from, to, top, bottom: top + SIZES.lane });
    this.measure();
  }

  private showRow() {
    const { direct } = this.editor;
    const band = direct.card ? undefined : this.bands.get(this.wantedRowId ?? 0);
    if (band)
      bringIntoSight(this.board, {
        ...sightOf(this.board),
        top: band.top,
        bottom: band.top + band.height,
      });
  }

  private lineAt?: number;

  // Only the line moves from frame to frame, and a whole render for that is dear.
  private placeLine() {
    const { playback, direct } = this.editor;
    const tick = playback?.tick ?? direct.moment?.frame.tick;
    const at = tick === undefined ? undefined : placeOfTick(this.timeline.layout, tick);
    const { line, sight, lineAt: before } = this;
    if (!line) return;
    this.lineAt = at;
    line.hidden = at === undefined;
    if (at === undefined) return;
    line.style.translate = `${readingSign() * at}px`;
    if (!playback || !sight || at === before) return;
    // A page is turned at a time, since words that slide are hard to read.
    const length = sight.to - sight.from;
    if (at < sight.from || at > sight.to - length / 6)
      this.board.scrollTo({ left: readingSign() * Math.max(0, at - length / 6) });
  }

  private placeFor({ cardId, to, isAway }: Carried): Place | undefined {
    const { script } = this.timeline;
    const across = (card: Placed) => Math.abs(topOf(this.bands, card) + SIZES.lane / 2 - to.y);
    const others = this.timeline.othersThan(cardId);
    const own = this.timeline.layout.cards.get(cardId);
    return isAway || !own ? undefined : dropPlace(script, own, others, { at: to.x, across });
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
  private async press(event: KeyboardEvent, placed: Placed) {
    const { editor, timeline, drag } = this;
    if (event.key === 'Escape' && drag.carried) {
      event.stopPropagation();
      return drag.cancel();
    }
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
    await this.updateComplete;
    this.show(id);
    await this.updateComplete;
    this.renderRoot
      .querySelector<HTMLElement>(`[data-card='${id}']`)
      ?.focus({ preventScroll: true });
  }

  private turnPage(direction: number) {
    const { from, to } = sightOf(this.board);
    this.board.scrollBy({
      left: readingSign() * direction * (to - from) * 0.8,
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth',
    });
  }

  override render() {
    const { editor, timeline, bands, drawn, drag } = this;
    const { layout } = timeline;
    const { carried } = drag;
    const place = carried && this.placeFor(carried);
    const isHeld = ({ entry: { card } }: Placed) =>
      card.id === carried?.cardId || card === editor.direct.card;
    const cards = [...layout.cards.values()].filter(
      (card) => isHeld(card) || (card.to >= drawn.from && card.from <= drawn.to),
    );
    const byRow = (band: Band) => cards.filter(({ entry }) => entry.row.id === band.row.id);
    const shown = [...bands.values()].filter(
      (band) =>
        (band.top + band.height >= drawn.top && band.top <= drawn.bottom) ||
        byRow(band).some(isHeld),
    );
    const height = [...bands.values()].reduce<number>(
      (sum, band) => sum + band.height,
      SIZES.ruler,
    );
    const length = SIZES.head + layout.length + SIZES.spare;
    const added = justAdded(editor);
    return html`<div class="panel row" role="group" aria-label=${msg('Script')}>
      <div class="board scrolls grow" @scroll=${this.measure}>
        <div
          class="page"
          .style=${`inline-size: ${length}px; block-size: ${height}px`}
          @pointermove=${drag.move}
          @pointerup=${drag.end}
          @pointercancel=${drag.end}
        >
          ${this.renderRuler()}
          ${repeat(
            shown,
            ({ row }) => row.id,
            (band) => this.renderBand(band, byRow(band), place),
          )}
          ${cards.map((card) => this.renderJoin(card))} ${this.renderMark(place)}
          <div class="line ${editor.playback ? '' : 'behind'}"></div>
        </div>
      </div>
      <div class="tools column">
        ${scriptTile(editor)} ${added ? sameTimeOffer(editor, added) : nothing}
        ${this.overflows ? this.renderPages() : nothing}
      </div>
    </div>`;
  }

  private renderRuler() {
    const { from, to } = this.drawn;
    return html`<div class="ruler" aria-hidden="true">
      <span class="clock">${icon('ph:clock')}</span>
      ${this.timeline.seconds
        .filter(({ at }) => at >= from && at <= to)
        .map(
          ({ seconds, at }) =>
            html`<span .style=${`inset-block-start: 0; inset-inline-start: ${at}px`}
              >${secondsText(seconds, 'narrow')}</span
            >`,
        )}
    </div>`;
  }

  private renderPages() {
    const arrow = (direction: number, label: string) =>
      button(
        direction * readingSign() < 0 ? 'ph:caret-left' : 'ph:caret-right',
        label,
        () => this.turnPage(direction),
        { shape: 'icon', look: 'quiet' },
      );
    return html`<div class="pages row">
      ${arrow(-1, msg('Show earlier ones'))} ${arrow(1, msg('Show later ones'))}
    </div>`;
  }

  private renderBand({ row, top, height }: Band, cards: readonly Placed[], place?: Place) {
    const { editor } = this;
    const { scene, row: chosen } = editor.direct;
    const name = nameOf(scene, row.id);
    const warning = rowWarning(editor, row);
    const isWaiting = editor.playback && row.queue.some(({ id }) => this.timeline.waits.has(id));
    return html`<div
      class="band ${row === chosen ? 'chosen' : ''}"
      role="group"
      aria-label=${name}
      .style=${`inset-block-start: ${top}px; block-size: ${height}px`}
    >
      <button
        type="button"
        class="head column"
        aria-pressed=${row === chosen}
        aria-description=${warning ?? nothing}
        @click=${() => turnTo(editor, row.id)}
      >
        ${emblem(scene, row.id, 32)} <bdi>${name}</bdi>
        ${warning ? html`<span class="corner warning">${icon('ph:warning')}</span>` : nothing}
        ${isWaiting && !warning ? html`<span class="corner">${icon('ph:hourglass')}</span>` : nothing}
      </button>
      ${repeat(
        cards,
        ({ entry }) => entry.card.id,
        (card) => this.renderCard(card, place),
      )}
    </div>`;
  }

  private renderCard(placed: Placed, place?: Place) {
    const { editor, drag } = this;
    const { entry, from, to, lane } = placed;
    const { id } = entry.card;
    const face = faceOf(editor, entry);
    const isDone = this.timeline.played.spans.has(id) && !face.isRunning;
    const isFixed = editor.playback && (!editor.playback.editable || isDone || face.isRunning);
    const carried = drag.carried?.cardId === id ? drag.carried : undefined;
    const shift = carried
      ? `translate: ${readingSign() * (carried.to.x - carried.from.x)}px ${carried.to.y - carried.from.y}px`
      : '';
    const isBeside = place?.how === 'with' && place.cardId === id;
    return html`<button
      type="button"
      class="card row ${face.classes} ${isDone ? 'done' : ''} ${isFixed ? 'fixed' : ''} ${carried ? 'carried' : ''} ${isBeside ? 'beside' : ''}"
      data-card=${id}
      .style=${`inset-inline-start: ${from}px; inset-block-start: ${lane * SIZES.lane}px; inline-size: ${to - from - 3}px; ${shift}`}
      aria-label=${face.text}
      aria-description=${face.description ?? nothing}
      aria-expanded=${face.isChosen}
      aria-current=${face.isRunning ? 'step' : nothing}
      @pointerdown=${(event: PointerEvent) => (isFixed ? (drag.hasMoved = false) : drag.begin(event, id))}
      @click=${(event: MouseEvent) => this.tap(event, placed)}
      @keydown=${(event: KeyboardEvent) => this.press(event, placed)}
    >
      <span class="face row">
        ${carried && place?.how === 'with' ? html`<span class="picture">${icon(SAME_TIME_ICON)}</span>` : face.picture}
        <span class="words">
          <bdi class="detail">${face.shortText}</bdi>
          ${face.isWaiting && face.tie ? tieTag(editor.direct.scene, face.tie, true) : nothing}
        </span>
      </span>
      ${face.sign}
    </button>`;
  }

  /** A bar joins cards that start together. */
  private renderJoin(placed: Placed) {
    const { link } = placed.entry;
    const lead = link?.how === 'with' && this.timeline.layout.cards.get(link.leadId);
    if (!lead || lead.from !== placed.from) return nothing;
    const [own, other] = [topOf(this.bands, placed), topOf(this.bands, lead)];
    const top = Math.min(own, other) + SIZES.lane / 4;
    const style = `inset-inline-start: ${placed.from}px; inset-block-start: ${top}px; block-size: ${Math.abs(own - other) + SIZES.lane / 2}px`;
    return html`<div class="join" .style=${style}></div>`;
  }

  /** Where a carried card would go in. */
  private renderMark(place?: Place) {
    const by = place && place.how !== 'with' && this.timeline.layout.cards.get(place.cardId);
    if (!by) return nothing;
    const at = place.how === 'before' ? by.from : by.to;
    return html`<div class="mark" .style=${`translate: ${readingSign() * at}px`}></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-script': SmScript;
  }
}
