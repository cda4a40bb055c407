import { msg, str } from '../i18n/words.ts';
import { boxAround, grow, holds } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { mix } from '../maths/number.ts';
import { distance, type Point } from '../maths/point.ts';
import type { Overlay, Tone } from '../render/shot.ts';
import { ACTIONS, isMove, type Action, type Move } from '../scene/actions/registry.ts';
import { surfaceFor, terrainAcross } from '../scene/geometry/ground.ts';
import { propCorners } from '../scene/geometry/outlines.ts';
import { waterFor } from '../scene/geometry/pools.ts';
import { bodyOf } from '../scene/props.ts';
import type { Id, Prop, Scene, Stickman } from '../scene/types.ts';
import type { Handle } from './tool.ts';

export const movesOf = ({ queue }: Stickman): Move[] => queue.filter(isMove);

function isForFeet({ type }: Action): boolean {
  const { target } = ACTIONS[type].fields;
  return target?.kind === 'place' && target.onGround;
}

/** Where the figure starts and each place that it then goes to, up to a card if one is named. */
export function stopsOf(figure: Stickman, beforeId?: Id): Point[] {
  const end = figure.queue.findIndex(({ id }) => id === beforeId);
  const places = (end < 0 ? figure.queue : figure.queue.slice(0, end)).flatMap((action) =>
    'target' in action && action.target && isForFeet(action) ? [action.target] : [],
  );
  return [figure.position, ...places];
}

const ROUTE_STEP = 24;
const MOST_ROUTE_STEPS = 200;
/** A route is drawn up slopes and steps, and out of water, but straight through anything taller. */
const ROUTE_CLIMB = 64;

type Land = Pick<Scene, 'terrain' | 'props'>;

/** Where a bridge or a plank could carry a route over a gap. */
const spansOf = perObject((props: readonly Prop[]) =>
  props
    .filter((prop) => ['fixed', 'loose'].includes(bodyOf(prop)))
    .map((prop) => grow(boxAround(propCorners(prop)), ROUTE_STEP)),
);

function alongGround({ terrain, props }: Land, from: Point, to: Point): Point[] {
  const near = terrainAcross(terrain, Math.min(from.x, to.x), Math.max(from.x, to.x));
  if (near.length === 0) return [from, to];
  const steps = Math.min(MOST_ROUTE_STEPS, Math.ceil(Math.abs(to.x - from.x) / ROUTE_STEP));
  const points = [from];
  let { y } = from;
  let wasWet = waterFor(terrain, from)?.y === y;
  for (let step = 1; step < steps; step += 1) {
    const x = mix(from.x, to.x, step / steps);
    const water = waterFor(terrain, { x, y });
    const surface = water?.y ?? surfaceFor(near, { x, y })?.y ?? y;
    const isBridged =
      surface > y + ROUTE_CLIMB && spansOf(props).some((box) => holds(box, { x, y }));
    if (isBridged) y = Math.min(y, mix(y, to.y, 1 / (steps - step + 1)));
    else if (surface > y - ROUTE_CLIMB || wasWet || water) y = surface;
    wasWet = water?.y === y;
    points.push({ x, y });
  }
  return [...points, to];
}

/** A dotted line through the stops that keeps to the ground between them. */
export const routeThrough = (land: Land, stops: readonly Point[], tone: Tone): Overlay => ({
  kind: 'path',
  points: stops.slice(1).flatMap((to, index) => alongGround(land, stops[index] ?? to, to)),
  tone,
  dashed: true,
});

const routes = new WeakMap<Stickman, Land & { tone: Tone; route: Overlay }>();

/** Remembered, since a crowd's routes are asked for on every frame of a drag. */
export function routeOf({ terrain, props }: Scene, figure: Stickman, tone: Tone): Overlay {
  const known = routes.get(figure);
  if (known?.terrain === terrain && known.props === props && known.tone === tone)
    return known.route;
  const route = routeThrough({ terrain, props }, stopsOf(figure), tone);
  routes.set(figure, { terrain, props, tone, route });
  return route;
}

/** px. Flags this near each other would hide each other. */
const SAME_SPOT = 32;
const FLAG_WIDTH_PX = 60;

/**
 * A flag shows a place and its turn, and nothing of how the figure gets there. It stands beside any
 * earlier ones on its spot.
 */
export function flagOf(move: Move, index: number, moves: readonly Move[]): Handle {
  const earlier = moves
    .slice(0, index)
    .filter(({ target }) => distance(target, move.target) < SAME_SPOT);
  return {
    key: `flag-${move.id}`,
    at: move.target,
    offset: { x: earlier.length * FLAG_WIDTH_PX, y: 0 },
    shape: 'flag',
    tone: 'direct',
    number: index + 1,
    label: msg(str`Flag ${index + 1}`),
  };
}
