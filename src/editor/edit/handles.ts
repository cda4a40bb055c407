import { msg } from '../../i18n/words.ts';
import { centreOf, type Box } from '../../maths/box.ts';
import { distance, subtract, type Point } from '../../maths/point.ts';
import { removeThings } from '../../scene/commands/things.ts';
import {
  flipThings,
  scaleThings,
  stretchThing,
  turnThings,
} from '../../scene/commands/transform.ts';
import { thingsIn } from '../../scene/lookup.ts';
import { GRID } from '../../scene/terrain.ts';
import { commandDrag } from '../command-drag.ts';
import type { Editor } from '../editor.ts';
import type { Handle } from '../tool.ts';

/** What one tap turns and grows by. With snap on, a drag turns in the same steps. */
export const TURN_STEP = Math.PI / 12;
export const GROW_STEP = 1.25;

/** Handles stand this far off the corners, so that a small thing is not buried under them. */
const STANDOFF_PX = 30;

const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

function turnHandle(editor: Editor, box: Box): Handle {
  const { selection, options } = editor.edit;
  const centre = centreOf(box);
  return {
    key: 'turn',
    at: { x: box.left, y: box.top },
    offset: { x: -STANDOFF_PX, y: -STANDOFF_PX },
    shape: 'knob',
    tone: 'edit',
    icon: 'ph:arrow-clockwise',
    label: msg('Turn handle'),
    tap() {
      editor.apply(turnThings(selection, TURN_STEP));
    },
    drag: (from) =>
      commandDrag(editor, (to) => {
        const angle = bearing(centre, to) - bearing(centre, from);
        return turnThings(
          selection,
          options.snap ? Math.round(angle / TURN_STEP) * TURN_STEP : angle,
        );
      }),
  };
}

function sizeHandle(editor: Editor, box: Box, stretches: boolean): Handle {
  const { selection, options } = editor.edit;
  const base = { x: centreOf(box).x, y: box.bottom };
  const [only] = selection;
  return {
    key: 'size',
    at: { x: box.right, y: box.top },
    offset: { x: STANDOFF_PX, y: -STANDOFF_PX },
    shape: 'knob',
    tone: 'edit',
    icon: 'ph:arrows-out-simple',
    label: msg('Size handle'),
    tap() {
      editor.apply(scaleThings(selection, GROW_STEP));
    },
    drag: (from) =>
      commandDrag(editor, (to) =>
        stretches && only
          ? stretchThing(only, subtract(to, from), options.snap ? GRID : 1)
          : scaleThings(selection, distance(base, to) / distance(base, from)),
      ),
  };
}

const flipHandle = (editor: Editor, box: Box): Handle => ({
  key: 'flip',
  at: { x: box.left, y: box.bottom },
  offset: { x: -STANDOFF_PX, y: STANDOFF_PX },
  shape: 'knob',
  tone: 'edit',
  icon: 'ph:flip-horizontal',
  label: msg('Flip handle'),
  tap() {
    editor.apply(flipThings(editor.edit.selection));
  },
});

const deleteHandle = (editor: Editor, box: Box): Handle => ({
  key: 'delete',
  at: { x: box.right, y: box.bottom },
  offset: { x: STANDOFF_PX, y: STANDOFF_PX },
  shape: 'knob',
  tone: 'bad',
  icon: 'ph:trash',
  label: msg('Delete'),
  tap() {
    editor.apply(removeThings(editor.edit.selection));
  },
});

export function selectionHandles(editor: Editor): Handle[] {
  const { selection, selectionBox: box } = editor.edit;
  if (!box) return [];
  const { terrain, props } = thingsIn(editor.scene, selection);
  const stretches = selection.length === 1 && (terrain.length === 1 || props[0]?.kind === 'area');
  const turns = terrain.length + props.length > 0;
  return [
    ...(turns ? [turnHandle(editor, box)] : []),
    sizeHandle(editor, box, stretches),
    flipHandle(editor, box),
    deleteHandle(editor, box),
  ];
}
