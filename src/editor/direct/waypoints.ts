import { msg, str } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay, Tone } from '../../render/shot.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { Id, Stickman } from '../../scene/types.ts';
import type { Handle } from '../tool.ts';

export type Move = Action<'move_to'>;

export const movesOf = ({ queue }: Stickman): Move[] =>
  queue.filter((action) => action.type === 'move_to');

/** Where the figure starts and each place that it then goes to, up to a card if one is named. */
export function stopsOf(figure: Stickman, beforeId?: Id): Point[] {
  const end = figure.queue.findIndex(({ id }) => id === beforeId);
  const places = (end < 0 ? figure.queue : figure.queue.slice(0, end)).flatMap((action) =>
    (action.type === 'move_to' || action.type === 'jump') && action.target ? [action.target] : [],
  );
  return [figure.position, ...places];
}

export const routeOf = (figure: Stickman, tone: Tone): Overlay => ({
  kind: 'path',
  points: stopsOf(figure),
  tone,
  dashed: true,
});

/** A flag shows a place and its turn, and nothing of how the figure gets there. */
export const flagOf = (move: Move, index: number): Handle => ({
  key: `flag-${move.id}`,
  at: move.target,
  shape: 'flag',
  tone: 'direct',
  number: index + 1,
  label: msg(str`Flag ${index + 1}`),
});
