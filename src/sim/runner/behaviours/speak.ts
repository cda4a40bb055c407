import type { Behaviour } from '../behaviour.ts';
import { wait } from './wait.ts';

/** A thought has a bubble but makes no sound, so nothing is told of it. */
export const think: Behaviour<'think'> = {
  start: (line, cast) => cast.showBubble(line),
  tick(line, cast) {
    const status = wait.tick(line);
    if (status === 'finished') cast.hideBubble(line);
    return status;
  },
  cancel: (line, cast) => void cast.hideBubble(line),
};

export const speak: Behaviour<'speak'> = {
  start(line, cast) {
    cast.showBubble(line);
    cast.world.emit({ type: 'speech_started', id: cast.performer.id, text: line.action.text });
  },
  tick(line, cast) {
    const status = wait.tick(line);
    if (status === 'finished' && cast.hideBubble(line)) {
      cast.world.emit({ type: 'speech_finished', id: cast.performer.id, text: line.action.text });
    }
    return status;
  },
  cancel: (line, cast) => void cast.hideBubble(line),
};
