import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { firstTypes, typesOffered } from '../../src/editor/direct/action-draft.ts';
import { msg } from '../../src/i18n/words.ts';
import { ACTIONS } from '../../src/scene/actions/registry.ts';
import { GESTURES } from '../../src/scene/choices.ts';
import { BASICS } from '../../src/scene/task/toolbox.ts';
import { ruleHasWarning } from '../../src/scene/warnings/warnings.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { railStyles } from '../shell/panel-styles.ts';

/** The chosen row's first actions, each one tap away, then the other actions and the rules. */
@customElement('sm-action-rail')
export class SmActionRail extends EditorElement {
  static override styles = [baseStyles, railStyles];

  override render() {
    const { direct, toolbox, allows, offersAction, playback, scene } = this.editor;
    const first = firstTypes(direct.row?.id, toolbox);
    const hasMore = typesOffered(false, direct.row?.id).some(
      (type) => !first.includes(type) && offersAction(type),
    );
    if (first.length === 0 && !allows('rules')) return nothing;
    const options = { look: 'quiet', disabled: !direct.row } as const;
    const toggle = (list: 'actions' | 'rules') => () =>
      direct.showList(direct.list === list ? undefined : list);
    return html`<div class="panel column scrolls" role="group" aria-label=${msg('Actions')}>
      ${first.map((type) =>
        tile(ACTIONS[type].icon, ACTIONS[type].label(), () => direct.begin(type), {
          ...options,
          colour: ACTIONS[type].colour,
          class: type,
          once: true,
        }),
      )}
      ${toolbox.actions === BASICS.actions ? this.renderJumpAndDance() : !hasMore ? nothing : tile('ph:squares-four', msg('More'), toggle('actions'), { ...options, expanded: direct.list === 'actions' })}
      ${
        !allows('rules') || playback
          ? nothing
          : tile(
              direct.unfinishedRules.length > 0 ? 'ph:note-pencil' : 'ph:lightning',
              msg('Rules'),
              toggle('rules'),
              {
                look: 'quiet',
                accent: 'rule',
                expanded: direct.list === 'rules',
                warning: scene.rules.some((rule) => ruleHasWarning(scene, rule))
                  ? msg('A rule needs a look.')
                  : undefined,
              },
            )
      }
    </div>`;
  }

  /** Just the basics has these in place of More and Rules. */
  private renderJumpAndDance() {
    const { direct } = this.editor;
    if (!direct.figure) return nothing;
    const [{ jump }, { dance }] = [ACTIONS, GESTURES];
    return [
      tile(jump.icon, jump.label(), () => direct.addAtOnce('jump'), {
        look: 'quiet',
        colour: PAINTS.orange,
        once: true,
      }),
      tile(dance.icon, dance.label(), () => direct.addAtOnce('gesture', { gesture: 'dance' }), {
        look: 'quiet',
        colour: PAINTS.pink,
        once: true,
      }),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-action-rail': SmActionRail;
  }
}
