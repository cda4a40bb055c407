import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { TaskDraft } from '../../src/app/tasks/task-draft.ts';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { ACTION_TYPES, ACTIONS } from '../../src/scene/actions/registry.ts';
import { patched } from '../../src/scene/commands/things.ts';
import { isForGames } from '../../src/scene/game/menus.ts';
import { isGame } from '../../src/scene/game/parts.ts';
import { PROPS, type PropKind } from '../../src/scene/props.ts';
import { allows, BASICS, neededBy, TOOL_NAMES, toolboxOf } from '../../src/scene/task/toolbox.ts';
import type { Toolbox, ToolName } from '../../src/scene/task/toolbox.ts';
import { sameData } from '../../src/state/same-data.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { fieldStyles } from './field-styles.ts';

const TOOLS: Readonly<Record<ToolName, readonly [IconName, Words]>> = {
  figures: ['ph:person-simple', () => msg('Figures')],
  land: ['ph:mountains', () => msg('Land')],
  things: ['ph:cube', () => msg('Things')],
  joints: ['ph:nut', () => msg('Rope and Join')],
  draw: ['ph:paint-brush', () => msg('Draw')],
  sky: ['ph:sun', () => msg('Sky')],
  scenes: ['ph:film-strip', () => msg('Scenes')],
  act_out: ['ph:film-slate', () => msg('Act it out')],
  rules: ['ph:lightning', () => msg('Rules')],
};

/** Draw makes these. */
const PLACED = (Object.keys(PROPS) as PropKind[]).filter(
  (kind) => kind !== 'drawn' && kind !== 'picture',
);

/** Which tools, things and cards the task offers. */
@customElement('sm-task-toolbox')
export class SmTaskToolbox extends SmElement {
  @property({ attribute: false }) draft!: TaskDraft;

  static override styles = [baseStyles, fieldStyles];

  private change(patch: Toolbox) {
    this.draft.set({ toolbox: patched(this.draft.task.toolbox ?? {}, patch) });
  }

  private renderChoice(
    list: keyof Toolbox,
    name: string,
    picture: IconName | PictureSubject,
    label: string,
  ) {
    const { task, starter } = this.draft;
    if (isForGames(name) && !starter.scenes.some(isGame)) return nothing;
    const chosen = task.toolbox?.[list] ?? TOOL_NAMES;
    const isNeeded = list !== 'props' && neededBy(task).includes(name);
    const isOn = chosen.includes(name);
    const toggled = isOn ? chosen.filter((each) => each !== name) : [...chosen, name];
    return tile(picture, label, () => this.change({ [list]: toggled }), {
      pressed: isOn || isNeeded,
      disabled: isNeeded,
    });
  }

  private renderOnlySome(label: string, isOn: boolean, patchFor: (isOn: boolean) => Toolbox) {
    return html`<sm-toggle
      label=${label}
      .checked=${isOn}
      @sm-change=${({ detail }: CustomEvent<boolean>) => this.change(patchFor(detail))}
    ></sm-toggle>`;
  }

  override render() {
    const { task } = this.draft;
    const toolbox = toolboxOf(task);
    const { props, actions, tools = TOOL_NAMES } = toolbox;
    const preset = (icon: IconName, label: string, value?: Toolbox) =>
      button(icon, label, () => this.draft.set({ toolbox: value }), {
        pressed: sameData(task.toolbox, value),
      });
    const someProps = (isOn: boolean) => ({ props: isOn ? ['plank'] : undefined });
    const someCards = (isOn: boolean) =>
      isOn
        ? { actions: ['move_to', 'speak'], tools: tools.filter((name) => name !== 'act_out') }
        : { actions: undefined };
    return html`<div class="part">
      <div class="row wrap">
        ${preset('ph:squares-four', msg('No limits'))}
        ${preset('ph:shapes', msg('Just the basics'), BASICS)}
        <p class="soft grow" .style=${'flex-basis: 240px'}>
          ${msg('Tap a tool to take it away. What the checklist needs stays.')}
        </p>
      </div>
      <div class="grid tiles" role="group" aria-label=${msg('Tools')}>
        ${TOOL_NAMES.map((name) => this.renderChoice('tools', name, TOOLS[name][0], TOOLS[name][1]()))}
      </div>
      ${this.renderOnlySome(msg('Only some cards'), actions !== undefined, someCards)}
      ${actions && allows(toolbox, 'act_out') ? html`<p class="soft">${msg('Act it out can still make other cards.')}</p>` : nothing}
      ${
        actions &&
        html`<div class="grid tiles" role="group" aria-label=${msg('Only some cards')}>
          ${ACTION_TYPES.map((type) => this.renderChoice('actions', type, ACTIONS[type].icon, ACTIONS[type].label()))}
        </div>`
      }
      ${allows(toolbox, 'things') ? this.renderOnlySome(msg('Only some things'), props !== undefined, someProps) : nothing}
      ${
        allows(toolbox, 'things') && props
          ? html`<div class="grid tiles" role="group" aria-label=${msg('Only some things')}>
              ${PLACED.map((kind) => this.renderChoice('props', kind, { kind: 'prop', prop: { kind } }, PROPS[kind].label()))}
            </div>`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-task-toolbox': SmTaskToolbox;
  }
}
