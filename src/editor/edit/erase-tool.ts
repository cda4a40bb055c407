import { msg } from '../../i18n/words.ts';
import { boxAround } from '../../maths/box.ts';
import { add, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { digTerrain } from '../../scene/commands/landscape.ts';
import { removeThings } from '../../scene/commands/things.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { TERRAIN_SHAPES } from '../../scene/terrain.ts';
import { commandDrag } from '../command-drag.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { Stride } from './stride.ts';

const HOLE = TERRAIN_SHAPES.ground.block;

/** A stroke that starts on a figure or a prop rubs those out; any other digs the terrain. */
export function eraseTool(editor: Editor): Tool {
  const actorUnder = (at: Point) => actorAt(editor.scene, at, editor.camera.reach / 2);

  function dig(at: Point, offsets: readonly Point[] = [ORIGIN]) {
    const first = editor.edit.snapped(subtract(at, times(HOLE, 0.5)));
    const corners = offsets.map((offset) => add(first, offset));
    return digTerrain(corners.map((corner) => boxAround([corner, add(corner, HOLE)])));
  }

  return {
    hint: () => msg('Tap or drag to rub out'),
    tap(at) {
      const id = actorUnder(at);
      editor.apply(id === undefined ? dig(at) : removeThings([id]));
    },
    drag(from) {
      const first = actorUnder(from);
      const rubbedOut = new Set(first === undefined ? [] : [first]);
      const stride = new Stride(from, HOLE);
      return commandDrag(editor, (to) => {
        if (first === undefined) {
          stride.moveTo(to);
          return dig(from, stride.offsets);
        }
        rubbedOut.add(actorUnder(to) ?? first);
        return removeThings([...rubbedOut]);
      });
    },
  };
}
