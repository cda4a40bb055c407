import type { GAME_ACTIONS } from '../../scene/actions/game.ts';
import type { ActionType } from '../../scene/actions/registry.ts';
import type { PROP_ACTIONS } from '../../scene/actions/things.ts';
import type { Behaviour, Behaviours } from './behaviour.ts';
import { announce } from './behaviours/announce.ts';
import { speak, think } from './behaviours/speak.ts';
import { repeat, wait, waitForMessage } from './behaviours/wait.ts';
import { BODY_BEHAVIOURS } from './body-behaviours.ts';

const face: Behaviour<'face'> = {
  start: ({ action }, { performer }) => performer.setFace(action.face),
  tick: () => 'finished',
};

type ForOthers = keyof typeof PROP_ACTIONS | keyof typeof GAME_ACTIONS;

const BEHAVIOURS: Behaviours<Exclude<ActionType, ForOthers>> = {
  ...BODY_BEHAVIOURS,
  speak,
  think,
  face,
  wait,
  wait_for_message: waitForMessage,
  repeat,
  send_message: announce,
  play_sound: announce,
  go_to_scene: announce,
};

/** For an action that only a prop or a game can perform. */
const MISSING: Behaviour<ActionType> = { tick: () => 'missing' };

export const behaviourOf = (type: ActionType): Behaviour<ActionType> =>
  (BEHAVIOURS as Partial<Behaviours<ActionType>>)[type] ?? MISSING;
