import { css, html, nothing, type ReactiveControllerHost } from 'lit';
import { viewOf } from '../../src/art/pictures.ts';
import { Gestures } from '../../src/editor/gestures.ts';
import type { Drag } from '../../src/editor/tool.ts';
import { msg } from '../../src/i18n/words.ts';
import { centreOf, type Box } from '../../src/maths/box.ts';
import { clamp } from '../../src/maths/number.ts';
import { add, distance, times, type Point } from '../../src/maths/point.ts';
import { toScreen, toWorld, type View } from '../../src/maths/view.ts';
import { isShape, isTap, type Mark, type Nib, type Sample } from '../../src/paint/marks.ts';
import { ARROWS } from '../kit/arrows.ts';
import { icon } from '../kit/icon.ts';
import { pointOn, readPointers } from '../shell/pointers.ts';

/** What is drawn on. */
export interface Surface {
  /** The part that is shown, in its own units. It fits the element, in the middle. */
  box(): Box;
  nib(): Nib;
  preview(mark: Mark | undefined): void;
  add(mark: Mark): void;
}

/** The hand that holds a pen shifts between strokes, and must leave no dots. */
const PEN_NEAR_MS = 700;
/** Screen pixels. */
const KEY_STEP = { plain: 24, fine: 6 };
const FINEST_STEP = 1;

export const pencilStyles = css`
  :host {
    touch-action: none;
    cursor: crosshair;
    direction: ltr;
  }
  .keys {
    position: absolute;
    inset: 0;
    outline-offset: -4px;
  }
  .pointer {
    position: absolute;
    inset: -20px auto auto -20px;
    display: grid;
    border-radius: 50%;
    background: rgb(255 255 255 / 60%);
    font-size: 40px;
  }
  .keys:not(:focus-visible) .pointer {
    display: none;
  }
`;

/** Turns a finger, a pen, a mouse or the keys into marks on a surface. */
export class Pencil {
  private readonly gestures: Gestures;
  private pressure?: number;
  private penSeenAt = -Infinity;
  /** Where a tap began a line that the next tap ends. */
  private tapped?: { readonly at: Point; readonly nib: Nib };
  private pointer?: Point;
  private byKeys?: Drag;

  constructor(
    private readonly host: HTMLElement & ReactiveControllerHost,
    private readonly surface: Surface,
  ) {
    const view = () => this.view;
    this.gestures = new Gestures(
      {
        get view() {
          return view();
        },
      },
      () => ({ drag: (from) => this.drawFrom(from) }),
      { dragsAtOnce: true },
    );
    // These come first, so that each sample reaches the gestures with its pressure known.
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
      host.addEventListener(type, this.feel);
    readPointers(host, () => this.gestures);
  }

  get view(): View {
    return viewOf(this.surface.box(), { x: this.host.clientWidth, y: this.host.clientHeight });
  }

  private readonly feel = (event: PointerEvent) => {
    const isPen = event.pointerType === 'pen';
    if (isPen) this.penSeenAt = event.timeStamp;
    else if (event.type === 'pointerdown' && event.timeStamp - this.penSeenAt < PEN_NEAR_MS)
      return event.stopImmediatePropagation();
    if (event.type === 'pointerdown') this.liftKeys();
    // Older Safari, and any page on plain HTTP, gives only one sample a frame.
    const between = 'getCoalescedEvents' in event ? event.getCoalescedEvents().slice(0, -1) : [];
    for (const sample of [...between, event]) {
      if (isPen) this.pressure = sample.pressure || undefined;
      else if (!this.gestures.busy) this.pressure = undefined;
      const at = pointOn(this.host, sample);
      if (sample !== event) this.gestures.move({ id: event.pointerId, at, width: sample.width });
    }
  };

  private drawFrom(from: Point): Drag {
    const { surface } = this;
    const nib = surface.nib();
    const sampleAt = ({ x, y }: Point): Sample => ({ x, y, pressure: this.pressure });
    const finest = FINEST_STEP / this.view.zoom;
    const points = [sampleAt(from)];
    const mark = { ...nib, points };
    let frame = 0;
    const finish = () => (cancelAnimationFrame(frame), surface.preview(undefined));
    surface.preview(mark);
    return {
      move: (to) => {
        if (nib.tool === 'fill' || distance(points.at(-1) ?? to, to) < finest) return;
        points[isShape(nib) ? 1 : points.length] = sampleAt(to);
        frame ||= requestAnimationFrame(() => ((frame = 0), surface.preview(mark)));
      },
      cancel: finish,
      end: () => (finish(), surface.add(this.joined(mark, nib))),
    };
  }

  /** Two taps make a line, as a drag does. */
  private joined(mark: Mark, nib: Nib): Mark {
    const { tapped } = this;
    const [at] = mark.points;
    this.tapped = undefined;
    if (!at || mark.tool !== 'line' || !isTap(mark)) return mark;
    if (tapped?.nib === nib) return { ...mark, points: [tapped.at, at] };
    this.tapped = { at, nib };
    return mark;
  }

  private get keysAt(): Point {
    const box = this.surface.box();
    const { x, y } = this.pointer ?? centreOf(box);
    return { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) };
  }

  private readonly liftKeys = () => {
    this.byKeys?.end();
    this.byKeys = undefined;
    this.host.requestUpdate();
  };

  private readonly onKey = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (direction) {
      const { view } = this;
      const step = times(direction, event.shiftKey ? KEY_STEP.fine : KEY_STEP.plain);
      this.pointer = toWorld(view, add(toScreen(view, this.keysAt), step));
      this.byKeys?.move(this.keysAt);
    } else if (event.key === 'Escape' && this.byKeys) {
      this.byKeys.cancel();
      this.byKeys = undefined;
    } else if (event.key === ' ' || event.key === 'Enter') {
      if (!event.repeat) this.pressKeys();
    } else return;
    event.preventDefault();
    this.host.requestUpdate();
  };

  private pressKeys() {
    if (this.byKeys) return this.liftKeys();
    this.pressure = undefined;
    this.byKeys = this.drawFrom(this.keysAt);
    if (this.surface.nib().tool === 'fill') this.liftKeys();
  }

  /** Goes over the surface, and takes the focus for it. */
  render(label: string) {
    const { x, y } = toScreen(this.view, this.keysAt);
    return html`<div
      class="keys"
      tabindex="0"
      role="application"
      aria-label=${label}
      aria-describedby="how"
      @keydown=${this.onKey}
      @focus=${() => this.host.requestUpdate()}
      @blur=${this.liftKeys}
    >
      <span class="pointer" .style=${`translate: ${x}px ${y}px`}
        >${icon(this.byKeys ? 'ph:paint-brush' : 'ph:crosshair')}</span
      >
      <span id="how" hidden
        >${msg('Arrow keys move the brush. Space puts it down, and lifts it.')}</span
      >
      <span class="unseen" role="status">${this.byKeys ? msg('The brush is down') : nothing}</span>
    </div>`;
  }
}
