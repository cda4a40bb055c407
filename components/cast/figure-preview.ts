import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Pen } from '../../src/art/drawing.ts';
import { presenterOf } from '../../src/art/figure/presenter.ts';
import { paintScene } from '../../src/art/pictures.ts';
import { msg } from '../../src/i18n/words.ts';
import type { Point } from '../../src/maths/point.ts';
import { PIP } from '../../src/scene/cast.ts';
import { skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import type { CastMember } from '../../src/scene/types.ts';
import type { Frame } from '../../src/sim/frame.ts';
import { sameData } from '../../src/state/same-data.ts';
import { ACTS, sceneFor, START, type Tryout, type Rehearse } from './acts.ts';
import { PaintedElement } from './painted-element.ts';

const TICKS_PER_MILLISECOND = 0.06;
/** A hidden tab or a slow moment loses time, so that the figure never leaps ahead. */
const LONGEST_STEP_TICKS = 6;
/** World pixels. Only a figure taller than `sky` moves the camera back, so sizes can be compared. */
const FRAMING = { sky: 420, earth: 56, across: 330, margin: 90 };

const shapeOf = ({ scale, species, bones }: Omit<CastMember, 'key'>) => [scale, species, bones];

/** A figure performing an act in a meadow, or standing when it has none. It raises no events. */
@customElement('sm-figure-preview')
export class SmFigurePreview extends PaintedElement {
  @property({ attribute: false }) member: Omit<CastMember, 'key'> = PIP;
  @property({ attribute: false }) act?: Tryout;
  @property({ attribute: false }) rehearse?: Rehearse;
  private frameAt?: (tick: number) => Frame;
  private tick = 0;
  private request = 0;

  override willUpdate(changed: PropertyValues<this>) {
    // A new look never changes how a figure moves, so the act carries on under it.
    const before = changed.get('member');
    const isReshaped =
      changed.has('member') && !(before && sameData(shapeOf(before), shapeOf(this.member)));
    if (isReshaped || changed.has('act') || changed.has('rehearse')) this.restart();
  }

  override connectedCallback() {
    super.connectedCallback();
    if (this.hasUpdated) this.restart();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    cancelAnimationFrame(this.request);
  }

  private restart() {
    cancelAnimationFrame(this.request);
    this.tick = 0;
    this.frameAt = this.rehearse?.(sceneFor(this.member, this.act));
    if (this.frameAt && this.act && this.isConnected)
      this.play(ACTS[this.act].seconds * 1000 * TICKS_PER_MILLISECOND);
  }

  private play(lastTick: number, before?: number) {
    this.request = requestAnimationFrame((now) => {
      this.tick += Math.min(LONGEST_STEP_TICKS, (now - (before ?? now)) * TICKS_PER_MILLISECOND);
      this.repaint();
      if (this.tick < lastTick) this.play(lastTick, now);
      else this.restart();
    });
  }

  protected paint(pen: Pen, size: Point) {
    const frame = this.frameAt?.(this.tick);
    const { scale } = this.member;
    const { rest, front, back } = skeletonOf(this.member);
    const height = (presenterOf(this.member).headroom - rest.head.y + 16) * scale;
    const tall = Math.max(FRAMING.sky, height) + FRAMING.earth;
    const wide = Math.max(FRAMING.across, front + back + 2 * FRAMING.margin);
    const zoom = Math.min(size.y / tall, size.x / (wide * Math.max(1, scale)));
    const hip = frame?.figures[0]?.joints.hip.x ?? START.x + rest.hip.x * scale;
    const x = hip + ((front - back) / 2 - rest.hip.x) * scale;
    const y = START.y + FRAMING.earth - size.y / zoom / 2;
    paintScene(pen, sceneFor(this.member), { centre: { x, y }, zoom, size }, frame);
  }

  override render() {
    return html`<canvas role="img" aria-label=${msg('Your figure')}></canvas>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-figure-preview': SmFigurePreview;
  }
}
