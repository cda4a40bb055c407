import type { Behaviour } from '../behaviour.ts';
import { wait } from './wait.ts';

/** A thought has a bubble but makes no sound, so nothing is told of it. */
export const think: Behaviour<'think'> = {
  start: (line, context) => context.showBubble(line),
  tick(line, context) {
    const status = wait.tick(line);
    if (status === 'finished') context.hideBubble(line);
    return status;
  },
  cancel: (line, context) => void context.hideBubble(line),
};

export const speak: Behaviour<'speak' | 'narrate'> = {
  start(line, context) {
    context.showBubble(line);
    context.world.emit({
      type: 'speech_started',
      id: context.performer.id,
      text: line.action.text,
    });
  },
  tick(line, context) {
    const status = wait.tick(line);
    if (status === 'finished' && context.hideBubble(line)) {
      context.world.emit({
        type: 'speech_finished',
        id: context.performer.id,
        text: line.action.text,
      });
    }
    return status;
  },
  cancel: (line, context) => void context.hideBubble(line),
};
