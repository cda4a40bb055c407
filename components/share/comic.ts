import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { clamp } from '../../src/maths/number.ts';
import type { PrintStyle } from '../../src/share/comic/paper.ts';
import type { Page } from '../../src/share/comic/sheet.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { ARROWS } from '../kit/arrows.ts';
import { icon } from '../kit/icon.ts';
import { progressBar } from '../kit/progress.ts';
import { tile } from '../kit/tile.ts';
import { sheetStyles, SmShareSheet } from './sheet.ts';

/** CSS pixels that a finger goes sideways to turn a page. */
const SWIPE = 40;

/**
 * A comic's pages to leaf through, and how they are to be printed. Without `pages` it shows progress.
 *
 * Events: `sm-style` with a style, `sm-save`, `sm-pictures`, `sm-send` and `sm-close`.
 */
@customElement('sm-share-comic')
export class SmShareComic extends SmShareSheet {
  protected override readonly stays = true;
  @property() heading = '';
  @property({ attribute: false }) printStyle: PrintStyle = { paper: 'a4', isOutline: false };
  @property({ attribute: false }) pages?: readonly Page[];
  /** From 0 to 1. */
  @property({ attribute: false }) progress = 0;
  @property({ attribute: false }) notes: readonly string[] = [];
  @property({ attribute: false }) canSend = false;
  @property({ attribute: false }) isSaved = false;
  @state() private index = 0;
  private address = '';
  private swipeStart?: number;

  static override styles = [
    ...sheetStyles,
    css`
      sm-dialog {
        --dialog-width: 880px;
        --page-height: max(200px, min(100dvh - 210px, 70vw));
      }
      .desk {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 16px 24px;
      }
      .page {
        display: grid;
        place-items: center;
        block-size: var(--page-height);
        inline-size: calc(var(--page-height) * 0.773);
        touch-action: pan-y;
      }
      .page img {
        max-inline-size: 100%;
        max-block-size: var(--page-height);
        box-shadow: 0 1px 8px rgb(43 42 74 / 35%);
      }
      .side {
        flex: 1 1 250px;
        max-inline-size: 400px;
        gap: 14px;
        overflow-wrap: anywhere;
      }
      .pair {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: var(--gap);
        --button-size: var(--main);
        --text-small: 17px;
      }
      .turning {
        justify-content: space-between;
        text-align: center;
        --button-size: var(--main);
      }
      .saved {
        color: var(--play-deep);
      }
      p .icon {
        flex: none;
        font-size: 28px;
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('keydown', ({ key }) => this.turnTowards(ARROWS[key]?.x ?? 0));
  }

  override willUpdate(changed: PropertyValues) {
    if (!this.pages || (!changed.has('pages') && !changed.has('index'))) return;
    this.index = clamp(this.index, 0, this.pages.length - 1);
    const page = this.pages[this.index];
    URL.revokeObjectURL(this.address);
    this.address = page ? URL.createObjectURL(page.picture) : '';
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    URL.revokeObjectURL(this.address);
  }

  private get isRtl(): boolean {
    return getComputedStyle(this).direction === 'rtl';
  }

  /** To the page on the right (1) or the left (-1). */
  private turnTowards(side: number) {
    if (this.pages) this.index += this.isRtl ? -side : side;
  }

  private endSwipe = ({ clientX }: PointerEvent) => {
    const gone = (this.swipeStart ?? clientX) - clientX;
    this.swipeStart = undefined;
    if (Math.abs(gone) >= SWIPE) this.turnTowards(Math.sign(gone));
  };

  private renderPage() {
    const page = this.pages?.[this.index];
    if (!page)
      return html`<div class="page">
        <div class="middle" .style=${'inline-size: 100%'}>
          ${icon('ph:paint-brush')}
          <h3>${msg('Making it…')}</h3>
          ${progressBar(msg('Making it…'), this.progress)}
        </div>
      </div>`;
    return html`<div
      class="page"
      @pointerdown=${({ clientX }: PointerEvent) => (this.swipeStart = clientX)}
      @pointerup=${this.endSwipe}
    >
      <img src=${this.address} alt=${page.words} draggable="false" />
    </div>`;
  }

  /** The last page leads round to the first, so that neither button goes dead under the keyboard. */
  private renderTurning() {
    const count = this.pages?.length ?? 0;
    if (count < 2) return nothing;
    const turn = (step: number) => () => (this.index = (this.index + step + count) % count);
    const [page, pages] = [numberText(this.index + 1), numberText(count)];
    return html`<div class="turning row">
      ${tile(this.isRtl ? 'ph:caret-right' : 'ph:caret-left', msg('Back'), turn(-1))}
      <h3 aria-live="polite">${msg(str`Page ${page} of ${pages}`)}</h3>
      ${tile(this.isRtl ? 'ph:caret-left' : 'ph:caret-right', msg('Next'), turn(1))}
    </div>`;
  }

  private choice(picture: IconName, label: string, change: Partial<PrintStyle>) {
    const style = { ...this.printStyle, ...change };
    const pressed =
      style.paper === this.printStyle.paper && style.isOutline === this.printStyle.isOutline;
    return tile(picture, label, () => pressed || this.emit('sm-style', style), { pressed });
  }

  override render() {
    const isMade = this.pages !== undefined;
    const saved = html`${icon('ph:check-circle')} ${msg('Look for it in your downloads.')}`;
    return this.dialog(
      this.heading,
      html`<div class="desk">
        ${this.renderPage()}
        <div class="side column">
          <div class="pair">
            ${this.choice('ph:palette', msg('In colour'), { isOutline: false })}
            ${this.choice('ph:pencil-simple', msg('Outlines'), { isOutline: true })}
            ${this.choice('ph:file', 'A4', { paper: 'a4' })}
            ${this.choice('ph:file', msg('US Letter'), { paper: 'letter' })}
          </div>
          ${this.renderTurning()}
          ${this.notes.map((note) => html`<p class="soft row" role="note">${icon('ph:lightbulb')} ${note}</p>`)}
          <p class="saved row" role="status">${this.isSaved ? saved : nothing}</p>
        </div>
      </div>`,
      this.button('sm-close', 'ph:hand-palm', msg('Cancel'), { isShown: !isMade }),
      this.button('sm-pictures', 'ph:images', msg('Save pictures'), { isShown: isMade }),
      this.button('sm-send', 'ph:paper-plane-tilt', msg('Send'), {
        isShown: isMade && this.canSend,
      }),
      this.button('sm-save', 'ph:file-pdf', msg('Save PDF'), { isMain: true, isShown: isMade }),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-share-comic': SmShareComic;
  }
}
