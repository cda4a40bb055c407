import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import './button.ts';
import { SmElement } from './element.ts';
import { baseStyles } from './styles.ts';

/** A row that scrolls sideways. When it overflows it grows arrows, so plain taps reach all of it. */
@customElement('sm-strip')
export class SmStrip extends SmElement {
  @state() private overflows = false;
  @query('.scrolls') private scroller!: HTMLElement;
  @query('.items') private items!: HTMLElement;
  private readonly sizes = new ResizeObserver(() => {
    // Arrows change the sizes that are being watched, so they wait for the next frame.
    requestAnimationFrame(() => (this.overflows = this.items.offsetWidth > this.clientWidth + 1));
  });

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        min-inline-size: 0;
      }
      .scrolls {
        flex: 1;
        overflow-y: hidden;
        scrollbar-width: none;
        scroll-padding-inline: 8px;
      }
      .items {
        align-items: stretch;
        inline-size: max-content;
        padding: var(--strip-room, 5px) 5px;
        gap: 6px;
      }
      sm-button {
        --button-size: var(--touch);
      }
    `,
  ];

  override firstUpdated() {
    this.sizes.observe(this);
    this.sizes.observe(this.items);
  }

  private leftward(direction: number): boolean {
    return direction < 0 !== (document.dir === 'rtl');
  }

  private turnPage(direction: number) {
    this.scroller.scrollBy({
      left: (this.leftward(direction) ? -1 : 1) * this.scroller.clientWidth * 0.8,
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth',
    });
  }

  override render() {
    const arrow = (direction: number) =>
      this.overflows
        ? html`<sm-button
            shape="icon"
            look="quiet"
            icon=${this.leftward(direction) ? 'ph:caret-left' : 'ph:caret-right'}
            label=${direction < 0 ? msg('Show earlier ones') : msg('Show later ones')}
            @click=${() => {
              this.turnPage(direction);
            }}
          ></sm-button>`
        : nothing;
    return html`${arrow(-1)}
      <div class="scrolls">
        <div class="items row"><slot></slot></div>
      </div>
      ${arrow(1)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-strip': SmStrip;
  }
}
