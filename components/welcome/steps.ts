import type { LivePerformance } from '../../src/editor/act-out/live.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { centreOf } from '../../src/maths/box.ts';
import type { Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';

/** On the screen: a place to tap, or with `to` a way to lead, while talking if it `talks`. */
export interface Pointing {
  readonly at: Point;
  readonly to?: Point;
  readonly talks?: boolean;
}

/** A share of the screen's width. */
const WAY = 0.36;

/** Follows selectors down through shadow roots. */
const find = (app: Element, ...path: string[]): Element | undefined =>
  path.reduce<Element | undefined>(
    (host, selector) => host?.shadowRoot?.querySelector(selector) ?? undefined,
    app,
  );

const middleOf = (element: Element | undefined): Pointing | undefined =>
  element && { at: centreOf(element.getBoundingClientRect()) };

/** From the figure, towards the side with more room. */
function wayToLead({ camera: { view } }: Editor, live: LivePerformance): Pointing | undefined {
  const figure = live.figure(live.chosenId);
  if (!figure) return undefined;
  const at = toScreen(view, figure.joints.hip);
  const way = (at.x < view.size.x / 2 ? WAY : -WAY) * view.size.x;
  return { at, to: { x: at.x + way, y: at.y }, talks: live.voice.microphone === 'on' };
}

/**
 * The next touch on the way to a first performance: Direct, Act it out, a lead, Done, Play. It follows
 * from the editor's state alone, so a child may wander off and come back. `directed` says that a
 * card has been added since the lesson began.
 */
export function nextTouch(app: Element, editor: Editor, directed: boolean): Pointing | undefined {
  const { mode, direct, errand, actOut, gestures } = editor;
  const live = actOut?.live;
  if (mode === 'play' || !direct.figure || actOut?.cards.isBusy) return undefined;
  if (live) {
    if (live.count !== 0 || gestures.busy) return undefined;
    if (!live.hasLed) return wayToLead(editor, live);
    return middleOf(
      app.querySelector('sm-act-out')?.shadowRoot?.querySelector('.done') ?? undefined,
    );
  }
  const isBusy = mode === 'direct' && (direct.drafting || direct.list !== undefined);
  if (errand ?? isBusy) return undefined;
  if (directed) return middleOf(find(app, 'sm-top-bar', '.go'));
  return middleOf(
    mode === 'edit' ? find(app, 'sm-top-bar', '.direct') : find(app, 'sm-queue-strip', '.act-out'),
  );
}
