import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { bounds } from '../../src/art/drawing.ts';
import { msg } from '../../src/i18n/words.ts';
import { boxAround, grow } from '../../src/maths/box.ts';
import { clamp } from '../../src/maths/number.ts';
import { add, subtract, times, type Point } from '../../src/maths/point.ts';
import { toWorld } from '../../src/maths/view.ts';
import type { Nib } from '../../src/paint/marks.ts';
import type { Paper } from '../../src/paint/paper.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { Pencil, pencilStyles } from './pencil.ts';

/**
 * Shows a `Paper` as large as fits, and paints on it.
 *
 * Events: `sm-taken` when it has painted its `lines`.
 */
@customElement('sm-paper')
export class SmPaper extends SmElement {
  @property({ attribute: false }) paper!: Paper;
  @property({ attribute: false }) nib!: Nib;
  /** For a face: the colour of the round head that shows where to draw. */
  @property() skin?: string;
  /** Drawn on the screen before the paper came. Each is painted as near its place as it can be. */
  @property({ attribute: false }) lines: readonly (readonly Point[])[] = [];

  private readonly pencil = new Pencil(this, {
    box: () => bounds(0, 0, this.paper.painting.size.x, this.paper.painting.size.y),
    nib: () => this.nib,
    preview: (mark) => this.paper.preview(mark),
    add: (mark) => this.paper.add(mark),
  });

  static override styles = [
    baseStyles,
    pencilStyles,
    css`
      :host {
        position: relative;
        display: grid;
        place-items: center;
        container-type: size;
      }
      /* Not quite white, and dotted, so that white paint shows. */
      .sheet {
        position: relative;
        inline-size: min(100cqw, 100cqh * var(--shape));
        aspect-ratio: var(--shape);
        border-radius: 10px;
        background:
          radial-gradient(var(--line) 1.2px, transparent 1.6px) 0 0 / 24px 24px,
          #f9f6ee;
        box-shadow: 0 0 0 2px var(--line);
        overflow: hidden;
      }
      .head {
        border-radius: 50%;
      }
      .head,
      canvas {
        position: absolute;
        inline-size: 100%;
        block-size: 100%;
      }
    `,
  ];

  override updated(changed: PropertyValues<this>) {
    // By the next frame the dialog round it is open, and it has its size.
    if (changed.has('lines') && this.lines.length > 0) requestAnimationFrame(this.takeLines);
  }

  private readonly takeLines = () => {
    const { lines } = this;
    this.lines = [];
    if (this.clientWidth === 0) return;
    this.emit('sm-taken');
    for (const line of lines) this.takeLine(line);
  };

  private takeLine(line: readonly Point[]): void {
    const { left, top } = this.getBoundingClientRect();
    const { size } = this.paper.painting;
    const drawn = line.map((at) => toWorld(this.pencil.view, subtract(at, { x: left, y: top })));
    const whole = grow(boxAround(drawn), this.nib.width);
    const fit = Math.min(
      1,
      size.x / (whole.right - whole.left),
      size.y / (whole.bottom - whole.top),
    );
    const shift = {
      x: clamp(0, -whole.left * fit, size.x - whole.right * fit),
      y: clamp(0, -whole.top * fit, size.y - whole.bottom * fit),
    };
    this.paper.add({ ...this.nib, points: drawn.map((at) => add(times(at, fit), shift)) });
  }

  override render() {
    const { x, y } = this.paper.painting.size;
    return html`<div class="sheet" .style=${`--shape: ${x / y}`}>
        ${this.skin ? html`<span class="head" .style=${`background: ${this.skin}`}></span>` : nothing}
        ${this.paper.canvas}
      </div>
      ${this.pencil.render(msg('Paper'))}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-paper': SmPaper;
  }
}
