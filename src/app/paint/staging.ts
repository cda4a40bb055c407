/** What a finished painting does to the story. Each is one undo step, and says whether it went in. */
import { freeSpot } from '../../editor/edit/free-spot.ts';
import type { Editor } from '../../editor/editor.ts';
import { add, rotate } from '../../maths/point.ts';
import type { Cutting } from '../../paint/cutting.ts';
import { scaleFor, shapeOf, stand, USES, type StandingUse, type Use } from '../../paint/uses.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { giveFace, hangBackdrop, repaintThing } from '../../scene/commands/pictures.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import { figureIn, propIn } from '../../scene/lookup.ts';
import { pictureShownBy } from '../../scene/picture-uses.ts';
import { pictureOf, type Picture } from '../../scene/pictures.ts';
import type { Id, Prop, Stickman } from '../../scene/types.ts';
import type { Origin } from './paint-draft.ts';

/** What is being repainted: the backdrop, if neither is there. */
export interface Subject {
  readonly prop?: Prop;
  readonly figure?: Stickman;
}

/** Puts its scene on stage. Nothing, if it has gone or shows another picture by now. */
export function goToSubject(editor: Editor, origin: Origin): Subject | undefined {
  if (origin.kind !== 'repaint') return undefined;
  const index = editor.story.scenes.findIndex(({ key }) => key === origin.sceneKey);
  const scene = editor.story.scenes[index];
  if (!scene || pictureShownBy(scene, origin.thingId) !== origin.key) return undefined;
  if (scene !== editor.scene) editor.showScene(index);
  return { prop: propIn(scene, origin.thingId), figure: figureIn(scene, origin.thingId) };
}

/** Those who could wear a face. */
export const wearersOn = ({ scene, document }: Editor): Stickman[] =>
  scene.stickmen.filter(({ id, look }) => !look?.drawing && !document.locked?.has(id));

/** What the story's task would refuse. */
export const usesBarredBy = ({ allows }: Editor): Use[] =>
  USES.filter((use) => !allows(use === 'alive' ? 'figures' : use === 'backdrop' ? 'sky' : 'draw'));

/** In Edit, with what it made chosen and in view. */
export function putOnStage(
  editor: Editor,
  command: SceneCommand,
  chosen: () => Id | undefined,
): boolean {
  editor.setMode('edit');
  editor.dropWhatIsInHand();
  if (editor.document.apply(command)) return false;
  const id = chosen();
  editor.edit.select(id === undefined ? [] : [id]);
  const { box } = editor.edit.workbench.selection;
  if (box) editor.camera.reveal(box);
  return true;
}

export function standOnStage(editor: Editor, cutting: Cutting, use: StandingUse): boolean {
  const command = stand(cutting, use, (size) =>
    freeSpot(editor.scene, editor.camera, size, use === 'thing'),
  );
  return putOnStage(editor, command, () => editor.scene.props.at(-1)?.id);
}

export const hang = (editor: Editor, sheet: Picture): boolean =>
  putOnStage(editor, hangBackdrop(sheet), () => undefined);

export const wear = (editor: Editor, id: Id, face: Picture): boolean =>
  putOnStage(editor, giveFace([id], face), () => id);

/** What was there stays as large as it was, and its foot stays where it was. */
export function repaint(editor: Editor, prop: Prop, cutting: Cutting): boolean {
  const { left, right, top, bottom } = propBox(prop);
  const old = pictureOf(prop.picture ?? '');
  const shape = shapeOf(cutting, old ? (right - left) / old.width : scaleFor(cutting, 'thing'));
  const rise = ((shape.size.y - (bottom - top)) * (prop.scale ?? 1)) / 2;
  const position = add(prop.position, rotate({ x: 0, y: -rise }, prop.rotation ?? 0));
  return putOnStage(
    editor,
    repaintThing(prop.id, cutting.picture, { ...shape, position }),
    () => prop.id,
  );
}
