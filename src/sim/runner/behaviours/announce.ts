import type { Action } from '../../../scene/actions/registry.ts';
import type { Id } from '../../../scene/types.ts';
import type { Happening } from '../../events.ts';
import type { Behaviour } from '../behaviour.ts';

type StageType = 'send_message' | 'play_sound' | 'go_to_scene';

const ANNOUNCEMENTS: { [Type in StageType]: (action: Action<Type>, id: Id) => Happening } = {
  send_message: ({ colour }, id) => ({ type: 'message', id, colour }),
  play_sound: ({ sound }, id) => ({ type: 'sound', id, sound }),
  go_to_scene: ({ scene_key }, id) => ({ type: 'go_to_scene', id, scene_key }),
};

export const isForStage = (action: Action): action is Action<StageType> =>
  action.type in ANNOUNCEMENTS;

/** An action of the stage is nothing but an event. `id` is the figure or the rule that asked. */
export const announcementOf = (action: Action<StageType>, id: Id): Happening =>
  ANNOUNCEMENTS[action.type](action as never, id);

export const announce: Behaviour<StageType> = {
  start: ({ action }, { world, performer }) => world.emit(announcementOf(action, performer.id)),
  tick: () => 'finished',
};
