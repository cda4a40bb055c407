import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Pen } from '../../src/art/drawing.ts';
import { msg } from '../../src/i18n/words.ts';
import { faceIn, ringOn, type Ring } from '../../src/paint/face.ts';
import type { Likeness } from '../../src/scene/cast.ts';
import { pictureKey, type Picture } from '../../src/scene/pictures.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { orderIcons } from '../kit/icon.ts';
import '../kit/picture.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import './face-ring.ts';
import type { SmFaceRing } from './face-ring.ts';
import { wholeScreenStyles } from './paint-box-styles.ts';

const GROWTH = 1.15;

export interface Wearer extends Likeness {
  readonly name: string;
}

export interface Fitted {
  /** Among the wearers. */
  readonly index: number;
  readonly face: Promise<Picture>;
}

/**
 * Frames a face in a picture, and asks whose it is. The first wearer is chosen at the start.
 *
 * Events: `sm-done` with a `Fitted`, and `sm-back` for Back and Escape.
 */
@customElement('sm-face-fitter')
export class SmFaceFitter extends SmElement {
  @property({ attribute: false }) sheet!: Pen;
  @property({ type: Boolean }) photo = false;
  @property({ attribute: false }) wearers: readonly Wearer[] = [];
  @state() private index = 0;
  @state() private ring!: Ring;
  @state() private face?: Picture;
  @query('sm-face-ring') private ringElement!: SmFaceRing;
  private isCutting = false;

  static override styles = [
    baseStyles,
    wholeScreenStyles,
    css`
      .whole {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
        gap: 12px;
      }
      .wearers {
        padding: 5px;
      }
      .wearers sm-button::part(label) {
        max-inline-size: 140px;
        overflow: hidden;
        font-size: var(--text);
        line-height: 1.3;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @media (orientation: portrait) {
        .whole {
          grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
        }
        .wearers {
          flex-direction: row;
        }
      }
      [slot='footer'] {
        --button-size: var(--main);
      }
      .first {
        margin-inline-end: auto;
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('sheet')) void this.frame(ringOn(this.sheet));
  }

  /** One face is cut at a time, however fast the ring is dragged. */
  private async frame(ring: Ring) {
    this.ring = ring;
    if (this.isCutting) return;
    this.isCutting = true;
    this.face = await faceIn(this.sheet, ring, this.photo).catch(() => this.face);
    this.isCutting = false;
    if (this.ring !== ring) await this.frame(this.ring);
  }

  private renderWearer(wearer: Wearer, index: number) {
    const pressed = index === this.index;
    const face_picture = pressed && this.face ? pictureKey(this.face) : wearer.look.face_picture;
    const look = pressed ? { ...wearer.look, face_picture } : wearer.look;
    return html`<sm-button
      shape="tile"
      label=${wearer.name}
      .pressed=${pressed}
      @click=${() => (this.index = index)}
      ><sm-picture
        .subject=${{ ...wearer, look, kind: 'figure', crop: 'head' } as const}
        width="140"
      ></sm-picture
    ></sm-button>`;
  }

  override render() {
    const { sheet, ring, index, photo } = this;
    const back = () => this.emit('sm-back');
    const grow = (factor: number) => () => this.ringElement.place(ring.centre, factor);
    const done = () =>
      this.emit('sm-done', { index, face: faceIn(sheet, ring, photo) } satisfies Fitted);
    const slot = 'footer';
    return html`<sm-dialog
      cancellable
      stays
      heading=${msg('Put the ring round the face')}
      @sm-close=${back}
    >
      <div class="whole">
        <sm-face-ring
          .sheet=${sheet}
          .ring=${ring}
          @sm-change=${({ detail }: CustomEvent<Ring>) => this.frame(detail)}
        ></sm-face-ring>
        <div class="wearers column scrolls" role="group" aria-label=${msg('Whose face?')}>
          ${this.wearers.map((wearer, at) => this.renderWearer(wearer, at))}
        </div>
      </div>
      ${button(orderIcons()[0], msg('Back'), back, { slot, class: 'first' })}
      ${button('ph:arrows-in', msg('Smaller'), grow(1 / GROWTH), { slot, shape: 'tile' })}
      ${button('ph:arrows-out', msg('Bigger'), grow(GROWTH), { slot, shape: 'tile' })}
      ${button('ph:check', msg('Done'), done, { slot, look: 'solid' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-face-fitter': SmFaceFitter;
  }
}
