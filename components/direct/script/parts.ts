/** The pieces that the script is drawn from. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Layout, Placed } from '../../../src/editor/direct/script/layout.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import type { Editor } from '../../../src/editor/editor.ts';
import { secondsText } from '../../../src/i18n/format.ts';
import { msg } from '../../../src/i18n/words.ts';
import { hasHero } from '../../../src/scene/game/parts.ts';
import type { Place } from '../../../src/scene/script/rewrite.ts';
import { scriptOf } from '../../../src/scene/script/script.ts';
import { nameOf } from '../../../src/scene/summary.ts';
import type { Id } from '../../../src/scene/types.ts';
import { icon } from '../../kit/icon.ts';
import { button, tile } from '../../kit/tile.ts';
import { faceOf, SAME_TIME_ICON, tieTag } from '../card-face.ts';
import { emblem, rowWarning, turnTo } from '../rows.ts';
import type { Carried } from './card-drag.ts';
import { readingSign, SIZES, topOf, type Band, type Sight } from './geometry.ts';

/** Opens and closes the script, once there is one. */
export function scriptTile({ direct, basicsOnly, playback }: Editor): TemplateResult | undefined {
  const { isScriptOpen: expanded } = direct;
  const isSteering = playback?.paused === false && hasHero(playback.scene);
  if (!expanded && (basicsOnly || isSteering || scriptOf(direct.scene).size === 0))
    return undefined;
  const toggle = () => direct.showScript(!expanded);
  const options = { look: 'quiet', class: 'script', expanded } as const;
  return tile(expanded ? 'ph:caret-down' : 'ph:scroll', msg('Script'), toggle, options);
}

export function pageButtons(turnPage: (direction: number) => void): TemplateResult {
  const arrow = (direction: number, label: string) => {
    const picture = direction * readingSign() < 0 ? 'ph:caret-left' : 'ph:caret-right';
    return button(picture, label, () => turnPage(direction), { shape: 'icon', look: 'quiet' });
  };
  return html`<div class="pages row">
    ${arrow(-1, msg('Show earlier ones'))} ${arrow(1, msg('Show later ones'))}
  </div>`;
}

export function ruler(editor: Editor, { from, to }: Sight): TemplateResult {
  const marks = timelineOf(editor).seconds.filter(({ at }) => at >= from && at <= to);
  return html`<div class="ruler" aria-hidden="true">
    <span class="clock">${icon('ph:clock')}</span>
    ${marks.map(
      ({ seconds, at }) =>
        html`<span .style=${`inset-block-start: 0; inset-inline-start: ${at}px`}
          >${secondsText(seconds, 'narrow')}</span
        >`,
    )}
  </div>`;
}

export function band(editor: Editor, { row, top, height }: Band, cards: unknown): TemplateResult {
  const { scene, row: chosen } = editor.direct;
  const name = nameOf(scene, row.id);
  const warning = rowWarning(editor, row);
  const isWaiting = editor.playback && row.queue.some(({ id }) => timelineOf(editor).waits.has(id));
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
    ${cards}
  </div>`;
}

export interface CardHands {
  /** The card that a finger carries, and where it would go. */
  readonly carried?: Carried;
  readonly place?: Place;
  /** With no id, the card cannot be moved. */
  press(event: PointerEvent, cardId?: Id): void;
  tap(event: MouseEvent, card: Placed): void;
  key(event: KeyboardEvent, card: Placed): void;
}

export function card(editor: Editor, placed: Placed, hands: CardHands): TemplateResult {
  const { playback, direct } = editor;
  const { entry, from, to, lane } = placed;
  const { id } = entry.card;
  const face = faceOf(editor, entry);
  const hasBegun = timelineOf(editor).played.spans.has(id);
  const isFixed = playback && (!playback.editable || hasBegun);
  const carried = hands.carried?.cardId === id ? hands.carried : undefined;
  const besideId = hands.place?.how === 'with' ? hands.place.cardId : undefined;
  const classes = {
    done: hasBegun && !face.isRunning,
    fixed: isFixed,
    carried,
    beside: besideId === id,
  };
  const shift = carried
    ? `translate: ${readingSign() * (carried.to.x - carried.from.x)}px ${carried.to.y - carried.from.y}px`
    : '';
  return html`<button
    type="button"
    class="card row ${face.classes} ${Object.entries(classes)
      .flatMap(([name, holds]) => (holds ? name : []))
      .join(' ')}"
    data-card=${id}
    .style=${`inset-inline-start: ${from}px; inset-block-start: ${lane * SIZES.lane}px; inline-size: ${to - from - 3}px; ${shift}`}
    aria-label=${face.text}
    aria-description=${face.description ?? nothing}
    aria-expanded=${face.isChosen}
    aria-current=${face.isRunning ? 'step' : nothing}
    @pointerdown=${(event: PointerEvent) => hands.press(event, isFixed ? undefined : id)}
    @click=${(event: MouseEvent) => hands.tap(event, placed)}
    @keydown=${(event: KeyboardEvent) => hands.key(event, placed)}
  >
    <span class="face row">
      ${carried && besideId ? html`<span class="picture">${icon(SAME_TIME_ICON)}</span>` : face.picture}
      <span class="words">
        <bdi class="detail">${face.shortText}</bdi>
        ${face.isWaiting && face.tie ? tieTag(direct.scene, face.tie, true) : nothing}
      </span>
    </span>
    ${face.sign}
  </button>`;
}

/** A bar joins cards that start together. */
export function join({ cards }: Layout, bands: ReadonlyMap<Id, Band>, placed: Placed) {
  const { link } = placed.entry;
  const lead = link?.how === 'with' && cards.get(link.leadId);
  if (!lead || lead.from !== placed.from) return nothing;
  const [own, other] = [topOf(bands, placed), topOf(bands, lead)];
  const top = Math.min(own, other) + SIZES.lane / 4;
  const height = Math.abs(own - other) + SIZES.lane / 2;
  const style = `inset-inline-start: ${placed.from}px; inset-block-start: ${top}px; block-size: ${height}px`;
  return html`<div class="join" .style=${style}></div>`;
}

/** Where a carried card would go in. */
export function dropMark({ cards }: Layout, place?: Place) {
  const by = place && place.how !== 'with' && cards.get(place.cardId);
  if (!by) return nothing;
  const at = place.how === 'before' ? by.from : by.to;
  return html`<div class="mark" .style=${`translate: ${readingSign() * at}px`}></div>`;
}
