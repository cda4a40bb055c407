import type { MachineActionType } from '../../scene/actions/machines.ts';
import type { ActionType, ActType } from '../../scene/actions/registry.ts';
import type { Behaviour, Behaviours } from './behaviour.ts';
import { announce } from './behaviours/announce.ts';
import { CAMERA_BEHAVIOURS } from './behaviours/camera.ts';
import { speak, think } from './behaviours/speak.ts';
import { repeat, wait, waitForMessage } from './behaviours/wait.ts';
import { BODY_BEHAVIOURS, task } from './body-behaviours.ts';
import type { Doer } from './performer.ts';

const face: Behaviour<'face'> = {
  start: ({ action }, { performer }) => performer.setFace(action.face),
  tick: () => 'finished',
};

const effect: Behaviour<'effect'> = {
  start: ({ action }, { performer, world }) => world.makeEffect(action, performer.id),
  tick: () => 'finished',
};

/** A slide that is under way goes on, even if its card is cut short. */
const machine: Behaviour<MachineActionType> = {
  start: ({ action }, { world }) => world.works().begin(action),
  tick: ({ action }, { world }) => world.works().statusOf(action),
};

/** For an action that only a prop or a game can perform. */
const notForFigures: Behaviour<ActionType> = { tick: () => 'missing' };

/** Every action but an act has its row, so the compiler asks what a figure makes of a new one. */
const BEHAVIOURS: Behaviours<Exclude<ActionType, ActType>> & Partial<Behaviours<ActType>> = {
  ...BODY_BEHAVIOURS,
  speak,
  think,
  narrate: speak,
  ...CAMERA_BEHAVIOURS,
  face,
  effect,
  wait,
  wait_for_message: waitForMessage,
  repeat,
  send_message: announce,
  play_sound: announce,
  go_to_scene: announce,
  switch_on: machine,
  switch_off: machine,
  reverse: machine,
  slide: machine,
  swivel: machine,
  cut: machine,
  fire: machine,
  show: notForFigures,
  hide: notForFigures,
  launch: notForFigures,
  reset: notForFigures,
  change_hearts: notForFigures,
  add_score: notForFigures,
  bring_in: notForFigures,
  offer_trade: notForFigures,
  win: notForFigures,
  lose: notForFigures,
};

/** The file reader and the commands give a row only the actions that its performer can do. */
export const behaviourOf = (type: ActionType): Behaviour<ActionType, Doer> =>
  BEHAVIOURS[type] ?? task;
