/** What belongs to games is in the menus only while the scene is one. */
import { GAME_ACTIONS } from '../actions/game.ts';
import { GAME_PROPS } from './props.ts';
import { GAME_TRIGGERS } from './triggers.ts';

const FOR_GAMES = new Set([GAME_ACTIONS, GAME_PROPS, GAME_TRIGGERS].flatMap(Object.keys));

/** Of an action, a trigger or a kind of prop. */
export const isForGames = (name: string): boolean => FOR_GAMES.has(name);
