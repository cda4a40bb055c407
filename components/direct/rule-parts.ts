import { css, html, nothing, type TemplateResult } from 'lit';
import { toQueueForm, type RuleAction } from '../../src/scene/actions/registry.ts';
import { actionPhrase, nameOf, type Setting } from '../../src/scene/summary.ts';
import { chip } from './phrases.ts';

export const ruleStyles = css`
  .box {
    padding: 10px;
    border: 3px solid var(--line);
    border-radius: var(--radius);
    background: var(--white);
  }
  .does {
    --accent-tint: var(--direct-tint);
    --accent-deep: var(--direct-deep);
  }
`;

/** Who acts, and the action in the words of its card. */
export function doesSentence(setting: Setting, action: RuleAction): TemplateResult {
  const { scene } = setting;
  const thingId = action.target_id;
  return html`<span class="sentence does">
    ${thingId === undefined ? nothing : chip(scene, { text: nameOf(scene, thingId), thingId })}
    ${chip(scene, actionPhrase(setting, toQueueForm(action)))}
  </span>`;
}
