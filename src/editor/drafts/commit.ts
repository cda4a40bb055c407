/** What each kind of draft comes to when something other than its own Cancel ends it. */
import type { SceneCommand } from '../../scene/commands/command.ts';
import { addAction, replaceAction } from '../../scene/commands/queue.ts';
import { addRule, replaceRule } from '../../scene/commands/rules.ts';
import { addProp, changeFigures, changeProps, changeScene } from '../../scene/commands/things.ts';
import { figureIn, ruleIn } from '../../scene/lookup.ts';
import { rowIn } from '../../scene/script/rows.ts';
import type { Setting } from '../../scene/summary.ts';
import type { Scene } from '../../scene/types.ts';
import { sameData } from '../../state/same-data.ts';
import { shapeOfStroke } from '../shapes/stroke-shape.ts';
import { actionSoFar, formOf, isWhole, type ActionState } from './action-state.ts';
import { voiceAside } from './form.ts';
import { newRuleState, triggerOf, withEditedAction, withoutEditing } from './rule-state.ts';
import { isUnacted, type CardState, type RuleState, type StoryDraft } from './states.ts';

/** The edit that a whole draft makes; or it is to be put by; or there is no work in it. */
export type Outcome = SceneCommand | 'unfinished' | 'empty';

export function cardCommand({ figureId, cardId, action }: CardState, scene: Scene): SceneCommand {
  const isThere = rowIn(scene, figureId)?.queue.some(({ id }) => id === cardId);
  return !action.isNew && cardId !== undefined && isThere
    ? replaceAction(figureId, { ...actionSoFar(action), id: cardId })
    : addAction(figureId, actionSoFar(action), cardId);
}

export function ruleCommand(state: RuleState, scene: Scene): SceneCommand | undefined {
  const { actions } = state;
  const [old, trigger] = [ruleIn(scene, state.ruleId), triggerOf(state, scene)];
  if (!trigger || actions.length === 0) return undefined;
  return old ? replaceRule({ ...old, trigger, actions }) : addRule({ trigger, actions });
}

export const isUnchanged = (rule: RuleState, scene: Scene): boolean =>
  sameData(rule, newRuleState(scene, ruleIn(scene, rule.ruleId)));

function progressOf(action: ActionState, { story, scene }: Setting) {
  if (!action.isNew && !action.isTouched) return 'empty';
  if (!isWhole(action, scene)) return action.isTouched ? 'unfinished' : 'empty';
  // Only Done may leave behind a voice that Undo could not bring back.
  const voices = Object.values(action.forms).map((form) =>
    form === formOf(action) ? voiceAside(form) : (form.values.recording as string | undefined),
  );
  return voices.some((key) => key !== undefined && !Object.hasOwn(story.recordings, key))
    ? 'unfinished'
    : 'whole';
}

/** The rule once its action editor has closed, or nothing if that action is unfinished. */
export function withActionSettled(state: RuleState, setting: Setting): RuleState | undefined {
  const progress = state.editing ? progressOf(state.editing.action, setting) : 'empty';
  if (progress === 'unfinished') return undefined;
  return progress === 'whole' ? withEditedAction(state, setting.scene) : withoutEditing(state);
}

export function outcomeOf(state: StoryDraft, setting: Setting): Outcome {
  const { scene } = setting;
  switch (state.kind) {
    case 'card': {
      const progress = progressOf(state.action, setting);
      return progress === 'whole' ? cardCommand(state, scene) : progress;
    }
    case 'rule': {
      const rule = withActionSettled(state, setting);
      if (!rule) return 'unfinished';
      if (isUnchanged(rule, scene)) return 'empty';
      return ruleCommand(rule, scene) ?? 'unfinished';
    }
    // Its cards take the worker a moment, so `CardMaker` makes them once it is put by.
    case 'performance':
      return isUnacted(state.performance) ? 'empty' : 'unfinished';
    case 'pose':
      return state.pose ? changeFigures([state.figureId], { pose: state.pose }) : 'empty';
    case 'corners': {
      if (state.corners.length === 0) return 'empty';
      const { corners } = state;
      const shape = corners.length > 2 && shapeOfStroke([...corners, ...corners.slice(0, 1)]);
      return shape ? addProp({ kind: 'drawn', colour: state.colour, ...shape }) : 'unfinished';
    }
    case 'text': {
      const { thingId, text } = state;
      if (thingId === undefined) return changeScene({ title: text === '' ? undefined : text });
      if (state.namesProp) return changeProps([thingId], { name: text.trim() || undefined });
      return figureIn(scene, thingId)
        ? changeFigures([thingId], { name: text })
        : changeProps([thingId], { text });
    }
  }
}
