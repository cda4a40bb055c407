/** What rules do to a game. Each takes no time. */
import type { GAME_ACTIONS } from '../../scene/actions/game.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { Id } from '../../scene/types.ts';
import { changeHearts } from './hearts.ts';
import { addScore, finish } from './outcome.ts';
import { playerIn, type Arena } from './state.ts';
import { offer } from './trades.ts';

export type GameActionType = keyof typeof GAME_ACTIONS;
export type GameAction = Action<GameActionType>;

/** `id` is the figure that it is done to, or else the rule. */
const GAME_BEHAVIOURS: {
  [Type in GameActionType]: (arena: Arena, id: Id, action: Action<Type>) => void;
} = {
  change_hearts(arena, id, { amount }) {
    const player = playerIn(arena, id);
    if (player) changeHearts(player, amount, arena);
  },
  add_score: (arena, id, { amount }) => addScore(arena, id, amount),
  bring_in({ state }, id) {
    if (!state.result && !state.arriving.includes(id)) state.arriving.push(id);
  },
  offer_trade: (arena, _, { trade }) => offer(arena, trade),
  win: (arena, id) => finish(arena, 'won', id),
  lose: (arena, id) => finish(arena, 'lost', id),
};

export const isGameAction = (action: Action): action is GameAction =>
  action.type in GAME_BEHAVIOURS;

export const performInGame = (action: GameAction, id: Id, arena: Arena): void =>
  GAME_BEHAVIOURS[action.type](arena, id, action as never);
