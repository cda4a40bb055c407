import { stopsOf } from '../../src/editor/waypoints.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { standingPlace } from '../../src/editor/errands/pick-place.ts';
import { centreOf, grow, holds } from '../../src/maths/box.ts';
import type { Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';

/** Follows selectors down through shadow roots. */
const find = (app: Element, ...path: string[]): Element | undefined =>
  path.reduce<Element | undefined>(
    (host, selector) => host?.shadowRoot?.querySelector(selector) ?? undefined,
    app,
  );

const middleOf = (element: Element | undefined): Point | undefined =>
  element && centreOf(element.getBoundingClientRect());

/** Somewhere in sight and a good run away, where the figure can stand. */
function placeToRunTo({ direct, scene, camera }: Editor): Point | undefined {
  const { figure } = direct;
  const from = figure && stopsOf(figure).at(-1);
  if (!from) return undefined;
  return [900, 600, -900, -600, 300, -300]
    .map((span) => standingPlace(scene, figure, { x: from.x + span, y: from.y - 64 }))
    .filter(({ allowed }) => allowed)
    .map(({ at }) => toScreen(camera.view, { x: at.x, y: at.y - 32 }))
    .find((point) => holds(grow(camera.clear, -20), point));
}

/**
 * Where to tap next on the way to a first run: Direct, Move To, a place, Run, Add, Play. It follows
 * from the editor's state alone, so a child may wander off and come back. `directed` says that a
 * move has been added since the lesson began.
 */
export function nextTap(app: Element, editor: Editor, directed: boolean): Point | undefined {
  const { mode, direct, errand } = editor;
  const { quickMove } = direct;
  if (mode === 'play' || !direct.figure) return undefined;
  if (quickMove?.target) {
    const panel = 'sm-quick-move-panel';
    if (quickMove.style === 'run') return middleOf(find(app, panel, '.add'));
    return middleOf(
      find(app, panel, 'sm-dropdown', '[data-value=run]') ??
        find(app, panel, 'sm-dropdown', 'button'),
    );
  }
  if (quickMove) return placeToRunTo(editor);
  const isBusy = mode === 'direct' && (direct.drafting || direct.list !== undefined);
  if (errand ?? isBusy) return undefined;
  if (directed) return middleOf(find(app, 'sm-top-bar', '.go'));
  return middleOf(
    mode === 'edit' ? find(app, 'sm-top-bar', '.direct') : find(app, 'sm-action-rail', '.move_to'),
  );
}
