import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { WHITE } from '../../src/art/colour.ts';
import { bounds, release, type Pen } from '../../src/art/drawing.ts';
import { viewOf } from '../../src/art/pictures.ts';
import { line, polyline } from '../../src/art/shapes.ts';
import { Gestures } from '../../src/editor/gestures.ts';
import type { Drag, Tool } from '../../src/editor/tool.ts';
import { msg } from '../../src/i18n/words.ts';
import { boxAround, centreOf, cornersOf, grow, type Box } from '../../src/maths/box.ts';
import { clamp } from '../../src/maths/number.ts';
import { add, distance, ORIGIN, subtract, times, type Point } from '../../src/maths/point.ts';
import { toScreen, type View } from '../../src/maths/view.ts';
import type { AliveDraft } from '../../src/paint/alive/alive-draft.ts';
import type { Dots, Rub } from '../../src/paint/alive/work.ts';
import { blankPen, paintedBox, pixelsOf, sizeOf } from '../../src/paint/canvases.ts';
import { JOINT_NAMES, type JointName } from '../../src/scene/skeleton/plans.ts';
import { COLOURS } from '../../src/theme/tokens.ts';
import { PaintedElement } from '../cast/painted-element.ts';
import { ARROWS } from '../kit/arrows.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { readPointers } from '../shell/pointers.ts';
import { boardStyles } from './board-styles.ts';
import { dotColour, dotIcon, dotLabel, WIRES } from './dots.ts';

export type Mending = 'dots' | 'add' | 'remove';

/** CSS pixels. */
const PX = { reach: 40, brush: 30, step: 8, edge: 28 };
/** How much of what was left on the paper shows through. */
const FAINT = 0.35;

/** The lifted drawing, on which a finger moves the dots or rubs the outline. It raises no events. */
@customElement('sm-alive-board')
export class SmAliveBoard extends PaintedElement {
  @property({ attribute: false }) draft!: AliveDraft;
  @property() mending: Mending = 'dots';
  @state() private chosen?: JointName;
  /** Where the chosen dot is while it is dragged. */
  @state() private held?: Point;
  @state() private stroke?: Rub;
  /** Where the keys would rub. */
  @state() private brush?: Point;
  /** The part of the picture in view. It holds still under a finger, and follows a change of tool. */
  private sight: Box = bounds(0, 0, 1, 1);
  private figure?: { readonly pen: Pen; rubs?: readonly Rub[] };

  static override styles = [baseStyles, PaintedElement.styles, boardStyles];

  constructor() {
    super();
    const view = () => this.view;
    const viewport = {
      get view() {
        return view();
      },
    };
    const pointer: Tool = { tap: this.tap, drag: this.dragDot, takesQuickTaps: true };
    const rubber: Tool = { drag: this.rubFrom };
    const forDots = new Gestures(viewport, () => pointer);
    const forRubs = new Gestures(viewport, () => rubber, { dragsAtOnce: true });
    readPointers(this, () =>
      forDots.busy || (this.mending === 'dots' && !forRubs.busy) ? forDots : forRubs,
    );
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    if (this.figure) release(this.figure.pen.canvas);
    this.figure = undefined;
  }

  protected override resized() {
    this.requestUpdate();
  }

