import { add, ORIGIN, subtract, type Point } from '../../maths/point.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { FIGURE_DROP } from '../../scene/commands/things.ts';
import { moveThings } from '../../scene/commands/transform.ts';
import { restsOnTerrain } from '../../scene/geometry/lift.ts';
import { thingsIn } from '../../scene/lookup.ts';
import { GRID } from '../../scene/terrain.ts';
import type { Id } from '../../scene/types.ts';
import { commandDrag } from '../command-drag.ts';
import type { Drag } from '../tool.ts';
import type { Workbench } from './workbench.ts';

export type MovingParts = Workbench<'document' | 'selection' | 'options' | 'snapped'>;

/** How far above the ground the things may be left and still come down onto it. */
function dropFor({ document: { scene }, options }: MovingParts, ids: readonly Id[]): number {
  const { stickmen, terrain } = thingsIn(scene, ids);
  if (terrain.length > 0) return 0;
  if (stickmen.length === ids.length) return FIGURE_DROP;
  // The grid alone must not hoist what is being slid along the ground.
  return options().snap && restsOnTerrain(scene, ids) ? GRID / 2 : 0;
}

/** Gives the command that moves the things by a span, so that the leading one lands on the grid. */
export function mover(parts: MovingParts, ids: readonly Id[], leadId?: Id) {
  const [lead] = Object.values(thingsIn(parts.document.scene, leadId ? [leadId] : ids)).flat();
  const drop = dropFor(parts, ids);
  // The pieces of a hill are off the grid, though its foot is on it.
  const start = lead && 'landform' in lead ? ORIGIN : lead?.position;
  return (by: Point): SceneCommand | undefined =>
    start && moveThings(ids, subtract(parts.snapped(add(start, by)), start), drop);
}

/** Takes hold of a thing, and with it the rest of the choice if it is one of them. */
export function moveDrag(parts: MovingParts, id: Id, from: Point): Drag {
  const { selection, options } = parts;
  if (!selection.ids.includes(id))
    selection.choose(options().several ? [...selection.ids, id] : [id]);
  if (!selection.ids.includes(id)) return commandDrag(parts, () => undefined);
  const moveBy = mover(parts, selection.ids, id);
  return { ...commandDrag(parts, (to) => moveBy(subtract(to, from))), carries: true };
}
