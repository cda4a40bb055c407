import { msg } from '../../i18n/words.ts';
import { distance, type Point } from '../../maths/point.ts';
import { addProp } from '../../scene/commands/things.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { shapeOfStroke } from './stroke-shape.ts';

/** Draw round a shape, or tap its corners one by one and then the first again. It becomes a prop. */
export function drawTool(editor: Editor): Tool {
  let stroke: Point[] = [];

  function show(points: Point[] = []) {
    stroke = points;
    editor.changed();
  }

  function finish() {
    const shape = shapeOfStroke(stroke);
    show();
    if (shape)
      editor.apply(addProp({ kind: 'drawn', colour: editor.edit.options.colour, ...shape }));
  }

  return {
    hint: () => msg('Draw a shape, or tap its corners'),
    tap(at) {
      const [first] = stroke;
      if (first && distance(first, at) < 1.5 * editor.reach) finish();
      else show([...stroke, editor.edit.snapped(at)]);
    },
    drag(from) {
      stroke = [from];
      return {
        move(to) {
          show([...stroke, to]);
        },
        end: finish,
        cancel: show,
      };
    },
    overlays: () =>
      stroke.slice(0, 1).flatMap((at) => [
        { kind: 'path', points: stroke, tone: 'edit' },
        { kind: 'ring', at, radius: editor.reach, flat: false, tone: 'edit' },
      ]),
  };
}