  override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('mending') && !changed.has('draft')) return;
    const { width, height } = this.draft.cutting.paper;
    const painted = paintedBox(pixelsOf(this.cutOut())) ?? bounds(0, 0, width, height);
    const box = boxAround([...cornersOf(painted), ...Object.values(this.dots)]);
    // What is to be added lies around the figure.
    const room = grow(box, this.mending === 'add' ? (box.bottom - box.top) / 2 : 0);
    const { left, top, right, bottom } = room;
    this.sight = bounds(
      Math.max(0, left),
      Math.max(0, top),
      Math.min(width, right),
      Math.min(height, bottom),
    );
    this.chosen = this.brush = undefined;
  }

  private get view(): View {
    const { size } = this;
    const inner = { x: Math.max(1, size.x - 2 * PX.edge), y: Math.max(1, size.y - 2 * PX.edge) };
    return { ...viewOf(this.sight, inner), size };
  }

  private get dots(): Dots {
    const { chosen, held, draft } = this;
    return chosen && held ? { ...draft.work.dots, [chosen]: held } : draft.work.dots;
  }

  private cutOut(): Pen {
    const { cutting, work } = this.draft;
    const figure = (this.figure ??= { pen: blankPen(sizeOf(cutting.paper)) });
    if (figure.rubs !== work.rubs) cutting.paint(figure.pen, (figure.rubs = work.rubs));
    if (this.stroke) cutting.rub(figure.pen, this.stroke);
    return figure.pen;
  }

  private dotNear(at: Point, px: number): JointName | undefined {
    const gapTo = (name: JointName) => distance(this.dots[name] ?? { x: Infinity, y: 0 }, at);
    const nearest = JOINT_NAMES.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a));
    return gapTo(nearest) * this.view.zoom <= px ? nearest : undefined;
  }

  /** A tap chooses a dot, and the next says where it goes, unless that is right on a dot. */
  private tap = (at: Point) => {
    const { chosen } = this;
    const met = this.dotNear(at, chosen ? PX.reach / 3 : PX.reach);
    if (chosen && !met) this.draft.moveDot(chosen, () => at);
    this.chosen = met === chosen ? undefined : met;
  };

  private dragDot = (from: Point): Drag | undefined => {
    const name = this.dotNear(from, PX.reach);
    const start = name && this.dots[name];
    if (!name || !start) return undefined;
    this.chosen = name;
    const drop = () => (this.chosen = this.held = undefined);
    return {
      move: (to) => (this.held = add(start, subtract(to, from))),
      cancel: drop,
      end: () => {
        this.draft.moveDot(name, (at) => this.held ?? at);
        void this.draft.finished().then(() => this.chosen === name && drop());
      },
    };
  };

  private rubAlong(points: readonly Point[]): Rub {
    return { adds: this.mending === 'add', width: PX.brush / this.view.zoom, points };
  }

  private rubFrom = (from: Point): Drag => {
    let stroke = (this.stroke = this.rubAlong([from]));
    return {
      move: (to) => (this.stroke = stroke = { ...stroke, points: [...stroke.points, to] }),
      cancel: () => {
        this.stroke = undefined;
        if (this.figure) this.figure.rubs = undefined;
      },
      end: () => {
        this.stroke = undefined;
        this.draft.rub(stroke);
      },
    };
  };

  private onArrow(event: KeyboardEvent, move: (by: Point) => void) {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    move(times(way, ((event.shiftKey ? 4 : 1) * PX.step) / this.view.zoom));
  }

  protected paint(pen: Pen) {
    const { view, dots } = this;
    const corner = toScreen(view, ORIGIN);
    pen.transform(view.zoom, 0, 0, view.zoom, corner.x, corner.y);
    pen.globalAlpha = this.mending === 'dots' ? 0 : FAINT;
    pen.drawImage(this.draft.cutting.paper, 0, 0);
    pen.globalAlpha = 1;
    // The shadow shows where white paper is part of the figure.
    Object.assign(pen, { shadowColor: COLOURS.edit, shadowBlur: 8 });
    pen.drawImage(this.cutOut().canvas, 0, 0);
    pen.shadowColor = 'transparent';
    for (const { colour, through } of this.mending === 'dots' ? WIRES : []) {
      const wire = polyline(through.flatMap((name) => dots[name] ?? []));
      line(pen, wire, WHITE, 6 / view.zoom);
      line(pen, wire, colour, 3 / view.zoom);
    }
  }

  private placeOf(at: Point) {
    const { x, y } = toScreen(this.view, at);
    return `left: ${clamp(x, 0, this.size.x)}px; top: ${clamp(y, 0, this.size.y)}px`;
  }

  private renderDot(name: JointName) {
    const { draft } = this;
    const [at, mark] = [this.dots[name], dotIcon(name, draft.work.plan)];
    if (!at) return nothing;
    const nudge = (by: Point) => draft.moveDot(name, (from) => add(from, by), name);
    return html`<button
      aria-label=${dotLabel(name, draft.work.plan)}
      aria-pressed=${name === this.chosen}
      .style=${this.placeOf(at)}
      @click=${() => (this.chosen = name === this.chosen ? undefined : name)}
      @keydown=${(event: KeyboardEvent) => this.onArrow(event, nudge)}
    >
      <span class="dot" .style=${`background: ${dotColour(name)}`}>
        ${mark ? icon(mark) : nothing}
      </span>
    </button>`;
  }

  private renderBrush() {
    const at = this.brush ?? centreOf(this.sight);
    return html`<button
      class="brush"
      aria-label=${msg('Rub here')}
      .style=${this.placeOf(at)}
      @click=${() => this.draft.rub(this.rubAlong([at]))}
      @keydown=${(event: KeyboardEvent) => this.onArrow(event, (by) => (this.brush = add(at, by)))}
    ></button>`;
  }

  override render() {
    // Read here, so that a rub or its undoing paints the canvas again.
    const { dots } = this.draft.work;
    const names = JOINT_NAMES.filter((name) => dots[name]);
    return html`<canvas role="img" aria-label=${msg('Your drawing')}></canvas>
      ${this.mending === 'dots' ? names.map((name) => this.renderDot(name)) : this.renderBrush()}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-alive-board': SmAliveBoard;
  }
}
