import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Handle } from '../../src/editor/tool.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from './editor-element.ts';
import { handleStyles, renderHandle } from './handles.ts';
import { pointOn, readPointers } from './pointers.ts';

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
    readPointers(this, () => this.editor.gestures, this.handleUnder);
    this.addEventListener('wheel', this.wheel, { passive: false });
  }

  override willUpdate() {
    this.handles = this.editor.tool.handles?.() ?? [];
  }

  private handleUnder = (event: PointerEvent) => {
    const key = event
      .composedPath()
      .map((target) => (target instanceof HTMLElement ? target.dataset.handle : undefined))
      .find((found) => found !== undefined);
    return this.handles.find((candidate) => candidate.key === key);
  };

  /** A touchpad's pinch arrives as a wheel with Ctrl held. */
  private wheel = (event: WheelEvent) => {
    event.preventDefault();
    const at = pointOn(this, event);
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
