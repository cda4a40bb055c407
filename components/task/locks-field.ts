import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { TaskDraft } from '../../src/app/tasks/task-draft.ts';
import { sceneView } from '../../src/art/pictures.ts';
import { msg } from '../../src/i18n/words.ts';
import { centreOf } from '../../src/maths/box.ts';
import { toScreen, toWorld } from '../../src/maths/view.ts';
import { boxOfThings, thingAt } from '../../src/scene/geometry/hit.ts';
import { withWholeLandforms } from '../../src/scene/landforms.ts';
import { nameOf, sceneName } from '../../src/scene/summary.ts';
import { thingsOf, withLocks } from '../../src/scene/task/locks.ts';
import type { Id, Scene } from '../../src/scene/types.ts';
import { thumbnailOf } from '../direct/phrases.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { fieldStyles } from './field-styles.ts';

/** CSS pixels. */
const MAP = { x: 560, y: 315 };
const FINGER = 16;

const idsOf = (things: readonly { id: Id }[]) => things.map(({ id }) => id);

/** Locks the starter's things, by a tap in its picture or in the list beside it. */
@customElement('sm-task-locks')
export class SmTaskLocks extends SmElement {
  @property({ attribute: false }) draft!: TaskDraft;
  @state() private shown = 0;

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .halves {
        align-items: start;
        gap: 16px;
      }
      .map {
        position: relative;
        max-inline-size: 100%;
        overflow: hidden;
        border-radius: var(--radius);
        direction: ltr;
        cursor: pointer;
      }
      .map sm-picture {
        display: block;
      }
      .padlock {
        position: absolute;
        display: grid;
        padding: 4px;
        translate: -50% -50%;
        border: 2px solid var(--white);
        border-radius: 50%;
        background: var(--ink);
        color: var(--white);
        font-size: 16px;
      }
      .grid {
        flex: 1 1 300px;
      }
    `,
  ];

  private areLocked(scene: Scene, ids: readonly Id[]): boolean {
    const wanted = new Set(ids);
    return thingsOf(scene).every(({ id, locked }) => locked === true || !wanted.has(id));
  }

  private toggle(scene: Scene, ids: readonly Id[]) {
    const [wanted, lock] = [new Set(ids), !this.areLocked(scene, ids)];
    this.draft.setScene(
      withLocks(scene, ({ id, locked }) => (wanted.has(id) ? lock : locked === true)),
    );
  }

  private renderMap(scene: Scene) {
    const view = sceneView(scene, MAP);
    const tap = ({ currentTarget, clientX, clientY }: MouseEvent) => {
      const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
      const at = toWorld(view, { x: clientX - left, y: clientY - top });
      const id = thingAt(scene, at, FINGER / view.zoom);
      if (id !== undefined) this.toggle(scene, [...withWholeLandforms(scene, [id])]);
    };
    const marked = new Set<unknown>();
    const padlocks = thingsOf(scene).map((thing) => {
      const whole = 'landform' in thing ? `landform ${thing.landform}` : thing.id;
      const box = thing.locked && !marked.has(whole) && boxOfThings(scene, [thing.id]);
      if (!box) return nothing;
      marked.add(whole);
      // The middle of a piece of land may be far out of the picture.
      const [from, to] = [toWorld(view, { x: 0, y: 0 }), toWorld(view, MAP)];
      const seen = {
        left: Math.max(box.left, from.x),
        top: Math.max(box.top, from.y),
        right: Math.min(box.right, to.x),
        bottom: Math.min(box.bottom, to.y),
      };
      const { x, y } = toScreen(view, centreOf(seen));
      return html`<span class="padlock" .style=${`left: ${x}px; top: ${y}px`}
        >${icon('ph:lock-key')}</span
      >`;
    });
    // The list beside it does the same for keys and screen readers.
    return html`<div class="map" aria-hidden="true" @click=${tap}>
      <sm-picture
        .subject=${{ kind: 'scene', scene }}
        .width=${MAP.x}
        .height=${MAP.y}
      ></sm-picture>
      ${padlocks}
    </div>`;
  }

  override render() {
    const { scenes } = this.draft.starter;
    const scene = scenes[this.shown];
    if (!scene) return nothing;
    const lockTile = (picture: Parameters<typeof tile>[0], label: string, ids: readonly Id[]) =>
      ids.length > 0
        ? tile(picture, label, () => this.toggle(scene, ids), {
            pressed: this.areLocked(scene, ids),
          })
        : nothing;
    const leftToRight = [...scene.stickmen, ...scene.props].sort(
      (a, b) => a.position.x - b.position.x,
    );
    return html`<div class="part">
      <p class="soft">
        ${msg('Tap what the children may not move, change or remove. A locked figure can still be given cards.')}
      </p>
      ${
        scenes.length > 1
          ? html`<div class="row wrap">
              ${scenes.map((_, at) => button('ph:film-strip', sceneName(at), () => (this.shown = at), { pressed: at === this.shown }))}
            </div>`
          : nothing
      }
      <div class="halves row wrap">
        ${this.renderMap(scene)}
        <div class="grid tiles" role="group" aria-label=${msg('Locks')}>
          ${lockTile('ph:lock-key', msg('Everything'), idsOf(thingsOf(scene)))}
          ${lockTile({ kind: 'terrain', shape: 'step', material: 'grass' }, msg('Land'), idsOf(scene.terrain))}
          ${leftToRight.map(({ id }) => lockTile(thumbnailOf(scene, id) ?? 'ph:cube', nameOf(scene, id), [id]))}
        </div>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-locks': SmTaskLocks;
  }
}
