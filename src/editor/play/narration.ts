import { msg, str } from '../../i18n/words.ts';
import { touchTold } from '../../player/touch-told.ts';
import { ACTIONS } from '../../scene/actions/registry.ts';
import { figureIn } from '../../scene/lookup.ts';
import { crewNameOf } from '../../scene/script/rows.ts';
import { actionPhrase, nameOf, type Setting } from '../../scene/summary.ts';
import type { SimEvent } from '../../sim/events.ts';

/** What a screen reader says of an event, or nothing for the small change of a run. */
export function narrate(setting: Setting, event: SimEvent): string | undefined {
  const touch = touchTold(setting.scene, event);
  if (touch) return touch;
  if (event.type === 'button_pressed') {
    const name = nameOf(setting.scene, event.id);
    return msg(str`${name} is pressed.`);
  }
  // A rule's other actions have somebody who does them.
  if (event.type === 'action_started' && ACTIONS[event.action.type].group === 'machines')
    return actionPhrase(setting, event.action).text;
  const isCrews = crewNameOf(event.id) !== undefined && event.type !== 'queue_finished';
  if (!isCrews && !figureIn(setting.scene, event.id)) return undefined;
  const name = nameOf(setting.scene, event.id);
  switch (event.type) {
    case 'action_started':
      return 'text' in event.action
        ? undefined
        : `${name}: ${actionPhrase(setting, event.action).text}`;
    case 'speech_started':
      return msg(str`${name} says: ${event.text}`);
    case 'arrived':
      return msg(str`${name} gets there.`);
    case 'collided':
      return msg(str`${name} bumps ${nameOf(setting.scene, event.other_id)}.`);
    case 'action_interrupted':
      return event.reason === 'blocked' ? msg(str`${name} cannot get there.`) : undefined;
    case 'fell_off':
      return msg(str`${name} falls off the stage.`);
    case 'entered_water':
      return msg(str`${name} goes into the water.`);
    case 'queue_finished':
      return msg(str`${name} is all done.`);
    default:
      return undefined;
  }
}
