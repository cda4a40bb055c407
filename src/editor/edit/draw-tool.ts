import { msg } from '../../i18n/words.ts';
import { distance, type Point } from '../../maths/point.ts';
import { addProp } from '../../scene/commands/things.ts';
import { signal } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { shapeOfStroke } from './stroke-shape.ts';

/** Draw round a shape, or tap its corners one by one and then the first again. It becomes a prop. */
export function drawTool(editor: Editor): Tool {
  const stroke = signal<Point[]>([]);

  function show(points: Point[] = []) {
    stroke.value = points;
  }

  function finish() {
    const shape = shapeOfStroke(stroke.value);
    show();
    if (shape)
      editor.apply(addProp({ kind: 'drawn', colour: editor.edit.options.colour, ...shape }));
  }

  return {
    hint: () => msg('Draw a shape, or tap its corners'),
    tap(at) {
      const [first] = stroke.value;
      if (first && distance(first, at) < 1.5 * editor.camera.reach) finish();
      else show([...stroke.value, editor.edit.snapped(at)]);
    },
    drag(from) {
      stroke.value = [from];
      return {
        move(to) {
          show([...stroke.value, to]);
        },
        end: finish,
        cancel: show,
      };
    },
    overlays: () =>
      stroke.value.slice(0, 1).flatMap((at) => [
        { kind: 'path', points: stroke.value, tone: 'edit' },
        { kind: 'ring', at, radius: editor.camera.reach, flat: false, tone: 'edit' },
      ]),
  };
}
