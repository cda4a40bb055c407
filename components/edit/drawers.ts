/** The choices behind a knob or a tile. They take the dock's place until Done. */
import { stretchedIn, TURN_STEP } from '../../src/editor/edit/handles.ts';
import type { Drawer } from '../../src/editor/edit/selection.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { givePart } from '../../src/scene/commands/parts.ts';
import { changeTerrain } from '../../src/scene/commands/things.ts';
import { scaleThings, stretchThing, turnThings } from '../../src/scene/commands/transform.ts';
import { partOf, PARTS, type Part } from '../../src/scene/game/parts.ts';
import { figureIn, thingsIn } from '../../src/scene/lookup.ts';
import { GRID, materialOf } from '../../src/scene/terrain.ts';
import { deed, leftAndRight, materialDeeds, type Deed } from './deed.ts';
import { speedDeeds } from './machine-deeds.ts';

const GROW_STEP = 1.25;

export function turnDeeds(editor: Editor): Deed[] {
  const turn = (angle: number) => () => editor.apply(turnThings(editor.edit.selection, angle));
  return leftAndRight(
    deed('ph:arrow-counter-clockwise', msg('Turn left'), turn(-TURN_STEP)),
    deed('ph:arrow-clockwise', msg('Turn right'), turn(TURN_STEP)),
  );
}

function sizeDeeds(editor: Editor): Deed[] {
  const ids = editor.edit.selection;
  const grow = (factor: number) => () => editor.apply(scaleThings(ids, factor));
  const evenly = [
    deed('ph:arrows-in', msg('Smaller'), grow(1 / GROW_STEP)),
    deed('ph:arrows-out', msg('Bigger'), grow(GROW_STEP)),
  ];
  const id = stretchedIn(editor.scene, ids);
  if (id === undefined) return evenly;
  const stretch = (x: number, y: number) => () => editor.apply(stretchThing(id, { x, y }));
  return [
    ...evenly,
    deed('ph:arrows-in-line-horizontal', msg('Thinner'), stretch(-GRID, 0)),
    deed('ph:arrows-out-line-horizontal', msg('Wider'), stretch(GRID, 0)),
    deed('ph:arrows-in-line-vertical', msg('Lower'), stretch(0, GRID)),
    deed('ph:arrows-out-line-vertical', msg('Taller'), stretch(0, -GRID)),
  ];
}

function partDeeds(editor: Editor): Deed[] {
  const ids = editor.edit.selection;
  const figure = figureIn(editor.scene, ids[0]);
  return Object.entries(PARTS).map(([part, { icon, label, colour }]) =>
    deed(icon, label(), () => editor.apply(givePart(ids, part as Part)), {
      colour,
      pressed: part === (figure && partOf(figure)),
    }),
  );
}

export const DRAWERS: Readonly<Record<Drawer, (editor: Editor) => Deed[]>> = {
  turn: turnDeeds,
  size: sizeDeeds,
  part: partDeeds,
  material(editor) {
    const ids = editor.edit.selection;
    const [piece] = thingsIn(editor.scene, ids).terrain;
    return materialDeeds(piece && materialOf(piece), (material) =>
      editor.apply(changeTerrain(ids, { material })),
    );
  },
  speed(editor) {
    const { joint } = editor.edit.workbench.selection;
    return joint ? speedDeeds(editor, joint) : [];
  },
};
