import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { firstTypes, typesIn } from '../../src/editor/direct/action-draft.ts';
import { msg } from '../../src/i18n/words.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { actionGroups, actionGroupStyles } from './action-groups.ts';

/** The actions that the rail has no room for. */
@customElement('sm-action-menu')
export class SmActionMenu extends EditorElement {
  static override styles = [baseStyles, actionGroupStyles];

  override render() {
    const { direct } = this.editor;
    const first = firstTypes(direct.row?.id, this.editor.toolbox);
    const others = typesIn(this.editor.scene, false, direct.row?.id).filter(
      (type) => !first.includes(type) && this.editor.offersAction(type),
    );
    return html`<sm-sheet icon="ph:squares-four" heading=${msg('More actions')}>
      ${actionGroups(this.renderRoot, others, (type) => direct.begin(type), 'body')}
      ${button('ph:x', msg('Close'), () => direct.showList(undefined), { slot: 'footer' })}
    </sm-sheet>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-action-menu': SmActionMenu;
  }
}
