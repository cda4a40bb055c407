import { css, html } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { paintPicture, type PictureSubject } from '../../src/art/pictures.ts';
import { lackedBy } from '../../src/state/on-demand.ts';
import { SmElement } from './element.ts';

function sameFields(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (depth === 0 || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((key) => sameFields(first[key], second[key], depth - 1));
}

/** A drawing of a prop, a figure, terrain, a backdrop or a scene. It is decoration, and has no name. */
@customElement('sm-picture')
export class SmPicture extends SmElement {
  // Templates make a fresh subject on every render; only a different one is painted again.
  @property({ attribute: false, hasChanged: (now, before) => !sameFields(now, before, 2) })
  subject?: PictureSubject;
  @property({ type: Number }) width = 48;
  /** As `width` when absent. */
  @property({ type: Number }) height?: number;
  @query('canvas') private canvas!: HTMLCanvasElement;

  static override styles = css`
    :host {
      display: inline-flex;
      flex: none;
      overflow: hidden;
    }
  `;

  override render() {
    const size = `width: ${this.width}px; height: ${this.height ?? this.width}px`;
    return html`<canvas aria-hidden="true" .style=${size}></canvas>`;
  }

  override updated() {
    const { canvas, width, height = width, subject } = this;
    const density = Math.min(2, window.devicePixelRatio);
    canvas.width = width * density;
    canvas.height = height * density;
    const context = canvas.getContext('2d');
    context?.scale(density, density);
    if (!context || !subject) return;
    const lacked = lackedBy(() => paintPicture(context, subject, width, height));
    // What could not be loaded is asked for again when the tile is next painted.
    if (lacked.length > 0)
      Promise.all(lacked).then(
        () => this.requestUpdate(),
        () => undefined,
      );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-picture': SmPicture;
  }
}
