import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { typesIn } from '../../src/editor/direct/action-draft.ts';
import { isAskedOnStage } from '../../src/editor/direct/fields-draft.ts';
import type { RuleDraft } from '../../src/editor/direct/rule-draft.ts';
import { msg } from '../../src/i18n/words.ts';
import type { ActionType } from '../../src/scene/actions/registry.ts';
import { TRIGGER_TYPES, TRIGGERS } from '../../src/scene/triggers.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { actionGroups, actionGroupStyles } from './action-groups.ts';
import { fieldControls, fieldStyles } from './field-controls.ts';
import { phraseStyles, whenSentence } from './phrases.ts';
import { doesSentence, ruleStyles } from './rule-parts.ts';
import { warningNote, warningStyles } from './warning.ts';

/** Builds a rule: a When from a grid of pictures, then one action or more. */
@customElement('sm-rule-editor')
export class SmRuleEditor extends EditorElement {
  static override styles = [
    baseStyles,
    actionGroupStyles,
    fieldStyles,
    phraseStyles,
    ruleStyles,
    warningStyles,
  ];

  override render() {
    const draft = this.editor.direct.ruleDraft;
    if (!draft) return nothing;
    return html`<sm-sheet
      .style=${accentStyle('rule')}
      icon="ph:lightning"
      heading=${draft.choosingWhen ? msg('When…') : msg('When… then…')}
    >
      ${draft.choosingWhen ? this.renderTriggers(draft) : this.renderRule(draft)}
      ${button('ph:x', msg('Cancel'), () => draft.cancel(), { slot: 'footer' })}
      ${button('ph:check', msg('Done'), () => draft.done(), { slot: 'footer', look: 'solid', disabled: !draft.canFinish })}
    </sm-sheet>`;
  }

  private renderTriggers(draft: RuleDraft) {
    return html`<div class="grid many" .style=${'--button-size: 84px'}>
      ${TRIGGER_TYPES.filter(this.editor.offers).map((type) => tile(TRIGGERS[type].icon, TRIGGERS[type].label(), () => draft.chooseWhen(type)))}
    </div>`;
  }

  private renderRule(draft: RuleDraft) {
    const { editor } = this;
    const { trigger, whenFields, actions, warnings } = draft;
    if (!trigger || !whenFields) return nothing;
    const add = (type: ActionType) => draft.editAction(type);
    const only = { shape: 'icon' } as const;
    return html`<div class="box row">
        <div class="grow column">
          ${whenSentence(editor, trigger)} ${warningNote(warnings?.when)}
        </div>
        ${button('ph:pencil-simple', msg('Change when'), () => draft.changeWhen(), only)}
      </div>
      ${fieldControls(editor, whenFields, (field) => !isAskedOnStage(field))}
      ${actions.length > 0 ? html`<h3>${msg('then')}</h3>` : nothing}
      ${actions.map(
        (action, index) =>
          html`<div class="box row">
            <div class="grow column">
              ${doesSentence(editor, action)} ${warningNote(warnings?.actions[index])}
            </div>
            ${button('ph:pencil-simple', msg('Change'), () => draft.editAction(index), only)}
            ${button('ph:trash', msg('Remove'), () => draft.removeAction(index), { ...only, accent: 'danger' })}
          </div>`,
      )}
      ${
        draft.choosingAction
          ? actionGroups(
              this.renderRoot,
              typesIn(editor.scene, true).filter(editor.offersAction),
              add,
            )
          : button('ph:plus', msg('Add another'), () => draft.offerActions())
      }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-rule-editor': SmRuleEditor;
  }
}
