/** An action being added or changed, in a queue or in a rule. */
import {
  ACTIONS,
  isOwnPartner,
  suits,
  type Action,
  type ActionType,
} from '../../scene/actions/registry.ts';
import { namesOneThatFits } from '../../scene/file/references.ts';
import { figureIn } from '../../scene/lookup.ts';
import { namesNobody } from '../../scene/script/fit.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { missingIn, newForm, valuesOf, type DraftValues, type Form } from './form.ts';

export interface ActionState {
  readonly type: ActionType;
  readonly isNew: boolean;
  /** Who acts. In a rule these are suggestions, the best first. */
  readonly performerIds: readonly Id[];
  /** One for each type that was tried, so that changing the type and back loses nothing. */
  readonly forms: Readonly<Partial<Record<ActionType, Form>>>;
  readonly isTouched: boolean;
}

/** `start` is the action being changed, or the type of a new one. */
export function newActionState(start: Action | ActionType, performerIds: readonly Id[]) {
  const isNew = typeof start === 'string';
  const type = isNew ? start : start.type;
  const forms = { [type]: newForm(ACTIONS[type].fields, isNew ? {} : start) };
  return { type, isNew, performerIds, forms, isTouched: false } satisfies ActionState;
}

export const formOf = ({ type, forms }: ActionState): Form =>
  forms[type] ?? newForm(ACTIONS[type].fields, {});

export const withForm = (state: ActionState, form: Form): ActionState => ({
  ...state,
  forms: { ...state.forms, [state.type]: form },
  isTouched: true,
});

export const withType = (state: ActionState, type: ActionType, carried: DraftValues) =>
  withForm({ ...state, type }, state.forms[type] ?? newForm(ACTIONS[type].fields, carried));

/** The first of those suggested who can do this kind of action. */
export function performerOf({ type, performerIds }: ActionState, scene: Scene): Id | undefined {
  const { performer } = ACTIONS[type];
  if (namesNobody(type)) return undefined;
  return performerIds.find(
    (id) => namesOneThatFits(scene, id, performer) && suits(type, figureIn(scene, id) ?? {}),
  );
}

/** The action as far as it has been made, with no id yet. */
export function actionSoFar(state: ActionState): Action {
  const { type } = state;
  return { ...valuesOf(ACTIONS[type].fields, formOf(state)), id: 0, type } as Action;
}

export function isWhole(state: ActionState, scene: Scene): boolean {
  const { fields } = ACTIONS[state.type];
  const hasPerformer = namesNobody(state.type) || performerOf(state, scene) !== undefined;
  const isAlone = isOwnPartner(formOf(state).values, performerOf(state, scene));
  return hasPerformer && !isAlone && !missingIn(fields, formOf(state));
}
