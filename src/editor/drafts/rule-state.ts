import { toRuleForm } from '../../scene/actions/registry.ts';
import { ruleIn } from '../../scene/lookup.ts';
import { TRIGGERS, type Trigger } from '../../scene/triggers.ts';
import type { Rule, Scene } from '../../scene/types.ts';
import { actionSoFar, performerOf } from './action-state.ts';
import { newForm, valuesOf, without } from './form.ts';
import type { RuleState } from './states.ts';

export function newRuleState(scene: Scene, rule?: Rule): RuleState {
  const state = { kind: 'rule', sceneKey: scene.key, actions: [] } as const;
  if (!rule) return state;
  const { type, source_id: sourceId, params } = rule.trigger;
  const when = { type, sourceId, form: newForm(TRIGGERS[type].fields, params) };
  return { ...state, ruleId: rule.id, when, actions: rule.actions };
}

/** Fields of the old trigger that this version does not know stay with it. */
export function triggerOf({ when, ruleId }: RuleState, scene: Scene): Trigger | undefined {
  if (!when) return undefined;
  const { type, sourceId, form } = when;
  const old = ruleIn(scene, ruleId)?.trigger;
  return {
    ...(old?.type === type && old),
    type,
    ...(sourceId !== undefined && { source_id: sourceId }),
    params: valuesOf(TRIGGERS[type].fields, form),
  } as Trigger;
}

export const withoutEditing = ({ editing: _, ...state }: RuleState): RuleState => state;

/** The rule with the action that is being edited put into its list. */
export function withEditedAction(state: RuleState, scene: Scene): RuleState {
  if (!state.editing) return state;
  const { index, action } = state.editing;
  const actions = [...state.actions];
  const old = action.isNew ? undefined : actions[index];
  const made = toRuleForm(actionSoFar(action), performerOf(action, scene));
  actions[old ? index : actions.length] = {
    ...without(old ?? {}, 'target_id'),
    ...made,
    id: old?.id ?? 0,
  };
  return { ...withoutEditing(state), actions };
}
