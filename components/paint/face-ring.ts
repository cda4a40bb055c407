import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bounds, type Pen } from '../../src/art/drawing.ts';
import { viewOf } from '../../src/art/pictures.ts';
import { disc, fill, line, slab } from '../../src/art/shapes.ts';
import { Gestures } from '../../src/editor/gestures.ts';
import type { Tool } from '../../src/editor/tool.ts';
import { msg } from '../../src/i18n/words.ts';
import { clamp } from '../../src/maths/number.ts';
import { add, ORIGIN, subtract, times, type Point } from '../../src/maths/point.ts';
import { toScreen, type View } from '../../src/maths/view.ts';
import type { Ring } from '../../src/paint/face.ts';
import { COLOURS } from '../../src/theme/tokens.ts';
import { PaintedElement } from '../cast/painted-element.ts';
import { ARROWS } from '../kit/arrows.ts';
import { readPointers } from '../shell/pointers.ts';

const KEY_STEP = 16;
const SMALLEST_RADIUS = 24;

/**
 * A picture with a ring on it, which a tap, a drag, a pinch or the arrow keys move.
 *
 * Events: `sm-change` with the ring.
 */
@customElement('sm-face-ring')
export class SmFaceRing extends PaintedElement {
  @property({ attribute: false }) sheet!: Pen;
  @property({ attribute: false }) ring!: Ring;

  static override styles = css`
    ${PaintedElement.styles}
    :host {
      touch-action: none;
      cursor: move;
    }
    canvas {
      outline-offset: -4px;
    }
  `;

  constructor() {
    super();
    const view = () => this.view;
    const tool: Tool = { tap: (at) => this.place(at, 1) };
    const gestures = new Gestures(
      {
        get view() {
          return view();
        },
        carry: (from, to, factor = 1) =>
          this.place(add(this.ring.centre, times(subtract(to, from), 1 / view().zoom)), factor),
      },
      () => tool,
    );
    readPointers(this, () => gestures);
  }

  private get view(): View {
    const { width, height } = this.sheet.canvas;
    return viewOf(bounds(0, 0, width, height), this.size);
  }

  /** Moves the ring, and grows it by the factor. */
  place({ x, y }: Point, factor: number): void {
    const { width, height } = this.sheet.canvas;
    this.ring = {
      centre: { x: clamp(x, 0, width), y: clamp(y, 0, height) },
      radius: clamp(this.ring.radius * factor, SMALLEST_RADIUS, Math.max(width, height)),
    };
    this.emit('sm-change', this.ring);
  }

  private onKey = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    this.place(add(this.ring.centre, times(direction, KEY_STEP)), 1);
  };

  protected paint(pen: Pen) {
    const { view, sheet, ring } = this;
    const { x, y } = toScreen(view, ORIGIN);
    pen.transform(view.zoom, 0, 0, view.zoom, x, y);
    const paper = slab(0, 0, sheet.canvas.width, sheet.canvas.height);
    const round = disc(ring.centre.x, ring.centre.y, ring.radius);
    fill(pen, paper, COLOURS.paperShade);
    pen.drawImage(sheet.canvas, 0, 0);
    pen.save();
    pen.clip(paper);
    paper.addPath(round);
    pen.fillStyle = 'rgb(43 42 74 / 55%)';
    pen.fill(paper, 'evenodd');
    pen.restore();
    line(pen, round, COLOURS.white, 10 / view.zoom);
    line(pen, round, COLOURS.edit, 5 / view.zoom);
  }

  override render() {
    return html`<canvas
      tabindex="0"
      role="application"
      aria-label=${msg('Put the ring round the face')}
      @keydown=${this.onKey}
    ></canvas>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-face-ring': SmFaceRing;
  }
}
