import { msg } from '../../i18n/words.ts';
import { add, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import { paintTerrain } from '../../scene/commands/landscape.ts';
import { TERRAIN_SHAPES } from '../../scene/terrain.ts';
import { commandDrag } from '../command-drag.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import type { Brush } from './edit-mode.ts';
import { Stride } from './stride.ts';

/** A tap places one block under the finger; a drag paints a run of them, edge to edge. */
export function terrainTool(
  editor: Editor,
  { shape, flip }: Extract<Brush, { kind: 'terrain' }>,
): Tool {
  const size = TERRAIN_SHAPES[shape].block;

  function paint(at: Point, offsets: readonly Point[] = [ORIGIN]) {
    const first = editor.edit.snapped(subtract(at, times(size, 0.5)));
    const { material } = editor.edit.options;
    return paintTerrain(
      offsets.map((offset) => ({
        shape,
        position: add(first, offset),
        size,
        ...(flip && { flip }),
        ...(material !== 'grass' && { material }),
      })),
    );
  }

  return {
    hint: () => msg('Tap or drag to build'),
    hover(at) {
      editor.document.preview(at && paint(at));
    },
    tap(at) {
      editor.apply(paint(at));
    },
    drag(from) {
      const stride = new Stride(from, size, shape !== 'ground');
      return commandDrag(editor, (to) => {
        stride.moveTo(to);
        return paint(from, stride.offsets);
      });
    },
  };
}
