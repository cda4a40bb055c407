import { msg, type Words } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Stickman } from '../../scene/types.ts';
import { flagOf, movesOf, routeOf } from '../waypoints.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';

/** Asks for one of a figure's own flags. */
export function pickWaypoint(
  parts: EditorParts,
  figure: Stickman,
  hint: Words,
  chosen: (place: Point) => void,
): Errand {
  const moves = movesOf(figure);
  return {
    hint: moves.length > 0 ? hint : () => msg('They have no flags yet. Add a Move To first.'),
    overlays: () => [routeOf(parts.document.scene, figure, 'direct')],
    handles: () =>
      moves.map((move, index, moves) => ({
        ...flagOf(move, index, moves),
        tap() {
          parts.errands.end(() => chosen(move.target));
        },
      })),
  };
}
