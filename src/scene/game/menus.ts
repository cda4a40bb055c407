/** What belongs to games is in the menus only while the scene is one. */
import { ACTIONS } from '../actions/registry.ts';
import { PROPS } from '../props.ts';
import { TRIGGERS } from '../triggers.ts';

const FOR_GAMES = new Set(
  [ACTIONS, PROPS, TRIGGERS]
    .flatMap((table) => Object.entries<{ readonly forGames?: boolean }>(table))
    .flatMap(([name, { forGames }]) => (forGames ? name : [])),
);

/** Of an action, a trigger or a kind of prop. */
export const isForGames = (name: string): boolean => FOR_GAMES.has(name);
