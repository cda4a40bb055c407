import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import './button.ts';
import { SmElement } from './element.ts';
import { baseStyles } from './styles.ts';

/**
 * A number that moves through a list of sensible values, with no typing.
 *
 * Events: `sm-change` with the number that the user asked for.
 */
@customElement('sm-stepper')
export class SmStepper extends SmElement {
  @property() label = '';
  @property({ type: Number }) value = 0;
  /** In rising order. `value` need not be one of them. */
  @property({ attribute: false }) steps: readonly number[] = [];
  /** The value in words, with its unit. */
  @property() text = '';

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
      output {
        min-inline-size: 104px;
        text-align: center;
        font-weight: 800;
      }
      .label {
        flex: 1 1 90px;
      }
    `,
  ];

  override render() {
    const less = this.steps.findLast((step) => step < this.value);
    const more = this.steps.find((step) => step > this.value);
    const step = (value?: number) => () => {
      if (value !== undefined) this.emit('sm-change', value);
    };
    return html`<div class="row wrap" role="group" aria-labelledby="label">
      <span id="label" class="label">${this.label}</span>
      <div class="row">
        <sm-button
          shape="icon"
          icon="ph:minus"
          label=${msg('Less')}
          ?disabled=${less === undefined}
          @click=${step(less)}
        ></sm-button>
        <output>${this.text || this.value}</output>
        <sm-button
          shape="icon"
          icon="ph:plus"
          label=${msg('More')}
          ?disabled=${more === undefined}
          @click=${step(more)}
        ></sm-button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-stepper': SmStepper;
  }
}
