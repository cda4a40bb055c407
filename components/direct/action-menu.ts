import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { typesOffered } from '../../src/editor/direct/action-draft.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { ActionGroup } from '../../src/scene/actions/entry.ts';
import { ACTIONS, type ActionType } from '../../src/scene/actions/registry.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';

const GROUP_NAMES: Record<ActionGroup, Words> = {
  basic: () => msg('What happens?'),
  game: () => msg('Game'),
  body: () => msg('Body'),
  things: () => msg('With things'),
  story: () => msg('Story'),
  camera: () => msg('Camera'),
  prop: () => msg('To things'),
};

/** Actions as tiles, under the names of their groups. */
export function actionGroups(
  types: readonly ActionType[],
  choose: (type: ActionType) => void,
): TemplateResult[] {
  return Object.entries(GROUP_NAMES).flatMap(([group, name]) => {
    const members = types.filter((type) => ACTIONS[type].group === group);
    return members.length === 0
      ? []
      : html`<div class="column" role="group" aria-label=${name()}>
          <h3>${name()}</h3>
          <div class="grid">
            ${members.map((type) => tile(ACTIONS[type].icon, ACTIONS[type].label(), () => choose(type), { colour: ACTIONS[type].colour }))}
          </div>
        </div>`;
  });
}

/** The actions that the rail has no room for. */
@customElement('sm-action-menu')
export class SmActionMenu extends EditorElement {
  static override styles = baseStyles;

  override render() {
    const { direct } = this.editor;
    const others = typesOffered(false).filter((type) => ACTIONS[type].group !== 'basic');
    return html`<sm-sheet icon="ph:squares-four" heading=${msg('More actions')}>
      ${actionGroups(others, (type) => direct.begin(type))}
      ${button('ph:x', msg('Close'), () => direct.showList(undefined), { slot: 'footer' })}
    </sm-sheet>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-action-menu': SmActionMenu;
  }
}
