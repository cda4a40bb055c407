/** Things done to the chosen things that take more than one command. */
import { msg } from '../../i18n/words.ts';
import { centreOf } from '../../maths/box.ts';
import { subtract, type Point } from '../../maths/point.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { copyThings } from '../../scene/commands/copying.ts';
import { boxOfThings } from '../../scene/geometry/hit.ts';
import { figureIn, thingsIn } from '../../scene/lookup.ts';
import { STAGE_SIZE } from '../../scene/new-scene.ts';
import { GRID } from '../../scene/terrain.ts';
import type { Id, Prop, Scene, Stickman, Terrain } from '../../scene/types.ts';
import type { Errands } from '../errands/errands.ts';
import { mover, type MovingParts } from './moving.ts';
import type { Workbench } from './workbench.ts';

/** What a drag does, in one tap: the middle of the choice, or a lone figure's feet, goes there. */
export function moveByTap(parts: MovingParts, errands: Errands): void {
  const { document, selection } = parts;
  const { ids, box } = selection;
  if (!box) return;
  const figure = ids.length === 1 ? figureIn(document.scene, ids[0]) : undefined;
  const from = figure?.position ?? centreOf(box);
  const moveBy = mover(parts, ids);
  errands.start({
    hint: () => msg('Tap where it should go'),
    leave: () => document.preview(undefined),
    hover: (at) => document.preview(at && moveBy(subtract(at, from))),
    tap(at) {
      errands.end();
      const move = moveBy(subtract(at, from));
      if (move) document.apply(move);
    },
  });
}

type Thing = Prop | Stickman | Terrain;

const kindOf = (thing: Thing) => ('kind' in thing ? thing.kind : 'shape' in thing && thing.shape);

const placeOf = (thing: Thing, shift = 0) =>
  [kindOf(thing), Math.round(thing.position.x + shift), Math.round(thing.position.y)].join();

const everythingIn = (things: Pick<Scene, 'terrain' | 'props' | 'stickmen'>): Thing[] => [
  ...things.terrain,
  ...things.props,
  ...things.stickmen,
];

type CopyingParts = Workbench<'document' | 'selection' | 'camera'>;

/**
 * The copy lands past anything like it, and in sight. It is chosen, so that Copy, Copy, Copy makes
 * a row.
 */
export function chooseCopies(
  { document, selection, camera }: CopyingParts,
  source: Scene,
  ids: readonly Id[],
  copyBy: (offset: Point) => SceneCommand,
): void {
  const box = boxOfThings(source, ids);
  const chosen = thingsIn(source, ids);
  if (!box || everythingIn(chosen).length === 0) return;
  const width = box.right - box.left;
  const stride =
    chosen.terrain.length > 0 ? Math.max(1, width) : (Math.ceil(width / GRID) + 2) * GRID;
  const taken = new Set(everythingIn(document.scene).map((thing) => placeOf(thing)));
  let x = 0;
  while (everythingIn(chosen).every((thing) => taken.has(placeOf(thing, x)))) x += stride;
  selection.chooseAddedBy(copyBy({ x, y: 0 }));
  const copy = selection.box ?? box;
  // Of a vast piece, its near corner is enough.
  const right = Math.min(copy.right, copy.left + STAGE_SIZE.x / 2);
  camera.reveal({ ...copy, right, bottom: Math.min(copy.bottom, copy.top + STAGE_SIZE.y / 2) });
}

export function copySelection(parts: CopyingParts): void {
  const { ids } = parts.selection;
  chooseCopies(parts, parts.document.scene, ids, (offset) => copyThings(ids, offset));
}
