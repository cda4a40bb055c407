import { clamp } from '../../maths/number.ts';
import { add, times, type Point } from '../../maths/point.ts';
import { toScreen, type View } from '../../maths/view.ts';

/** A figure that the view follows, in the world: its hips, and the finger that leads it. */
export interface Followed {
  readonly at: Point;
  readonly finger?: Point;
}

/** Shares of the screen. A figure may go as it likes between these. */
const ROOM = { x: [0.25, 0.75], y: [0.35, 0.85] } as const;
/** While it counts, the ground sinks to here, since the panels that it stood above have gone. */
const OPENING_Y = [0.6, ROOM.y[1]] as const;
/** A finger as near as this to a side asks for more stage. A held figure is never pushed nearer. */
const EDGE = 0.12;
/** The view covers most of its way in the inverse of this, in seconds. */
const BRISKNESS = 3;
/** World pixels a second. Any faster, and a still finger would seem to flick. */
const FASTEST_CLIMB = 240;

/**
 * The view a moment later. The stage holds still under a finger, unless that is at the side of the
 * screen and its figure is coming after it. `led` has the one that was touched last at its end.
 */
export function followingView(
  view: View,
  led: readonly Followed[],
  seconds: number,
  isOpening: boolean,
): View {
  const share = (point: Point, axis: 'x' | 'y') => toScreen(view, point)[axis] / view.size[axis];
  const beyond = (point: Point, axis: 'x' | 'y', [least, most]: readonly [number, number]) =>
    share(point, axis) - clamp(share(point, axis), least, most);
  const held = led.filter(({ finger }) => finger);
  const followed = held.length > 0 ? held : led.slice(-1);

  const roomY = isOpening ? OPENING_Y : ROOM.y;
  let [x, y] = [0, 0];
  for (const { at, finger } of followed) {
    const way = beyond(at, 'x', ROOM.x);
    if (!finger || way * beyond(finger, 'x', [EDGE, 1 - EDGE]) > 0) x += way;
    y += beyond(at, 'y', finger ? [2 * EDGE, 1 - EDGE / 2] : roomY) / followed.length;
  }
  if (held.some(({ at }) => x * beyond(at, 'x', [EDGE, 1 - EDGE]) < 0)) x = 0;
  if (x === 0 && y === 0) return view;
  const way = times(
    { x: x * view.size.x, y: y * view.size.y },
    (1 - Math.exp(-BRISKNESS * seconds)) / view.zoom,
  );
  const climb = held.length > 0 ? FASTEST_CLIMB * seconds : Infinity;
  return { ...view, centre: add(view.centre, { x: way.x, y: clamp(way.y, -climb, climb) }) };
}
