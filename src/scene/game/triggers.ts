import { msg, str } from '../../i18n/words.ts';
import type { TriggerEntry } from '../trigger-entry.ts';

export const GAME_TRIGGERS = {
  hit: {
    sentence: ({ who }) => msg(str`When ${who} is hit`),
    label: () => msg('Is hit'),
    icon: 'ph:heart-break',
    source: 'figure',
    forGames: true,
    fields: {},
  },
  knocked_out: {
    sentence: ({ who }) => msg(str`When ${who} is knocked out`),
    label: () => msg('Is knocked out'),
    icon: 'ph:smiley-x-eyes',
    source: 'figure',
    forGames: true,
    fields: {},
  },
  all_rivals_out: {
    sentence: () => msg('When all rivals are out'),
    label: () => msg('All rivals out'),
    icon: 'ph:users-three',
    source: 'none',
    forGames: true,
    fields: {},
  },
  score_reached: {
    sentence: ({ what = '' }) => msg(str`When the score gets to ${what}`),
    label: () => msg('Score'),
    icon: 'ph:star',
    source: 'none',
    forGames: true,
    fields: {
      score: {
        kind: 'count',
        label: () => msg('What score?'),
        initial: 5,
        steps: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 50, 100],
      },
    },
  },
} as const satisfies Record<string, TriggerEntry>;
