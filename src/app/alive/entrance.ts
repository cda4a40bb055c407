/** How a drawing that has come alive goes on to the stage. */
import { freeSpot } from '../../editor/edit/free-spot.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Point } from '../../maths/point.ts';
import { toWorld } from '../../maths/view.ts';
import { inTurn } from '../../scene/commands/command.ts';
import { addAction } from '../../scene/commands/queue.ts';
import { addFigure, changeFigures } from '../../scene/commands/things.ts';
import { freeName } from '../../scene/free-name.ts';
import { surfaceFor } from '../../scene/geometry/ground.ts';
import { idSource } from '../../scene/lookup.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';

/** px. The first that ends on ground about as high as where it stands. */
const STROLLS = [384, 256, 128];
const STEEPEST = 0.25;

/** Towards the wider part of what is in view, if there is ground that way. */
function strollFrom({ scene, camera }: Editor, from: Point): Point | undefined {
  const { left, right } = camera.clear;
  const middle = toWorld(camera.view, { x: (left + right) / 2, y: 0 }).x;
  const ways = from.x > middle + (STROLLS.at(-1) ?? 0) ? [-1, 1] : [1, -1];
  return ways
    .flatMap((way) => STROLLS.map((far) => ({ x: from.x + way * far, y: from.y })))
    .map((at) => surfaceFor(scene.terrain, at))
    .find((at) => at && Math.abs(at.y - from.y) <= STEEPEST * Math.abs(at.x - from.x));
}

/** One undo step. A new one has a card, so that Play shows it walk. Gives the name that it has there. */
export function enter(editor: Editor, member: CastMember, replaced?: Stickman): string {
  const { key: cast_key, scale, look, species, bones } = member;
  if (replaced) {
    editor.apply(changeFigures([replaced.id], { look, species, bones, cast_key }));
    editor.edit.select([replaced.id]);
    return replaced.name;
  }
  const { scene, camera } = editor;
  const { front, back, height } = skeletonOf(member);
  const position = freeSpot(scene, camera, { x: front + back, y: height });
  const target = strollFrom(editor, position);
  const facing = target && target.x < position.x ? 'left' : 'right';
  const name = freeName(member.name, scene.stickmen);
  const id = idSource(scene)();
  const add = addFigure({ name, position, facing, scale, look, species, bones, cast_key });
  editor.apply(
    target ? inTurn(add, addAction(id, { id: 0, type: 'move_to', style: 'walk', target })) : add,
  );
  editor.edit.take({ kind: 'select' });
  editor.edit.select([id]);
  return name;
}
