import { html, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { PAINT_TOOLS, type Nib, type PaintTool } from '../../src/paint/marks.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { historyKey } from '../kit/history-keys.ts';
import { bareButtonStyles, baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { paintBoxStyles, wholeScreenStyles } from './paint-box-styles.ts';
import { SWATCHES, TOOL_FACES, WIDTHS } from './palette.ts';

/** The steps that Undo and Redo go through. */
export interface Steps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/**
 * Tools and colours round something to paint on. Tiles in the `leave` slot stand beside Cancel, and
 * those in the default slot before Done.
 *
 * Events: `sm-undo`, `sm-redo`, `sm-done`, and `sm-cancel` for Cancel and Escape.
 */
@customElement('sm-paint-box')
export class SmPaintBox extends SmElement {
  /** Gives what is painted on, for the nib in hand. */
  @property({ attribute: false }) surface: (nib: Nib) => unknown = () => nothing;
  /** Of the medium nib, in the surface's units. */
  @property({ type: Number }) width = 16;
  @property({ attribute: false }) steps: Steps = { canUndo: false, canRedo: false };
  /** There is nothing to be done with yet. */
  @property({ type: Boolean }) blank = false;
  @state() private tool: PaintTool = 'brush';
  @state() private colour: string = PAINTS.black;
  @state() private share = 1;
  private nib?: Nib;

  static override styles = [baseStyles, bareButtonStyles, wholeScreenStyles, paintBoxStyles];

  /** The same object until another is chosen, by which a surface knows that it has not changed. */
  private nibInHand(): Nib {
    const { tool, colour, nib } = this;
    const width = this.width * this.share;
    const isSame = nib?.tool === tool && nib.colour === colour && nib.width === width;
    return isSame ? nib : (this.nib = { tool, colour, width });
  }

  private dip(colour: string) {
    this.colour = colour;
    // Nobody picks a colour to rub out with.
    if (this.tool === 'rubber') this.tool = 'brush';
  }

  private onKey = (event: KeyboardEvent) => {
    const way = historyKey(event);
    if (!way) return;
    event.preventDefault();
    this.emit(`sm-${way}`);
  };

  private renderTools() {
    return PAINT_TOOLS.map((tool) => {
      const { icon, label } = TOOL_FACES[tool];
      const pressed = tool === this.tool;
      const shows = pressed && tool !== 'rubber' && this.colour !== PAINTS.white;
      const colour = shows ? this.colour : PAINTS.black;
      return tile(icon, label(), () => (this.tool = tool), { look: 'quiet', pressed, colour });
    });
  }

  private renderPalette() {
    const well = (label: string, pressed: boolean, choose: () => unknown, picture: unknown) =>
      html`<button type="button" aria-label=${label} aria-pressed=${pressed} @click=${choose}>
        ${picture}
      </button>`;
    const squiggle = (share: number) =>
      html`<svg viewBox="0 0 44 44" aria-hidden="true">
        ${svg`<path d="M8 29C14 6 21 17 22 22S30 38 36 15" stroke-width=${share * 5.5} />`}
      </svg>`;
    const blob = (colour: string) =>
      html`<span class="blob" .style=${`background: ${colour}`}></span>`;
    return html`<div role="group" aria-label=${msg('Size')}>
        ${WIDTHS.map(({ share, label }) => well(label(), share === this.share, () => (this.share = share), squiggle(share)))}
      </div>
      <div role="group" aria-label=${msg('Colour')}>
        ${SWATCHES.map(({ colour, label }) => well(label(), colour === this.colour, () => this.dip(colour), blob(colour)))}
      </div>`;
  }

  override render() {
    const ask = (event: `sm-${string}`) => () => this.emit(event);
    const { canUndo, canRedo } = this.steps;
    const look = 'quiet';
    return html`<sm-dialog
      cancellable
      stays
      heading=${msg('Paint box')}
      @sm-close=${ask('sm-cancel')}
      @keydown=${this.onKey}
    >
      <div slot="top" class="bar row wrap">
        ${tile('ph:x', msg('Cancel'), ask('sm-cancel'), { look })}
        <slot name="leave"></slot>
        ${tile('ph:arrow-u-up-left', msg('Undo'), ask('sm-undo'), { look, class: 'apart', disabled: !canUndo })}
        ${tile('ph:arrow-u-up-right', msg('Redo'), ask('sm-redo'), { look, disabled: !canRedo })}
        <span class="apart row"><slot></slot></span>
        ${tile('ph:check', msg('Done'), ask('sm-done'), { look: 'solid', disabled: this.blank })}
      </div>
      <div class="whole">
        <div class="tools scrolls" role="group" aria-label=${msg('Tools')}>
          ${this.renderTools()}
        </div>
        <div class="surface">${this.surface(this.nibInHand())}</div>
        <div class="palette scrolls">${this.renderPalette()}</div>
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-paint-box': SmPaintBox;
  }
}
