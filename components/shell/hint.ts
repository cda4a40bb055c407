import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from './editor-element.ts';

/** Says what to do next on the stage. During an errand it also holds the ways out of it. */
@customElement('sm-hint')
export class SmHint extends EditorElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        justify-content: center;
      }
      .panel {
        justify-content: center;
        padding: 6px 18px;
        pointer-events: none;
      }
      .errand {
        padding: 8px 8px 8px 18px;
        border: 3px solid var(--accent-deep);
        font-size: var(--text-large);
        --button-size: var(--main);
        --button-radius: 18px;
      }
      sm-button {
        pointer-events: auto;
      }
      .icon {
        flex: none;
        font-size: 1.5em;
        color: var(--accent-deep);
      }
    `,
  ];

  override render() {
    const { errand, tool } = this.editor;
    const answers = tool.answers ?? [];
    return html`<div role="status">
      ${
        tool.hint && !errand?.live
          ? html`<div class="panel row wrap pops ${(errand ?? answers.length > 0) ? 'errand' : ''}">
              <p class="row">${icon('ph:hand-tap')} ${tool.hint()}</p>
              ${errand ? button('ph:x', msg('Cancel'), () => this.editor.back()) : nothing}
              ${answers.map((answer) => button(answer.icon, answer.label(), () => answer.choose(), { look: answer.icon === 'ph:x' ? 'plain' : 'solid' }))}
            </div>`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-hint': SmHint;
  }
}
