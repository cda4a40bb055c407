/** What can be done to the chosen things with plain taps. Delete stays on the stage, away from wrists. */
import { suits } from '../../src/scene/actions/registry.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { GROW_STEP, TURN_STEP } from '../../src/editor/edit/handles.ts';
import { copySelection, moveByTap } from '../../src/editor/edit/selection-acts.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { changeProps, changeTerrain } from '../../src/scene/commands/things.ts';
import { flipThings, scaleThings, turnThings } from '../../src/scene/commands/transform.ts';
import { thingsIn } from '../../src/scene/lookup.ts';
import { machineOf } from '../../src/scene/machines/parts.ts';
import { bodyOf } from '../../src/scene/props.ts';
import { materialOf } from '../../src/scene/terrain.ts';
import type { Stickman } from '../../src/scene/types.ts';
import { partTile } from '../game/part-tiles.ts';
import { tile } from '../kit/tile.ts';
import { repaintTile } from '../paint/repaint-tile.ts';
import { materialTiles } from './brush-tiles.ts';
import { machineTiles } from './machine-door.ts';
import { poseFigure } from '../../src/editor/errands/pose-figure.ts';

export function turnTiles(editor: Editor): TemplateResult[] {
  const turn = (angle: number) => () => editor.apply(turnThings(editor.edit.selection, angle));
  return [
    tile('ph:arrow-counter-clockwise', msg('Turn left'), turn(-TURN_STEP)),
    tile('ph:arrow-clockwise', msg('Turn right'), turn(TURN_STEP)),
  ];
}

export const sceneTile = ({ story }: Editor, askForScene: () => void) =>
  story.scenes.length > 1 ? tile('ph:share', msg('To a scene'), askForScene) : nothing;

export function selectionTiles(
  editor: Editor,
  dressUp: (figure: Stickman) => void,
  askForScene: () => void,
): TemplateResult {
  const { edit, scene, basicsOnly } = editor;
  const { workbench } = edit;
  const { selection } = workbench;
  const { ids } = selection;
  const { stickmen, props, terrain } = thingsIn(scene, ids);
  const figure = ids.length === 1 ? stickmen[0] : undefined;
  // A machine is pinned by one part, or none of it could move. Even a fixed part may go along with it.
  const loose = props.filter((prop) =>
    machineOf(scene, prop.id).length > 1
      ? ids.length === 1 && bodyOf(prop) !== 'scenery'
      : bodyOf(prop) === 'loose',
  );
  const pinned = loose.every((prop) => prop.pinned);
  const pin = () =>
    editor.apply(
      changeProps(
        loose.map(({ id }) => id),
        { pinned: pinned ? undefined : true },
      ),
    );
  // Its rarer tiles are under More, beside its name.
  const isLoneProp = ids.length === 1 && props.length === 1;
  const [piece] = terrain;
  return html`
    ${figure ? tile('ph:t-shirt', msg('Dress up'), () => dressUp(figure)) : nothing}
    ${ids.length === 1 ? repaintTile(editor, ids[0]) : nothing}
    ${figure ? partTile(editor, figure) : nothing}
    ${figure && !basicsOnly && suits('pose', figure) ? tile('ph:person-simple-tai-chi', msg('Pose'), () => poseFigure(editor, figure)) : nothing}
    ${scene.joints && !basicsOnly ? machineTiles()?.joinedTiles(editor) : nothing}
    ${tile('ph:arrows-out-cardinal', msg('Move it'), () => moveByTap(workbench, editor.errands))}
    ${!isLoneProp && stickmen.length < ids.length ? turnTiles(editor) : nothing}
    ${tile('ph:flip-horizontal', msg('Flip'), () => editor.apply(flipThings(ids)))}
    ${tile('ph:arrows-out', msg('Bigger'), () => editor.apply(scaleThings(ids, GROW_STEP)))}
    ${tile('ph:arrows-in', msg('Smaller'), () => editor.apply(scaleThings(ids, 1 / GROW_STEP)))}
    ${tile('ph:copy', msg('Copy'), () => copySelection(workbench))}
    ${isLoneProp ? nothing : sceneTile(editor, askForScene)}
    ${loose.length > 0 ? tile('ph:push-pin', msg('Pin'), pin, { pressed: pinned }) : nothing}
    ${ids.length === 1 ? tile('ph:sliders-horizontal', msg('More'), () => selection.showDetails(!selection.details), { expanded: selection.details }) : nothing}
    ${
      piece && !basicsOnly
        ? html`<hr />
            ${materialTiles(materialOf(piece), (material) => editor.apply(changeTerrain(ids, { material })))}`
        : nothing
    }
  `;
}
