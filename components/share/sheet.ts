import { css, html, nothing, type TemplateResult } from 'lit';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/button.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { progressStyles } from '../kit/progress.ts';
import { baseStyles } from '../kit/styles.ts';

export const sheetStyles = [
  baseStyles,
  progressStyles,
  css`
    .middle {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 14px;
      text-align: center;
      overflow-wrap: anywhere;
    }
    .middle > .icon {
      font-size: 84px;
      color: var(--accent);
    }
    .preview {
      max-inline-size: 100%;
      max-block-size: 44dvh;
      border-radius: var(--radius);
    }
    sm-button[slot='footer'] {
      --button-size: var(--main);
    }
  `,
];

/** The base of the dialogs of sharing. Each raises `sm-close` when the user asks to leave. */
export class SmShareSheet extends SmElement {
  static override styles = sheetStyles;

  /** Whether it holds work, which a stray touch must not throw away. */
  protected readonly stays: boolean = false;

  protected dialog(heading: string, body: unknown, ...buttons: unknown[]): TemplateResult {
    return html`<sm-dialog
      heading=${heading}
      .stays=${this.stays}
      @sm-close=${() => this.emit('sm-close')}
    >
      ${body} ${buttons}
    </sm-dialog>`;
  }

  /** A button at the foot of the dialog that raises an event. */
  protected button(
    event: `sm-${string}`,
    icon: IconName,
    label: string,
    { isMain = false, isShown = true } = {},
  ) {
    if (!isShown) return nothing;
    return html`<sm-button
      slot="footer"
      look=${isMain ? 'solid' : 'plain'}
      .accent=${isMain ? 'play' : undefined}
      .icon=${icon}
      label=${label}
      @click=${() => this.emit(event)}
    ></sm-button>`;
  }
}
