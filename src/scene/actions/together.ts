import { msg, type Words } from '../../i18n/words.ts';
import { MOVE_STYLES } from '../choices.ts';
import { defineAct } from './entry.ts';

const partner = (hint: Words) =>
  ({
    other_id: { kind: 'thing', label: () => msg('With whom?'), hint, filter: 'partner' },
  }) as const;

const together = { group: 'together', summary: 'other_id' } as const;

/** Each goes to another figure, who answers without a card of its own. */
export const TOGETHER_ACTIONS = {
  chase: defineAct({
    ...together,
    label: () => msg('Chase', { id: 'Chase #somebody' }),
    icon: 'ph:rabbit',
    fields: {
      ...partner(() => msg('Tap who to chase')),
      style: {
        kind: 'choice',
        label: () => msg('How should they move?'),
        choices: MOVE_STYLES,
        initial: 'run',
        absent: 'walk',
      },
    },
  }),
  push: defineAct({
    ...together,
    label: () => msg('Push'),
    icon: 'ph:hand-palm',
    fields: partner(() => msg('Tap who to push')),
  }),
  high_five: defineAct({
    ...together,
    label: () => msg('High five'),
    icon: 'ph:hands-clapping',
    fields: partner(() => msg('Tap who to high five')),
  }),
  hug: defineAct({
    ...together,
    label: () => msg('Hug'),
    icon: 'ph:hand-heart',
    fields: partner(() => msg('Tap who to hug')),
  }),
  give: defineAct({
    ...together,
    label: () => msg('Give'),
    icon: 'ph:gift',
    fields: partner(() => msg('Tap who gets it')),
  }),
  swing_sword: defineAct({
    ...together,
    label: () => msg('Foam sword'),
    icon: 'ph:sword',
    fields: partner(() => msg('Tap who to bonk')),
  }),
};

export type TogetherType = keyof typeof TOGETHER_ACTIONS;
