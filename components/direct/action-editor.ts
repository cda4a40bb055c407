import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { typesIn, typesOffered, type ActionDraft } from '../../src/editor/direct/action-draft.ts';
import { msg } from '../../src/i18n/words.ts';
import type { ActionType } from '../../src/scene/actions/registry.ts';
import { namesNobody } from '../../src/scene/script/fit.ts';
import { nameOf } from '../../src/scene/summary.ts';
import '../kit/dropdown.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { actionOption, fieldControls, fieldStyles } from './field-controls.ts';
import { chip, phraseStyles } from './phrases.ts';

/** Adds and edits every action, for queues and rules alike. It shows the editor's open action draft. */
@customElement('sm-action-editor')
export class SmActionEditor extends EditorElement {
  static override styles = [baseStyles, fieldStyles, phraseStyles];

  override render() {
    const { editor } = this;
    const draft = editor.direct.actionDraft;
    if (!draft) return nothing;
    const { inRule } = draft.route;
    const able = typesIn(editor.scene, inRule, editor.direct.row?.id);
    const types = typesOffered(inRule, editor.direct.row?.id).filter(
      (type) => type === draft.type || (able.includes(type) && editor.offersAction(type)),
    );
    return html`<sm-sheet
      .style=${accentStyle('direct')}
      icon="ph:megaphone"
      heading=${draft.isNew ? msg('New card') : msg('Change this card')}
    >
      <sm-dropdown
        label=${msg('Action')}
        .value=${draft.type}
        .options=${types.map(actionOption)}
        @sm-change=${({ detail }: CustomEvent<ActionType>) => draft.setType(detail)}
      ></sm-dropdown>
      ${inRule && !namesNobody(draft.type) ? this.renderWho(draft) : nothing}
      ${fieldControls(editor, draft.fields, (field) => inRule || !field.ruleOnly)}
      ${button('ph:x', msg('Cancel'), () => draft.cancel(), { slot: 'footer' })}
      ${button('ph:check', msg('Done'), () => draft.done(), { slot: 'footer', look: 'solid', disabled: !draft.canFinish })}
    </sm-sheet>`;
  }

  private renderWho(draft: ActionDraft) {
    const { scene } = this.editor;
    const thingId = draft.performerId;
    return html`<div class="row wrap" role="group" aria-labelledby="who">
      <h3 id="who" class="grow">${msg('Who?')}</h3>
      ${thingId === undefined ? nothing : chip(scene, { text: nameOf(scene, thingId), thingId })}
      ${button('ph:hand-tap', thingId === undefined ? msg('Choose a Thing') : msg('Change'), () => draft.askWho())}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-action-editor': SmActionEditor;
  }
}
