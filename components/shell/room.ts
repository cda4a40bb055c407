/** What the panels must not hide. */
import { boxesShown, only } from '../../src/camera/aim.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { grow, type Box } from '../../src/maths/box.ts';
import { toWorld } from '../../src/maths/view.ts';
import { boxOfThings } from '../../src/scene/geometry/hit.ts';
import type { Id } from '../../src/scene/types.ts';

const MARGIN = 64;

/** The things where they were placed, or where the script's chosen card finds them. */
export function roomFor({ scene, directIfLoaded }: Editor, ids: readonly Id[]): Box | undefined {
  const moment = directIfLoaded?.moment;
  const [later] = moment ? boxesShown(scene, only(new Set(ids), moment.frame)) : [];
  const box = later ?? boxOfThings(scene, ids);
  return box && grow(box, MARGIN);
}

/** The script only lifts the stage, so that a child who has looked along it, or far above it, stays there. */
export function roomOverScript(editor: Editor): Box | undefined {
  const { direct, scene, camera } = editor;
  const figure = direct.figure ?? scene.stickmen[0];
  const box = figure && roomFor(editor, [figure.id]);
  const { view } = camera;
  if (!box || box.top > toWorld(view, view.size).y || box.bottom < view.centre.y) return undefined;
  return direct.moment ? box : { ...box, left: view.centre.x, right: view.centre.x + 1 };
}
