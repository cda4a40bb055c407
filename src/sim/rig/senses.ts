/** Sorts what is near a figure into ground to stand on and things to push. */
import type { Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { ORIGIN, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { isAtRest, spinOf, velocityOf } from '../physics/bodies.ts';
import type { Body, Group } from '../physics/body.ts';
import { areGlued, arePartsOfOne, isCarried, isOnAxle, linkageOf } from '../physics/linkage.ts';
import { bodiesIn } from '../physics/queries.ts';
import { forceAt } from '../physics/regions.ts';
import { outlineOf, piecesOf } from '../physics/shapes.ts';
import { floorAt, isInside, solidOf, type Solid } from '../terrain/solid.ts';
import { FIGURE } from '../tuning.ts';
import type { World } from '../world.ts';
import { isFurniture, liesBeforeGoal, standsOn } from './left-alone.ts';
import { halfWidthOf, type LocomotionState } from './locomotion/state.ts';
import type { Obstacle, Surroundings } from './locomotion/surroundings.ts';
import type { FigureState } from './state.ts';
import { roleInWater } from './water/flotsam.ts';

/** px at scale 1, to each side and above and below the feet: farther than any step looks. */
const RANGE = { across: 300, up: 420, down: 320 };
/** px. A prop this low or this thin is kicked along. */
const SMALL = 70;
/** px/s up or down, at its rim, below which a moving prop can be landed on. */
const STEADY = 400;

export interface Senses extends Surroundings {
  readonly solids: Solid[];
  /** The props that it does not shove: those that are ground to it, beneath it, or being passed. */
  readonly passes: Id[];
  /** A loose prop is near enough for an arm or a leg to hit it soon. */
  readonly isAmongProps: boolean;
}

const rangeOf = ({ x, y }: Point, scale: number): Box => ({
  left: x - RANGE.across * scale,
  top: y - RANGE.up * scale,
  right: x + RANGE.across * scale,
  bottom: y + RANGE.down * scale,
});

export const isSolid = (body: Body): boolean =>
  !body.isSensor && body.tag.meetsFigures && !isCarried(body);

export const solidsOf = (body: Body): Solid[] =>
  piecesOf(body).map((piece) =>
    solidOf(outlineOf(piece), body.tag.material ?? 'stone', body.tag.id),
  );

/** Low enough to step on, if only at its near end, as a leaning plank is. */
export function isStep(body: Body, { x, y }: Point): boolean {
  const { min, max } = body.bounds;
  if (min.y >= y - FIGURE.stepHeight) return true;
  if (body.circleRadius || max.x - min.x < 4 * FIGURE.stepHeight) return false;
  const top = floorAt(solidsOf(body), clamp(x, min.x + 24, max.x - 24), -Infinity);
  return (
    top !== undefined && top.y >= y - FIGURE.stepHeight && Math.abs(top.slope) < FIGURE.steepest
  );
}

/** Sliding or rocking, as after a shove, but not rolling, tumbling or flying. */
const isSteady = (body: Body): boolean =>
  !body.circleRadius &&
  Math.abs(velocityOf(body).y) + Math.abs(spinOf(body)) * body.tag.radius < STEADY;

/** It has come down around the figure, or slid over its feet while it was being passed. */
function encloses(body: Body, { position: { x, y }, joints }: LocomotionState): boolean {
  const { min, max } = body.bounds;
  if (x < min.x || x > max.x || min.y > y - FIGURE.stepHeight || max.y < joints.hip.y) return false;
  return isInside(solidsOf(body), { x, y: y - FIGURE.stepHeight - 1 });
}

/** To a rider, a machine's wheels and whatever was built around it are beside it, and its other parts are floors and walls. */
function roleAboard(
  body: Body,
  floor: Group | undefined,
  state: LocomotionState,
): 'ground' | 'passed' | undefined {
  const { group } = body.tag;
  // Whoever comes down on a wheel lands on the vehicle.
  if (isOnAxle(body) && state.position.y < body.position.y) return 'passed';
  if (!floor || group === floor || !arePartsOfOne(group, floor)) return undefined;
  const isGlued = areGlued(group, floor);
  if ((body.circleRadius && !isGlued) || encloses(body, state)) return 'passed';
  return isGlued || isStep(body, state.position) ? 'ground' : undefined;
}

function isGround(body: Body, { locomotion, passing, onHead }: FigureState): boolean {
  const { position, standingOn, flight, joints } = locomotion;
  if (body.isStatic || body.tag.id === standingOn) return true;
  if (onHead && body.position.y < joints.head.y) return false;
  if (isAtRest(body))
    return (
      ((body.tag.heavy || body.tag.isAfloat) && !encloses(body, locomotion)) ||
      isStep(body, position)
    );
  // A bridge of planks sways, and is still walked on to.
  if (linkageOf(body) && isSteady(body) && isStep(body, position)) return true;
  const isLanding = flight !== undefined && flight.fall > 0 && body.tag.id !== passing?.id;
  return isLanding && isSteady(body) && isStep(body, position);
}

/** The part of a prop that is between two heights. */
function obstacleOf(body: Body, top: number, bottom: number): Obstacle | undefined {
  let left = Infinity;
  let right = -Infinity;
  const note = (x: number) => {
    left = Math.min(left, x);
    right = Math.max(right, x);
  };
  const noteCrossing = (from: Point, to: Point, y: number) => {
    const share = (y - from.y) / (to.y - from.y);
    if (share > 0 && share < 1) note(from.x + (to.x - from.x) * share);
  };
  for (const { circleRadius: radius, position, vertices } of piecesOf(body)) {
    if (radius) {
      const up = position.y - clamp(position.y, top, bottom);
      const half = Math.sqrt(radius * radius - up * up);
      if (half > 0) [position.x - half, position.x + half].forEach(note);
      continue;
    }
    let from = vertices.at(-1) ?? position;
    for (const to of vertices) {
      if (from.y >= top && from.y <= bottom) note(from.x);
      noteCrossing(from, to, top);
      noteCrossing(from, to, bottom);
      from = to;
    }
  }
  if (left > right) return undefined;
  const { min, max } = body.bounds;
  const light = !!body.circleRadius || max.y - min.y < SMALL || max.x - min.x < SMALL;
  return { left, right, top: min.y, speed: velocityOf(body).x, light };
}

/** px/s² to the right. */
function windOn(
  { physics, landscape }: World,
  { joints, scale, skeleton }: LocomotionState,
): number {
  const [mass, width] = [FIGURE.mass * scale, skeleton.height * scale];
  const at = (point: Point) =>
    forceAt(physics, landscape, { at: point, velocity: ORIGIN, mass, width }).x / mass;
  if (physics.regions.length === 0) return 0;
  return (at(joints.left_knee) + at(joints.hip) + at(joints.neck)) / 3;
}

export function sense(world: World, figure: FigureState): Senses {
  const { locomotion, passing, load } = figure;
  const { physics, landscape } = world;
  const { position, scale, skeleton } = locomotion;
  const range = rangeOf(
    position,
    scale * Math.max(1, skeleton.halfWidth / 120, skeleton.height / 300),
  );
  const solids = landscape.within(range);
  const pools = landscape.hasWater ? landscape.poolsWithin({ ...range, top: -Infinity }) : [];
  if (figure.apron) solids.push(figure.apron);
  const reach = halfWidthOf(locomotion) + FIGURE.brace;
  const obstacles: Obstacle[] = [];
  const passes: Id[] = [];
  let isAmongProps = false;
  const floor = physics.groupsById.get(locomotion.standingOn ?? 0);
  const passed = passing && physics.groupsById.get(passing.id);
  const near = bodiesIn(physics, range);
  const furniture = near.filter(isFurniture);
  for (const body of near) {
    if (body.tag.kind !== 'prop' || !isSolid(body)) continue;
    isAmongProps ||= !body.isStatic;
    const role = roleAboard(body, floor, locomotion) ?? roleInWater(body, figure, pools, landscape);
    if (
      role === 'passed' ||
      standsOn(body, furniture, position.y) ||
      body.tag.id === load?.body.tag.id
    )
      passes.push(body.tag.id);
    else if (role === 'ground' || isGround(body, figure)) {
      solids.push(...solidsOf(body));
      passes.push(body.tag.id);
    } else if (
      arePartsOfOne(body.tag.group, passed) ||
      body.bounds.min.y > position.y - 8 ||
      liesBeforeGoal(body, figure)
    )
      passes.push(body.tag.id);
    else if (body.tag.givesWayAt < Infinity) continue;
    else if (body.bounds.min.x < position.x + reach && body.bounds.max.x > position.x - reach) {
      const obstacle = obstacleOf(body, locomotion.joints.head.y, position.y - 4);
      if (obstacle) obstacles.push(obstacle);
    }
  }
  const [wind, tether] = [windOn(world, locomotion), load?.tether];
  // A swimmer goes past a boat, and is not in it.
  const isSheltered = (place: Point) => !locomotion.afloat && world.waters.isSheltered(place);
  const { gravity } = physics;
  return { solids, pools, isSheltered, obstacles, passes, isAmongProps, gravity, wind, tether };
}

/** The terrain, and every prop that is still, above or below a stretch of the x axis. */
export function groundBetween({ physics, landscape }: World, left: number, right: number): Solid[] {
  const props = physics.bodies.filter(
    (body) =>
      body.tag.kind === 'prop' &&
      body.bounds.max.x >= left &&
      body.bounds.min.x <= right &&
      isSolid(body) &&
      (body.isStatic || isAtRest(body)),
  );
  return [...landscape.between(left, right), ...props.flatMap(solidsOf)];
}
