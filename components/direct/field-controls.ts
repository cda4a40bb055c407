/** One control for each kind of field. Action and trigger forms are both built from this table. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { typesOffered } from '../../src/editor/direct/action-draft.ts';
import type { FieldsDraft } from '../../src/editor/direct/fields-draft.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { ACTIONS, type ActionType } from '../../src/scene/actions/registry.ts';
import type { Field } from '../../src/scene/fields.ts';
import { nameOf, sceneName } from '../../src/scene/summary.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/dropdown.ts';
import type { Option } from '../kit/dropdown.ts';
import { icon } from '../kit/icon.ts';
import '../kit/stepper.ts';
import { button, tile } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { chip } from './phrases.ts';
import { secondsStepper } from './seconds-stepper.ts';
import './speech-picker.ts';

interface Slot<Kind extends Field['kind']> {
  readonly editor: Editor;
  readonly draft: FieldsDraft;
  readonly field: Field & { kind: Kind };
  readonly value: unknown;
  readonly set: (value: unknown) => void;
  readonly ask: () => void;
}

export const fieldStyles = css`
  /* Two choices are equal, and stack rather than shrink. */
  .pair {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 160px), 1fr));
    font-size: var(--text-large);
    --button-size: var(--main);
    --icon-size: 36px;
  }
  .many {
    --cell: 104px;
  }
  .answer > sm-button {
    flex: 1 1 auto;
  }
  .clearable {
    align-items: end;
  }
  .clearable > sm-stepper {
    flex: 1;
  }
  .answered .icon {
    font-size: 26px;
    color: var(--play);
  }
`;

export const actionOption = (type: ActionType): Option => ({
  value: type,
  label: ACTIONS[type].label(),
  icon: ACTIONS[type].icon,
});

const labelled = (label: string, control: TemplateResult) =>
  html`<div class="column" role="group" aria-label=${label}>
    <h3>${label}</h3>
    ${control}
  </div>`;

const answered = (text: string) =>
  html`<span class="row answered">${icon('ph:check-circle')} ${text}</span>`;

const clearButton = (set: (value: unknown) => void) =>
  button('ph:eraser', msg('Wipe'), () => set(undefined), { shape: 'icon' });

/** A field whose answer is given on the stage. */
function askedOnStage(
  { field, value, ask, set }: Slot<Field['kind']>,
  words: { icon: IconName; choose: string; change: string; answer: TemplateResult },
) {
  const control =
    value === undefined
      ? html`${field.kind === 'thing' && field.unset ? answered(field.unset()) : nothing}
        ${button(words.icon, words.choose, ask)}`
      : html`${words.answer} ${button(words.icon, words.change, ask)}
        ${field.optional ? clearButton(set) : nothing}`;
  return labelled(field.label(), html`<div class="row wrap answer">${control}</div>`);
}

const CONTROLS: { [Kind in Field['kind']]: (slot: Slot<Kind>) => unknown } = {
  choice({ field, value, set }) {
    const choices = Object.entries(field.choices);
    const shape = choices.length > 2 ? 'tile' : 'row';
    return labelled(
      field.label(),
      html`<div class="grid ${shape === 'row' ? 'pair' : 'many'}">
        ${choices.map(([key, { icon: picture, label, colour }]) =>
          button(picture, label(), () => set(key), { shape, colour, pressed: key === value }),
        )}
      </div>`,
    );
  },
  place: (slot) =>
    askedOnStage(slot, {
      icon: 'ph:map-pin',
      choose: msg('Choose a Place'),
      change: msg('Change Place'),
      answer: answered(msg('Place chosen')),
    }),
  waypoint: (slot) =>
    askedOnStage(slot, {
      icon: 'ph:flag-pennant',
      choose: msg('Choose a Flag'),
      change: msg('Change Flag'),
      answer: answered(msg('Flag chosen')),
    }),
  pose: (slot) =>
    askedOnStage(slot, {
      icon: 'ph:person-simple-tai-chi',
      choose: msg('Make a Pose'),
      change: msg('Change Pose'),
      answer: answered(msg('Pose made')),
    }),
  thing(slot) {
    const { scene } = slot.editor;
    const thingId = slot.value as number | undefined;
    return askedOnStage(slot, {
      icon: 'ph:hand-tap',
      choose: msg('Choose a Thing'),
      change: msg('Change'),
      answer: chip(scene, { text: nameOf(scene, thingId), thingId }),
    });
  },
  text: ({ field, value, set }) =>
    html`<sm-speech-picker
      label=${field.label()}
      .value=${typeof value === 'string' ? value : ''}
      @sm-change=${({ detail }: CustomEvent<string>) => set(detail)}
    ></sm-speech-picker>`,
  seconds({ field, value, set }) {
    const stepper = secondsStepper(field.label(), value as number, set);
    return field.optional
      ? html`<div class="row clearable" role="group" aria-label=${field.label()}>
          ${stepper}${clearButton(set)}
        </div>`
      : stepper;
  },
  count: ({ field, value, set }) =>
    html`<sm-stepper
      label=${field.label()}
      .value=${Number(value)}
      .text=${numberText(value as number)}
      .steps=${field.steps}
      @sm-change=${({ detail }: CustomEvent<number>) => set(detail)}
    ></sm-stepper>`,
  toggle: ({ field, value, set }) =>
    html`<sm-toggle
      label=${field.label()}
      .checked=${value === true}
      @sm-change=${() => set(value !== true)}
    ></sm-toggle>`,
  // The element is defined when the app's sound has loaded.
  recording: ({ draft, field, value }) =>
    html`<sm-voice-field label=${field.label()} .draft=${draft} .value=${value}></sm-voice-field>`,
  scene: ({ editor, field, value, set }) =>
    labelled(
      field.label(),
      html`<div class="grid many">
        ${editor.story.scenes.map((scene, index) =>
          tile({ kind: 'scene', scene }, sceneName(index), () => set(scene.key), {
            pressed: scene.key === value,
          }),
        )}
      </div>`,
    ),
  action_type: ({ field, value, set }) =>
    html`<sm-dropdown
      label=${field.label()}
      .value=${typeof value === 'string' ? value : ''}
      .options=${[{ value: '', label: msg('Any card'), icon: 'ph:asterisk' }, ...typesOffered(false).map(actionOption)]}
      @sm-change=${({ detail }: CustomEvent<string>) => set(detail === '' ? undefined : detail)}
    ></sm-dropdown>`,
};

/** The controls of those fields of a draft that are `shown`. */
export function fieldControls(
  editor: Editor,
  draft: FieldsDraft,
  shown: (field: Field) => boolean,
): unknown[] {
  return Object.entries(draft.fields)
    .filter(([, field]) => !field.unasked && shown(field))
    .filter(([name, field]) => !field.acted || name in draft.values)
    .map(([name, field]) =>
      (CONTROLS[field.kind] as (slot: Slot<Field['kind']>) => unknown)({
        editor,
        draft,
        field,
        value: draft.values[name],
        set: (value) => draft.set(name, value),
        ask: () => draft.ask(name),
      }),
    );
}
