import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { refit } from '../../src/editor/drafts/refit.ts';
import { triggerOf } from '../../src/editor/drafts/rule-state.ts';
import type { RuleState } from '../../src/editor/drafts/states.ts';
import { msg } from '../../src/i18n/words.ts';
import { addRule, removeRule, switchRule } from '../../src/scene/commands/rules.ts';
import { ruleText } from '../../src/scene/summary.ts';
import type { Rule } from '../../src/scene/types.ts';
import { warningsOfRule } from '../../src/scene/warnings/warnings.ts';
import type { Draft } from '../../src/state/draft.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { accentStyle } from '../kit/theme.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { phraseStyles, whenSentence } from './phrases.ts';
import { doesSentence, ruleStyles } from './rule-parts.ts';
import { warningNote, warningStyles } from './warning.ts';

/** The scene's rules, each as a sentence of pictures. */
@customElement('sm-rule-list')
export class SmRuleList extends EditorElement {
  static override styles = [
    baseStyles,
    phraseStyles,
    ruleStyles,
    warningStyles,
    css`
      .unfinished {
        border: 3px dashed var(--accent-deep);
      }
      .off {
        border-style: dashed;
        background: var(--paper-shade);
      }
      .acts {
        gap: 0;
        --button-size: 56px;
        --icon-size: 26px;
      }
      .acts sm-button {
        flex: 1;
      }
    `,
  ];

  override render() {
    const { scene, direct } = this.editor;
    return html`<sm-sheet .style=${accentStyle('rule')} icon="ph:lightning" heading=${msg('Rules')}>
      ${
        scene.rules.length + direct.unfinishedRules.length === 0
          ? html`<p class="box">
              ${msg('A rule makes something happen by itself: when Pip bumps the crate, then Pip flops!')}
            </p>`
          : nothing
      }
      ${direct.unfinishedRules.map((draft) => this.renderUnfinished(draft))}
      ${scene.rules.map((rule) => this.renderRule(rule))}
      ${button('ph:x', msg('Close'), () => direct.showList(undefined), { slot: 'footer' })}
      ${button('ph:plus', msg('New rule'), () => direct.editRule(), { slot: 'footer', look: 'solid' })}
    </sm-sheet>`;
  }

  private renderUnfinished(draft: Draft<RuleState>) {
    const { editor } = this;
    const state = refit(draft.state, editor);
    const trigger = state && triggerOf(state, editor.scene);
    return html`<div class="box column unfinished" role="group" aria-label=${msg('Not finished')}>
      <h3>${msg('Not finished')}</h3>
      ${trigger ? whenSentence(editor, trigger) : nothing}
      ${button('ph:pencil-simple', msg('Carry on'), () => editor.direct.carryOn(draft))}
    </div>`;
  }

  private renderRule(rule: Rule) {
    const { editor } = this;
    const on = rule.enabled !== false;
    const warnings = warningsOfRule(editor.scene, rule);
    const quiet = { look: 'quiet' } as const;
    return html`<div
      class="box column ${on ? '' : 'off'}"
      role="group"
      aria-label=${ruleText(editor, rule)}
    >
      ${whenSentence(editor, rule.trigger)} ${warningNote(warnings.when)}
      <div class="sentence">
        ${msg('then')}
        ${rule.actions.map((action, index) => html`${doesSentence(editor, action)} ${warningNote(warnings.actions[index], (mend) => editor.apply(mend))}`)}
      </div>
      <div class="row acts">
        ${tile('ph:pencil-simple', msg('Change'), () => editor.direct.editRule(rule), quiet)}
        ${tile(on ? 'ph:toggle-right' : 'ph:toggle-left', on ? msg('Switch off') : msg('Switch on'), () => editor.apply(switchRule(rule.id, !on)), quiet)}
        ${tile('ph:copy', msg('Copy'), () => editor.apply(addRule(rule)), quiet)}
        ${tile('ph:trash', msg('Remove'), () => editor.apply(removeRule(rule.id)), { ...quiet, accent: 'danger' })}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-rule-list': SmRuleList;
  }
}
