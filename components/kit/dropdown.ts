import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { clamp } from '../../src/maths/number.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import './button.ts';
import { SmElement } from './element.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly icon: IconName;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * A choice that unfolds in place into pictures. A native select could show no pictures, and its
 * list is too fine for small fingers.
 *
 * Events: `sm-change` with the value that the user chose.
 */
@customElement('sm-dropdown')
export class SmDropdown extends SmElement {
  @property() label = '';
  @property() value = '';
  @property({ attribute: false }) options: readonly Option[] = [];
  @state() private open = false;
  @query('button') private button!: HTMLButtonElement;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      button {
        flex: 1;
        min-inline-size: 210px;
        min-block-size: 54px;
        padding-inline: 14px;
        border: 3px solid var(--accent-deep);
        border-radius: var(--radius);
        background: var(--accent-tint);
        color: var(--ink);
        font: inherit;
        font-size: var(--text-large);
        font-weight: 800;
        text-align: start;
        cursor: pointer;
      }
      .icon {
        flex: none;
        font-size: 30px;
      }
      #label {
        font-weight: 800;
      }
      .grid {
        grid-template-columns: repeat(auto-fit, minmax(var(--cell, 84px), 1fr));
        margin-block-start: var(--gap);
      }
    `,
  ];

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (step !== undefined) {
        event.preventDefault();
        const isMirrored = /Left|Right/.test(event.key) && this.matches(':dir(rtl)');
        this.stepBy(isMirrored ? -step : step);
      } else if (event.key === 'Escape' && this.open) {
        event.stopPropagation();
        this.fold();
      }
    });
  }

  /** Folded, an arrow chooses the next option, as in a native select. Unfolded, it moves the focus. */
  private stepBy(step: number) {
    const tiles = [...this.renderRoot.querySelectorAll('sm-button')];
    const focused = tiles.findIndex((tile) => tile.matches(':focus-within'));
    const from =
      focused < 0 ? this.options.findIndex(({ value }) => value === this.value) : focused;
    const to = clamp(from + step, 0, this.options.length - 1);
    if (this.open) tiles[to]?.focus();
    else if (to !== from) this.emit('sm-change', this.options[to]?.value);
  }

  private fold() {
    this.open = false;
    this.button.focus();
  }

  override render() {
    const chosen = this.options.find(({ value }) => value === this.value);
    return html`<div class="row wrap">
        <span id="label">${this.label}</span>
        <button
          type="button"
          class="row"
          aria-labelledby="label value"
          aria-expanded=${this.open}
          @click=${() => (this.open = !this.open)}
        >
          ${chosen ? icon(chosen.icon) : nothing}
          <span id="value" class="grow">${chosen?.label}</span>
          ${icon(this.open ? 'ph:caret-up' : 'ph:caret-down')}
        </button>
      </div>
      ${
        this.open
          ? html`<div class="grid pops" role="group" aria-labelledby="label">
              ${this.options.map((option) => this.renderOption(option))}
            </div>`
          : nothing
      }`;
  }

  private renderOption({ value, label, icon: name }: Option) {
    return html`<sm-button
      shape=${this.options.length > 2 ? 'tile' : 'row'}
      data-value=${value}
      .icon=${name}
      label=${label}
      .pressed=${value === this.value}
      @click=${() => {
        this.fold();
        this.emit('sm-change', value);
      }}
    ></sm-button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-dropdown': SmDropdown;
  }
}
