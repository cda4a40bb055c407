import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Handle } from '../../src/editor/tool.ts';
import type { Point } from '../../src/maths/point.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from './editor-element.ts';
import { handleStyles, renderHandle } from './handles.ts';

const WHEEL_ZOOM_PER_PX = 0.004;

/** Holds the stage's canvas, in its slot, with the handles over it, and passes every finger to the editor. */
@customElement('sm-stage-view')
export class SmStageView extends EditorElement {
  private handles: Handle[] = [];

  static override styles = [
    baseStyles,
    handleStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        overflow: clip;
        touch-action: none;
        /* The stage is never mirrored. */
        direction: ltr;
      }
      ::slotted(canvas) {
        display: block;
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('pointerdown', this.press);
    this.addEventListener('pointermove', this.move);
    this.addEventListener('pointerup', ({ pointerId }) => this.editor.gestures.up(pointerId));
    this.addEventListener('pointercancel', ({ pointerId }) => this.editor.gestures.lose(pointerId));
    this.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType === 'mouse') this.editor.gestures.hover(undefined);
    });
    this.addEventListener('wheel', this.wheel, { passive: false });
    // The browser must make nothing of these touches. Its click could press a panel that a tap has
    // just brought back, and after what it takes for a fling it swallows the next tap.
    for (const type of ['touchstart', 'touchend']) {
      this.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
        passive: false,
      });
    }
  }

  override willUpdate() {
    this.handles = this.editor.tool.handles?.() ?? [];
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const key = event
      .composedPath()
      .map((target) => (target instanceof HTMLElement ? target.dataset.handle : undefined))
      .find((found) => found !== undefined);
    const { pointerId: id, timeStamp: time, width } = event;
    if (event.isTrusted) this.setPointerCapture(id);
    const handle = this.handles.find((candidate) => candidate.key === key);
    this.editor.gestures.down({ id, at: this.pointOf(event), time, width }, handle);
  };

  private move = (event: PointerEvent) => {
    const { gestures } = this.editor;
    if (gestures.busy) gestures.move({ id: event.pointerId, at: this.pointOf(event) });
    else if (event.pointerType === 'mouse') gestures.hover(this.pointOf(event));
  };

  /** A touchpad's pinch arrives as a wheel with Ctrl held. */
  private wheel = (event: WheelEvent) => {
    event.preventDefault();
    const at = this.pointOf(event);
    const { camera } = this.editor;
    if (event.ctrlKey) camera.carry(at, at, Math.exp(-event.deltaY * WHEEL_ZOOM_PER_PX));
    else camera.carry(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
  };

  override render() {
    // `nothing` sweeps away the markers that `repeat` leaves behind.
    return html`<slot></slot> ${
        this.handles.length === 0
          ? nothing
          : repeat(
              this.handles,
              ({ key }) => key,
              (handle) => renderHandle(handle, this.editor.camera),
            )
      }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-stage-view': SmStageView;
  }
}
