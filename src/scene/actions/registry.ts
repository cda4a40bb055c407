import type { Values } from '../fields.ts';
import { SPECIES, type Species } from '../skeleton/species.ts';
import { ALONE_ACTIONS } from './alone.ts';
import { BASIC_ACTIONS } from './basic.ts';
import { BODY_ACTIONS } from './body.ts';
import { CAMERA_ACTIONS, NARRATOR_ACTIONS } from './crew.ts';
import { EFFECT_ACTIONS } from './effect.ts';
import { ENTRANCE_ACTIONS } from './entrances.ts';
import type { ActionEntry, Role } from './entry.ts';
import { FURNITURE_ACTIONS } from './furniture.ts';
import { GAME_ACTIONS } from './game.ts';
import { MACHINE_ACTIONS } from './machines.ts';
import { STORY_ACTIONS } from './story.ts';
import { PROP_ACTIONS, THING_ACTIONS } from './things.ts';
import { TOGETHER_ACTIONS } from './together.ts';

const ENTRIES = {
  ...BASIC_ACTIONS,
  ...BODY_ACTIONS,
  ...ALONE_ACTIONS,
  ...TOGETHER_ACTIONS,
  ...ENTRANCE_ACTIONS,
  ...THING_ACTIONS,
  ...FURNITURE_ACTIONS,
  ...EFFECT_ACTIONS,
  ...STORY_ACTIONS,
  ...NARRATOR_ACTIONS,
  ...CAMERA_ACTIONS,
  ...PROP_ACTIONS,
  ...MACHINE_ACTIONS,
  ...GAME_ACTIONS,
};

export type ActionType = keyof typeof ENTRIES;
/** The actions that take the whole body. */
export type ActType = {
  [Type in ActionType]: (typeof ENTRIES)[Type] extends { isAct: true } ? Type : never;
}[ActionType];
export type ActionValues<Type extends ActionType> = Values<(typeof ENTRIES)[Type]['fields']>;

/** An action in its queue form: the fields stand beside `type`. */
export type Action<Type extends ActionType = ActionType> = {
  [T in Type]: { readonly id: number; readonly type: T } & ActionValues<T>;
}[Type];

/** An action in a queue, which can wait for a card of anybody's to end, or to begin. */
export type Card = Action & { readonly after_id?: number; readonly with_id?: number };

/** An action in its rule form. `target_id` names who acts, and is absent for the stage. */
export type RuleAction = {
  [T in ActionType]: {
    readonly id: number;
    readonly type: T;
    readonly target_id?: number;
    readonly params: ActionValues<T>;
  };
}[ActionType];

export const ACTIONS = ENTRIES as Readonly<Record<ActionType, ActionEntry>>;
export const ACTION_TYPES = Object.keys(ACTIONS) as readonly ActionType[];

export const isActType = (type: ActionType): type is ActType => ACTIONS[type].isAct === true;

/** Whether a figure can have it as a card. What is done to props and to a game is for rules alone. */
export const fitsQueue = (type: ActionType): boolean =>
  ['figure', 'thing', 'stage'].includes(ACTIONS[type].performer) && !ACTIONS[type].forGames;

/** Whether a figure has the body for it. */
export const suits = (
  type: ActionType,
  { species = 'person' }: { readonly species?: Species },
): boolean => !ACTIONS[type].notFor?.includes(SPECIES[species].plan);

/** Nobody can be their own partner. */
export const isOwnPartner = (values: object, performerId?: number): boolean =>
  'other_id' in values && values.other_id === performerId;

/** A card with a flag, which a rule can wait for. */
export type Move = Action<'move_to' | 'sneak'>;

export const isMove = (action: Action): action is Move =>
  action.type === 'move_to' || action.type === 'sneak';

export const roleOf = (action: Action): Role => ACTIONS[action.type].role(action);

export function toQueueForm({ id, type, params }: RuleAction): Action {
  return { ...params, id, type } as Action;
}

export function toRuleForm({ id, type, ...params }: Action, target_id?: number): RuleAction {
  return { id, type, ...(target_id === undefined ? {} : { target_id }), params } as RuleAction;
}
