import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Camera } from '../../src/editor/camera.ts';
import { Cursor, CURSOR_STEP } from '../../src/editor/cursor.ts';
import { stillFrame } from '../../src/editor/ghosts.ts';
import type { Errand } from '../../src/editor/tool.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { centreOf } from '../../src/maths/box.ts';
import { between, distance, type Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import { ropeLines } from '../../src/scene/geometry/hit.ts';
import { terrainBounds } from '../../src/scene/geometry/outlines.ts';
import { landformsOf } from '../../src/scene/landforms.ts';
import type { Id, Terrain } from '../../src/scene/types.ts';
import { untracked } from '../../src/state/signals.ts';
import { thumbnailOf } from '../direct/phrases.ts';
import { ARROWS } from '../kit/arrows.ts';
import { focusedElement } from '../kit/focus.ts';
import { icon } from '../kit/icon.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { grabTile } from '../player/grab-tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { distinctNames } from './distinct-names.ts';

/** A landscape has more blocks than anyone could listen to; the pointer reaches the rest. */
const MOST_LISTED = 60;
/** The list has more buttons than all the rest of the first screen, which must not wait for it. */
const LIST_AFTER_MS = 1500;

const largestOf = (pieces: readonly Terrain[]): Terrain =>
  pieces.reduce((best, piece) =>
    piece.size.x * piece.size.y > best.size.x * best.size.y ? piece : best,
  );

/** Outside an errand the dock is in use, and may have just got a card. */
function inTheSky({ belowHint: { left, top, right }, view }: Camera): string {
  return `inset: ${top + 8}px ${view.size.x - right + 8}px auto ${left + 8}px`;
}

/**
 * The stage for keys and screen readers: a pointer moved by arrows, and a list of the things on
 * stage. It is seen only while it has the focus, which it takes when a key starts an errand.
 */
@customElement('sm-stage-keys')
export class SmStageKeys extends EditorElement {
  @state() private cursor?: Cursor;
  @state() private isListDue = false;
  @query('.here') private here!: HTMLElement;
  private byKeys = false;
  private errand?: Errand;
  private opener?: HTMLElement;
  private listening?: AbortController;

  static override styles = [
    baseStyles,
    css`
      .panel {
        position: absolute;
        z-index: 2;
        inset: auto 10px 10px;
        border: 3px solid var(--ink);
      }
      sm-strip.grow {
        flex-basis: 240px;
      }
      /* In the dock's place it keeps to the dock's height, or it would cover a figure's feet. */
      .panel:not(.wrap) {
        overflow-x: auto;
        touch-action: pan-x;
      }
      .panel:not(.wrap) > * {
        flex-shrink: 0;
      }
      .panel:not(.wrap) > sm-strip {
        flex-basis: 340px;
      }
      .arrows {
        direction: ltr;
      }
      .pointer {
        position: absolute;
        left: -24px;
        top: -24px;
        display: grid;
        border-radius: 50%;
        background: rgb(255 255 255 / 70%);
        font-size: 48px;
        pointer-events: none;
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('focusin', () => (this.cursor ??= new Cursor(this.editor)));
    this.addEventListener('focusout', () => {
      this.cursor?.lift();
      this.cursor = undefined;
    });
    this.addEventListener('keydown', (event) => {
      const direction = ARROWS[event.key];
      if (!direction) return;
      event.preventDefault();
      this.cursor?.step(direction, event.shiftKey ? CURSOR_STEP / 4 : CURSOR_STEP);
    });
  }

  override connectedCallback() {
    super.connectedCallback();
    setTimeout(() => (this.isListDue = true), LIST_AFTER_MS);
    this.listening = new AbortController();
    const options = { capture: true, signal: this.listening.signal };
    // A click that no pointer made has no count; and a screen reader's touch has no size.
    window.addEventListener('click', (event) => event.detail === 0 && this.noteKeys(true), options);
    window.addEventListener('pointerdown', (event) => this.noteKeys(event.width < 1), options);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  private noteKeys(byKeys: boolean) {
    this.byKeys = byKeys;
    if (!this.editor.errand) this.opener = focusedElement();
  }

  /** An errand hides the button that began it, so the focus comes here and afterwards goes back. */
  override updated() {
    const errand = this.editor.errand?.live ? undefined : this.editor.errand;
    if (errand === this.errand) return;
    this.errand = errand;
    if (!this.byKeys) return;
    if (errand) untracked(() => this.here.focus());
    else requestAnimationFrame(() => this.cursor && this.opener?.focus());
  }

  private things(): { id: Id; at: Point }[] {
    const { scene, playback, errand, mode } = this.editor;
    const playing = playback ?? errand?.live;
    // The list does not redraw as things move: a place is looked up when it is wanted.
    const { figures, props } = playing ? untracked(() => playing.frame) : stillFrame(scene);
    const terrain =
      mode === 'edit' ? landformsOf(scene.terrain).slice(0, MOST_LISTED).map(largestOf) : [];
    const ropes = mode === 'edit' ? ropeLines(scene).slice(0, MOST_LISTED) : [];
    const joints = mode === 'edit' ? (scene.joints ?? []).slice(0, MOST_LISTED) : [];
    return [
      ...figures.map(({ id, joints }) => ({ id, at: joints.neck })),
      ...props.slice(0, MOST_LISTED).map(({ id, position }) => ({ id, at: position })),
      ...ropes.map(({ id, from, to }) => ({ id, at: between(from, to, 0.5) })),
      ...joints.map(({ id, position, b_position = position }) => ({
        id,
        at: between(position, b_position, 0.5),
      })),
      ...(errand?.links?.() ?? []).slice(0, MOST_LISTED),
      ...terrain.map((piece) => ({ id: piece.id, at: centreOf(terrainBounds(piece)) })),
    ];
  }

  private whereabouts(at: Point): string {
    const things = this.things();
    const [nearest] = [...things].sort((a, b) => distance(a.at, at) - distance(b.at, at));
    if (!nearest) return '';
    const name = distinctNames(this.editor.scene, things).get(nearest.id) ?? '';
    const steps = Math.round(Math.abs(at.x - nearest.at.x) / CURSOR_STEP);
    if (steps === 0) return msg(str`At ${name}`);
    return at.x > nearest.at.x
      ? msg(str`Steps to the right of ${name}: ${steps}`)
      : msg(str`Steps to the left of ${name}: ${steps}`);
  }

  override render() {
    const { cursor, editor } = this;
    const { playback } = editor;
    const scene = playback?.scene ?? editor.scene;
    const own = () => (this.cursor ??= new Cursor(editor));
    const step = (x: number, y: number) => () => own().step({ x, y });
    const only = { shape: 'icon' } as const;
    const tapThing = (id: Id) => () =>
      own().tap(editor.tool.aimAt?.(id) ?? this.things().find((thing) => thing.id === id)?.at);
    const listed = cursor || this.isListDue ? this.things() : [];
    const names = distinctNames(scene, listed);
    const point = cursor && toScreen(editor.camera.view, cursor.at);
    return html`${
        point
          ? html`<span class="pointer" .style=${`translate: ${point.x}px ${point.y}px`}
              >${icon('ph:crosshair')}</span
            >`
          : nothing
      }
      <section
        class=${cursor ? `panel row ${editor.errand ? '' : 'wrap'}` : 'unseen'}
        .style=${cursor && !editor.errand ? inTheSky(editor.camera) : ''}
        aria-label=${msg('The stage. Arrow keys move the pointer.')}
      >
        ${button('ph:crosshair', msg('Tap here'), () => own().tap(), { look: 'solid', class: 'here' })}
        ${cursor && playback?.mayGrab ? grabTile(playback.touches, { disabled: playback.paused }) : nothing}
        <span class="row arrows">
          ${button('ph:arrow-left', msg('Pointer left'), step(-1, 0), only)}
          ${button('ph:arrow-up', msg('Pointer up'), step(0, -1), only)}
          ${button('ph:arrow-down', msg('Pointer down'), step(0, 1), only)}
          ${button('ph:arrow-right', msg('Pointer right'), step(1, 0), only)}
        </span>
        <span class="unseen" role="status">${cursor ? this.whereabouts(cursor.at) : nothing}</span>
        <sm-strip class="grow" role="group" aria-label=${msg('On the stage')}>
          ${listed.map(({ id }) => {
            const name = names.get(id) ?? '';
            const picture = (cursor && thumbnailOf(scene, id)) ?? 'ph:mountains';
            return button(picture, msg(str`Tap ${name}`), tapThing(id));
          })}
        </sm-strip>
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-stage-keys': SmStageKeys;
  }
}
