import { msg } from '../../i18n/words.ts';
import type { PropEntry } from '../prop-entry.ts';

const FOR_GAMES = { body: 'scenery', forGames: true } as const;

/** In a game these work with no rule. In any other scene they are only scenery. */
export const GAME_PROPS = {
  star: { label: () => msg('Star'), size: { x: 88, y: 88 }, round: true, ...FOR_GAMES },
  spikes: { label: () => msg('Spikes'), size: { x: 128, y: 56 }, ...FOR_GAMES },
  goal_flag: { label: () => msg('Goal flag'), size: { x: 160, y: 384 }, ...FOR_GAMES },
} as const satisfies Record<string, PropEntry>;
