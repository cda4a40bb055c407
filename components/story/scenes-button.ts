import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { doorStyles } from '../shell/panel-styles.ts';

/** Opens the strip of the story's scenes. */
@customElement('sm-scenes-button')
export class SmScenesButton extends EditorElement {
  @state() private open = false;

  static override styles = [
    baseStyles,
    doorStyles,
    css`
      .count {
        position: absolute;
        inset-block-start: -4px;
        inset-inline-start: -4px;
        min-inline-size: 28px;
        border-radius: 14px;
        background: var(--ink);
        color: var(--white);
        line-height: 28px;
        text-align: center;
        pointer-events: none;
      }
    `,
  ];

  override render() {
    const { editor } = this;
    const several = editor.story.scenes.length > 1;
    if (!editor.allows('scenes') && !several) return nothing;
    return html`<div class="panel door">
        ${tile('ph:film-strip', msg('Scenes'), () => (this.open = true), { look: 'quiet' })}
        ${several ? html`<span class="count">${editor.document.sceneIndex + 1}</span>` : nothing}
      </div>
      ${this.open ? html`<sm-scenes-dialog .editor=${editor} @sm-close=${() => (this.open = false)}></sm-scenes-dialog>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-scenes-button': SmScenesButton;
  }
}
