/** How a drawing that has come alive goes on to the stage. */
import { freeSpot } from '../../editor/edit/free-spot.ts';
import type { Editor } from '../../editor/editor.ts';
import { boxAround, holds } from '../../maths/box.ts';
import { distanceToSegment, type Point } from '../../maths/point.ts';
import { toWorld } from '../../maths/view.ts';
import { isMove } from '../../scene/actions/registry.ts';
import { inTurn, type SceneCommand } from '../../scene/commands/command.ts';
import { addAction, setOnItsOwn } from '../../scene/commands/queue.ts';
import { addFigure, changeFigures } from '../../scene/commands/things.ts';
import { freeName } from '../../scene/free-name.ts';
import { surfaceFor } from '../../scene/geometry/ground.ts';
import { propCorners } from '../../scene/geometry/outlines.ts';
import { idSource } from '../../scene/lookup.ts';
import { success } from '../../scene/result.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';
import { putOnStage } from '../paint/staging.ts';

/** px, the best first. */
const STROLLS = [384, 256, 128];
const STEEPEST = 0.25;
/** px that it keeps from anybody who stands or stops on its way. */
const ELBOW_ROOM = 128;

/** A fairly level walk towards the wider part of what is in view, into nobody and in sight if it can be. */
function strollFrom({ scene, camera }: Editor, from: Point): Point | undefined {
  const { left, right } = camera.clear;
  const middle = toWorld(camera.view, { x: (left + right) / 2, y: 0 }).x;
  const ways = from.x > middle + ELBOW_ROOM ? [-1, 1] : [1, -1];
  const level = ways
    .flatMap((way) => STROLLS.map((far) => ({ x: from.x + way * far, y: from.y })))
    .flatMap((at) => surfaceFor(scene.terrain, at) ?? [])
    .filter((at) => Math.abs(at.y - from.y) <= STEEPEST * Math.abs(at.x - from.x));
  const taken = scene.stickmen.flatMap(({ position, queue }) => [
    position,
    ...queue.filter(isMove).map(({ target }) => target),
  ]);
  const isClear = (to: Point) => taken.every((at) => distanceToSegment(at, from, to) > ELBOW_ROOM);
  const screens = scene.props
    .filter(({ layer }) => layer === 'front')
    .map(propCorners)
    .map(boxAround);
  const seen = level.filter(
    ({ x, y }) => !screens.some((box) => holds(box, { x, y: y - ELBOW_ROOM })),
  );
  return seen.find(isClear) ?? seen[0] ?? level.find(isClear) ?? level[0];
}

/** The newest figure sets off at once, whatever the others have to do first. */
const setOffFor = (target: Point): SceneCommand => ({
  name: 'set off',
  run(scene) {
    const walk = { id: idSource(scene)(), type: 'move_to', style: 'walk', target } as const;
    const newest = scene.stickmen.at(-1);
    return newest
      ? inTurn(addAction(newest.id, walk), setOnItsOwn(walk.id)).run(scene)
      : success(scene);
  },
});

/** One undo step. A new one has a card, so that Play shows it walk. Gives the name that it has there. */
export function enter(editor: Editor, member: CastMember, replaced?: Stickman): string {
  const { key: cast_key, scale, look, species, bones } = member;
  if (replaced) {
    const change = changeFigures([replaced.id], { look, species, bones, cast_key });
    putOnStage(editor, change, () => replaced.id);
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
  putOnStage(editor, target ? inTurn(add, setOffFor(target)) : add, () => id);
  return name;
}
