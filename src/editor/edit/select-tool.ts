import { msg } from '../../i18n/words.ts';
import { boxAround, cornersOf, grow, type Box } from '../../maths/box.ts';
import { add, subtract, type Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { moveThings } from '../../scene/commands/transform.ts';
import { solidOf } from '../../scene/geometry/ground.ts';
import { actorAt, thingAt, thingsInBox } from '../../scene/geometry/hit.ts';
import { figureBox, propBox, propToWorld } from '../../scene/geometry/outlines.ts';
import { thingsIn } from '../../scene/lookup.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import { commandDrag } from '../command-drag.ts';
import type { Editor } from '../editor.ts';
import type { Drag, Tool } from '../tool.ts';
import { selectionHandles } from './handles.ts';

/** Moves the chosen things by a span, so that the thing under the finger lands on the grid. */
export function moveSelection(editor: Editor, leadId: Id | undefined, by: Point) {
  const { edit, scene } = editor;
  const lead = Object.values(thingsIn(scene, leadId ? [leadId] : edit.selection)).flat()[0];
  if (!lead) return undefined;
  return moveThings(edit.selection, subtract(edit.snapped(add(lead.position, by)), lead.position));
}

/** Takes hold of a thing, and with it the rest of the choice if it is one of them. */
export function moveDrag(editor: Editor, id: Id, from: Point): Drag {
  const { selection, options } = editor.edit;
  if (!selection.includes(id)) editor.edit.select(options.several ? [...selection, id] : [id]);
  const drag = commandDrag(editor, (to) => moveSelection(editor, id, subtract(to, from)));
  return { ...drag, carries: true };
}

function outlines(scene: Scene, ids: readonly Id[]): Overlay[] {
  const { stickmen, props, terrain } = thingsIn(scene, ids);
  return [
    ...stickmen.map((figure) => cornersOf(grow(figureBox(figure), 12))),
    ...props.map((prop) =>
      cornersOf(grow(propBox(prop), 12)).map((corner) => propToWorld(prop, corner)),
    ),
    ...terrain.map((piece) => {
      const { polygons, box } = solidOf(piece);
      return polygons.length === 1 ? polygons.flat() : cornersOf(box);
    }),
  ].map((corners) => ({ kind: 'outline', corners, tone: 'edit' }));
}

/** Tap to choose, drag to move. Terrain moves only once it is chosen, so dragging the ground pans. */
export function selectTool(editor: Editor): Tool {
  const marquee = signal<Box | undefined>(undefined);

  function marqueeDrag(from: Point): Drag {
    const show = (box?: Box) => {
      marquee.value = box;
    };
    return {
      move(to) {
        show(boxAround([from, to]));
      },
      end() {
        const caught = marquee.value ? thingsInBox(editor.scene, marquee.value) : [];
        marquee.value = undefined;
        editor.edit.select([...new Set([...editor.edit.selection, ...caught])]);
      },
      cancel: show,
    };
  }

  return {
    tap(at) {
      const { selection, options } = editor.edit;
      const id = thingAt(editor.scene, at, editor.camera.reach);
      if (id === undefined) editor.edit.select([]);
      else if (!options.several) editor.edit.select([id]);
      else if (selection.includes(id))
        editor.edit.select(selection.filter((other) => other !== id));
      else editor.edit.select([...selection, id]);
    },
    drag(from) {
      const { scene, edit, camera } = editor;
      const chosen = { ...scene, ...thingsIn(scene, edit.selection) };
      const id =
        actorAt(chosen, from, 0) ?? actorAt(scene, from, camera.reach) ?? thingAt(chosen, from, 0);
      if (id !== undefined) return moveDrag(editor, id, from);
      return edit.options.several ? marqueeDrag(from) : undefined;
    },
    overlays: () => [
      ...outlines(editor.document.shown, editor.edit.selection),
      ...(marquee.value ? [{ kind: 'marquee', box: marquee.value, tone: 'edit' } as const] : []),
    ],
    get hint() {
      const { terrain, stickmen } = editor.scene;
      if (terrain.length === 0) return () => msg('Tap Land to build some ground');
      return stickmen.length === 0 ? () => msg('Tap Figures to add someone') : undefined;
    },
    // Knobs that trailed round a carried thing would only hide where it will land.
    handles: () => (editor.gestures.isCarrying ? [] : selectionHandles(editor)),
  };
}
