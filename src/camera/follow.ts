import { boxAround, cornersOf, grow, holds, type Box } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { mix } from '../maths/number.ts';
import { between, distance, type Point } from '../maths/point.ts';
import { toScreen, type View } from '../maths/view.ts';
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
  /** The figures that were last in sight, whom nothing that floats away may lose. */
  readonly cast?: readonly Id[];
  /** Once all is over: what the viewer can tap. With none, the camera comes back to the cast. */
  readonly atRest?: readonly Point[];
}

const MOVING_PX_PER_SECOND = 40;
const EASE_SECONDS = 0.3;
const ROOM_AROUND_ACTION = 110;
/** The camera looks this far ahead of a moving thing, which makes up for its own easing. */
const LOOK_AHEAD_SECONDS = 0.45;

const ageOf = ({ speech }: Pick<FigureFrame, 'speech'>) => speech?.age ?? 0;

const worldOf = perObject(everythingBox);

/** The camera does not chase what has fallen off the world or floated out of it. */
function withinWorld(scene: Scene, { y }: Point): boolean {
  const box = worldOf(scene);
  return y < box.bottom && y > box.top - 900;
}

export const inSight = ({ out, joints }: FigureFrame, view: View, clear: Box): boolean =>
  !out && holds(clear, toScreen(view, joints.hip));

/** Balloons, and what hangs from them. */
const floatersOf = perObject(({ props, ropes = [] }: Scene): ReadonlySet<Id | undefined> => {
  const balloons = new Set(props.filter(({ kind }) => kind === 'balloon').map(({ id }) => id));
  const tied = ropes.flatMap(({ from_id, to_id }) =>
    balloons.has(from_id) || balloons.has(to_id) ? [from_id, to_id] : [],
  );
  return new Set([...balloons, ...tied]);
});

/** What should be in sight, with what matters most first. */
function actionPoints(following: Following, isCastInSight: boolean): (readonly Point[])[] {
  const { scene, frame, before, followId, cast = [], atRest } = following;
  const seconds = Math.abs(frame.tick - before.tick) / TICKS_PER_SECOND;
  const ahead = (now: Point, then: Point = now): Point[] => {
    const moving = seconds > 0 && distance(now, then) / seconds > MOVING_PX_PER_SECOND;
    return moving ? [{ x: mix(then.x, now.x, 1 + LOOK_AHEAD_SECONDS / seconds), y: now.y }] : [];
  };
  const figures = frame.figures.flatMap((figure, index) => {
    const { id, out, position, joints, speech } = figure;
    if (out || !withinWorld(scene, position)) return [];
    const lead = ahead(joints.hip, before.figures[index]?.joints.hip);
    return { id, speech, moves: lead.length > 0, points: [joints.head, position, ...lead] };
  });
  const pointsOf = (things: readonly { points: Point[] }[]) => things.map(({ points }) => points);
  if (followId) return pointsOf(figures.filter(({ id }) => id === followId));

  const props = frame.props.flatMap(({ id, position, hidden }, index) => {
    const moves = !hidden && ahead(position, before.props[index]?.position).length > 0;
    return moves && withinWorld(scene, position) ? { id, points: [position] } : [];
  });
  const floaters = props.filter(({ id }) => floatersOf(scene).has(id));
  const action = pointsOf([
    // Of two who are too far apart, the one who has just begun is seen.
    ...figures.filter(({ speech }) => speech).sort((a, b) => ageOf(a) - ageOf(b)),
    ...figures.filter(({ speech, moves }) => moves && !speech),
    ...props.filter(({ id }) => !floatersOf(scene).has(id)),
  ]);
  const castPoints = pointsOf(figures.filter(({ id }) => cast.includes(id)));
  if (atRest?.length) return [atRest, ...action];
  if (floaters.length > 0) return [...action, ...castPoints, ...pointsOf(floaters)];
  return action.length === 0 && atRest && !isCastInSight ? castPoints : action;
}

/** Eases the view so that what moves or speaks stays in sight. It holds still while all is in sight. */
export function followAction(view: View, following: Following): View {
  const { seconds, clear = wholeScreen(view.size), zoom = view.zoom } = following;
  const withHero = followHero(view, following.scene, following.frame, seconds, clear);
  if (withHero) return withHero;
  const leastZoom = Math.min(zoom, Math.max(SMALLEST_USEFUL_ZOOM, zoom / 2));
  const isCastInSight = following.frame.figures.some((figure) => inSight(figure, view, clear));
  // Whatever would not fit with those before it is left out.
  let action: Box | undefined;
  for (const points of actionPoints(following, isCastInSight)) {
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
