/** The camera waits at the mark of a figure who walks on or off, and never shows where it comes from or goes. */
import type { Point } from '../maths/point.ts';
import { edgesAround } from '../scene/geometry/first-sight.ts';
import { endsOf, type Ends } from '../scene/geometry/mainland.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { Sight } from './subjects.ts';

export interface Passage {
  /** Where it set out from, and comes back to. */
  readonly mark: Point;
  /** None while it is away. */
  readonly way?: 'walk_on' | 'walk_off';
}

export type Passages = ReadonlyMap<Id, Passage>;

export function passagesAfter(known: Passages, { before, deeds }: Sight): Passages {
  const isAway = (id: Id) => before.figures.some((figure) => figure.id === id && figure.out);
  const passages = new Map<Id, Passage>();
  for (const [id, { mark }] of known) if (isAway(id)) passages.set(id, { mark });
  for (const { id, action } of deeds) {
    if (action.type === 'move_to' && isAway(id)) passages.set(id, { mark: action.target });
    if (action.type !== 'walk_on' && action.type !== 'walk_off') continue;
    const here = before.figures.find((figure) => figure.id === id)?.position;
    const goesOn = known.get(id)?.way === action.type ? known.get(id) : undefined;
    const mark = (goesOn ?? passages.get(id))?.mark ?? here;
    if (mark) passages.set(id, { mark, way: action.type });
  }
  return passages;
}

/** How far to each side a shot of this place may see. */
export function limitsAt(scene: Scene, passages: Passages, { x }: Point): Ends {
  let { left, right } = endsOf(scene);
  for (const { mark, way } of passages.values()) {
    const edges = way && edgesAround(scene, mark);
    if (edges && x >= edges.left && x <= edges.right)
      [left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)];
  }
  return left < right ? { left, right } : endsOf(scene);
}
