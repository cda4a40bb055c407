import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { copyToScene } from '../../src/editor/edit/copy-to-scene.ts';
import { msg } from '../../src/i18n/words.ts';
import '../kit/dialog.ts';
import { baseStyles } from '../kit/styles.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { sceneTile } from './scene-tile.ts';

/**
 * Asks which other scene the chosen things are copied into, and goes there with them.
 *
 * Events: `sm-close`.
 */
@customElement('sm-scene-picker')
export class SmScenePicker extends EditorElement {
  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 680px;
      }
      .grid {
        --cell: 190px;
        --text-small: 17px;
      }
    `,
  ];

  override render() {
    const { editor } = this;
    const close = () => this.emit('sm-close');
    const choose = (index: number) => () => {
      close();
      copyToScene(editor, index);
    };
    return html`<sm-dialog heading=${msg('Copy into which scene?')} @sm-close=${close}>
      <div class="grid">
        ${editor.story.scenes.flatMap((scene, index) =>
          scene === editor.scene ? [] : sceneTile(scene, index, choose(index)),
        )}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-scene-picker': SmScenePicker;
  }
}
