import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { toScreen } from '../../src/maths/view.ts';
import { isMove } from '../../src/scene/actions/registry.ts';
import { removeActions } from '../../src/scene/commands/queue.ts';
import '../kit/beside.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';

/** What a tapped flag offers. */
@customElement('sm-flag-menu')
export class SmFlagMenu extends EditorElement {
  static override styles = baseStyles;

  override render() {
    const { editor } = this;
    const { card, figure } = editor.direct;
    if (!card || !isMove(card) || !figure) return nothing;
    const { x, y } = toScreen(editor.camera.view, card.target);
    return html`<sm-beside .anchor=${{ left: x - 40, right: x + 56, top: y - 80, bottom: y }}>
      <div class="column" .style=${'--button-size: var(--main)'}>
        ${button('ph:pencil-simple', msg('Edit this Move'), () => editor.direct.editCard(card), { look: 'solid' })}
        ${button('ph:eraser', msg('Erase this Move'), () => editor.apply(removeActions(figure.id, [card.id])), { accent: 'danger' })}
      </div>
    </sm-beside>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-flag-menu': SmFlagMenu;
  }
}
