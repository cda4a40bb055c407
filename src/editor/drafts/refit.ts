/** While a draft is put by the story goes on changing, and what the draft names may go. */
import { samePoint, type Point } from '../../maths/point.ts';
import { ACTIONS, isMove, type ActionType } from '../../scene/actions/registry.ts';
import type { Field, Fields } from '../../scene/fields.ts';
import { namesOneThatFits } from '../../scene/file/references.ts';
import { fitsField } from '../../scene/file/schemas/directions.ts';
import { figureIn, ruleIn } from '../../scene/lookup.ts';
import { rowIn } from '../../scene/script/rows.ts';
import type { Setting } from '../../scene/summary.ts';
import { TRIGGERS } from '../../scene/triggers.ts';
import type { Id } from '../../scene/types.ts';
import type { ActionState } from './action-state.ts';
import { missingIn, newForm, type DraftValues, type Form } from './form.ts';
import {
  isUnacted,
  type CardState,
  type PerformanceState,
  type RuleState,
  type StoryDraft,
  type When,
} from './states.ts';

function holds(field: Field | undefined, value: unknown, setting: Setting, sourceId?: Id) {
  if (!field) return true;
  if (!fitsField(field, value)) return false;
  if (field.kind === 'thing') return namesOneThatFits(setting.scene, value as Id, field.filter);
  if (field.kind === 'scene') return setting.story.scenes.some(({ key }) => key === value);
  if (field.kind !== 'waypoint') return true;
  const queue = figureIn(setting.scene, sourceId)?.queue ?? [];
  return queue.some((card) => isMove(card) && samePoint(card.target, value as Point));
}

const holding = (fields: Fields, values: DraftValues, setting: Setting, sourceId?: Id) =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) =>
      holds(Object.hasOwn(fields, name) ? fields[name] : undefined, value, setting, sourceId),
    ),
  );

const refitForm = (fields: Fields, form: Form, setting: Setting, sourceId?: Id): Form => ({
  ...form,
  values: newForm(fields, holding(fields, form.values, setting, sourceId)).values,
});

function refitAction(action: ActionState, setting: Setting): ActionState {
  const forms = Object.entries(action.forms).map(([type, form]) => [
    type,
    refitForm(ACTIONS[type as ActionType].fields, form, setting),
  ]);
  return { ...action, forms: Object.fromEntries(forms) as ActionState['forms'] };
}

function refitWhen(when: When, setting: Setting): When | undefined {
  const { fields, source } = TRIGGERS[when.type];
  const hasSource =
    when.sourceId === undefined
      ? source === 'none'
      : namesOneThatFits(setting.scene, when.sourceId, source);
  const form = refitForm(fields, when.form, setting, when.sourceId);
  // Bumping a crate that has gone must not turn into bumping anything.
  const lostSome = Object.keys(when.form.values).some((name) => !(name in form.values));
  return hasSource && !lostSome && !missingIn(fields, form) ? { ...when, form } : undefined;
}

/** A change to a card that has gone becomes a new card, at the end. */
function refitCard({ cardId, ...state }: CardState, setting: Setting): CardState {
  const action = refitAction(state.action, setting);
  const isThere = rowIn(setting.scene, state.figureId)?.queue.some(({ id }) => id === cardId);
  return isThere ? { ...state, cardId, action } : { ...state, action: { ...action, isNew: true } };
}

function refitRule({ ruleId, when, editing, ...state }: RuleState, setting: Setting): RuleState {
  const stays = state.actions.map(({ type, target_id, params }) => {
    const kept = holding(ACTIONS[type].fields, params, setting);
    const hasTarget =
      target_id === undefined ||
      namesOneThatFits(setting.scene, target_id, ACTIONS[type].performer);
    return hasTarget && Object.keys(kept).length === Object.keys(params).length;
  });
  const fitting = when && refitWhen(when, setting);
  return {
    ...state,
    ...(ruleIn(setting.scene, ruleId) && { ruleId }),
    actions: state.actions.filter((_, index) => stays[index]),
    ...(fitting && { when: fitting }),
    ...(editing && {
      editing: {
        index: stays.slice(0, editing.index).filter(Boolean).length,
        action: {
          ...refitAction(editing.action, setting),
          isNew: editing.action.isNew || !stays[editing.index],
        },
      },
    }),
  };
}

function refitPerformance(state: PerformanceState, { scene }: Setting) {
  const { inputs, lines, ticks } = state.performance;
  const isThere = ({ id }: { id: Id }) => figureIn(scene, id) !== undefined;
  const performance = { inputs: inputs.filter(isThere), lines: lines.filter(isThere), ticks };
  return isUnacted(performance) ? undefined : { ...state, performance };
}

/** The draft without what the story no longer has, or nothing if its own subject has gone. */
export function refit<State extends StoryDraft>(state: State, setting: Setting): State | undefined {
  const draft: StoryDraft = state;
  if ('figureId' in draft && !rowIn(setting.scene, draft.figureId)) return undefined;
  if (draft.kind === 'performance') return refitPerformance(draft, setting) as State | undefined;
  if (draft.kind === 'card') return refitCard(draft, setting) as State;
  return draft.kind === 'rule' ? (refitRule(draft, setting) as State) : state;
}
