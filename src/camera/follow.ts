import { boxAround, cornersOf, grow, type Box } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { mix } from '../maths/number.ts';
import { between, distance, type Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import { everythingBox, reveal, SMALLEST_USEFUL_ZOOM, wholeScreen, zoomToFit } from './framing.ts';
import type { Id, Scene } from '../scene/types.ts';
import { TICKS_PER_SECOND, type FigureFrame, type Frame } from '../sim/frame.ts';
import { followHero } from './hero.ts';

export interface Following {
  readonly scene: Scene;
  readonly frame: Frame;
  /** A frame from a moment earlier, to tell what is moving. */
  readonly before: Frame;
  /** Since the view was last moved. Infinity cuts straight to the action. */
  readonly seconds: number;
  readonly clear?: Box;
  /** The zoom to come back to when the action fits in it again. */
  readonly zoom?: number;
  /** One figure to stay with, whatever else happens. */
  readonly followId?: Id;
}

const MOVING_PX_PER_SECOND = 40;
const EASE_SECONDS = 0.3;
const ROOM_AROUND_ACTION = 110;
/** The camera looks this far ahead of a moving thing, which makes up for its own easing. */
const LOOK_AHEAD_SECONDS = 0.45;

const worldOf = perObject(everythingBox);

/** The camera does not chase what has fallen off the world or floated out of it. */
function withinWorld(scene: Scene, { y }: Point): boolean {
  const box = worldOf(scene);
  return y < box.bottom && y > box.top - 900;
}

function actionPoints({ scene, frame, before, followId }: Following): Point[][] {
  const seconds = Math.abs(frame.tick - before.tick) / TICKS_PER_SECOND;
  const ahead = (now: Point, then: Point = now): Point[] => {
    const moving = seconds > 0 && distance(now, then) / seconds > MOVING_PX_PER_SECOND;
    return moving ? [{ x: mix(then.x, now.x, 1 + LOOK_AHEAD_SECONDS / seconds), y: now.y }] : [];
  };
  const ofFigure = (figure: FigureFrame, index: number): Point[] => {
    if (figure.out || !withinWorld(scene, figure.position)) return [];
    const lead = ahead(figure.joints.hip, before.figures[index]?.joints.hip);
    const matters = followId ? figure.id === followId : lead.length > 0 || figure.speech;
    return matters ? [figure.joints.head, figure.position, ...lead] : [];
  };
  const props = frame.props.map(({ position, hidden }, index) => {
    const lead = followId || hidden ? [] : ahead(position, before.props[index]?.position);
    return lead.length > 0 && withinWorld(scene, position) ? [position] : [];
  });
  return [...frame.figures.map(ofFigure), ...props].filter((points) => points.length > 0);
}

/** Eases the view so that what moves or speaks stays in sight. It holds still while all is in sight. */
export function followAction(view: View, following: Following): View {
  const { seconds, clear = wholeScreen(view.size), zoom = view.zoom } = following;
  const withHero = followHero(view, following.scene, following.frame, seconds, clear);
  if (withHero) return withHero;
  const leastZoom = Math.min(zoom, Math.max(SMALLEST_USEFUL_ZOOM, zoom / 2));
  // Figures come before props. Whatever would not fit with those before it is left out.
  let action: Box | undefined;
  for (const points of actionPoints(following)) {
    const own = grow(boxAround(points), ROOM_AROUND_ACTION);
    const together = action ? boxAround([...cornersOf(action), ...cornersOf(own)]) : own;
    if (!action || zoomToFit(together, clear) >= leastZoom) action = together;
  }
  if (!action) return view;
  const wanted = reveal({ ...view, zoom }, action, clear, leastZoom);
  const share = 1 - Math.exp(-seconds / EASE_SECONDS);
  // Closing in is slower than pulling back, so the picture does not pump.
  const zoomShare = wanted.zoom > view.zoom && share < 1 ? share / 5 : share;
  return {
    size: view.size,
    centre: between(view.centre, wanted.centre, share),
    zoom: mix(view.zoom, wanted.zoom, zoomShare),
  };
}
