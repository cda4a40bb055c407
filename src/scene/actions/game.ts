import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { TRADES } from '../game/parts.ts';
import { defineAction, overlay } from './entry.ts';

const toFigure = { group: 'game', performer: 'figure', role: overlay, forGames: true } as const;
const toGame = { group: 'game', performer: 'stage', role: overlay, forGames: true } as const;

/** What rules do to a game. Each happens at once. */
export const GAME_ACTIONS = {
  change_hearts: defineAction({
    ...toFigure,
    label: () => msg('Change hearts'),
    icon: 'ph:heart',
    colour: PAINTS.red,
    summary: 'amount',
    fields: {
      amount: {
        kind: 'count',
        label: () => msg('How many hearts?'),
        initial: 1,
        steps: [-10, -5, -3, -2, -1, 1, 2, 3, 5, 10],
      },
    },
  }),
  add_score: defineAction({
    ...toGame,
    label: () => msg('Add to score'),
    icon: 'ph:star',
    colour: PAINTS.orange,
    summary: 'amount',
    fields: {
      amount: {
        kind: 'count',
        label: () => msg('How many points?'),
        initial: 1,
        steps: [-10, -5, -1, 1, 2, 3, 5, 10, 20, 50, 100],
      },
    },
  }),
  bring_in: defineAction({
    ...toFigure,
    label: () => msg('Bring in'),
    icon: 'ph:door-open',
    fields: {},
  }),
  offer_trade: defineAction({
    ...toGame,
    label: () => msg('Offer a trade'),
    icon: 'ph:swap',
    summary: 'trade',
    fields: {
      trade: {
        kind: 'choice',
        label: () => msg('Which trade?'),
        choices: TRADES,
        initial: 'strong',
      },
    },
  }),
  win: defineAction({ ...toGame, label: () => msg('Win'), icon: 'ph:trophy', fields: {} }),
  lose: defineAction({ ...toGame, label: () => msg('Lose'), icon: 'ph:smiley-sad', fields: {} }),
};
