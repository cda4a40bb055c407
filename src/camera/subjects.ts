/** Who and what is on the stage at one moment, as the camera sees them. */
import { boxAround, grow, type Box } from '../maths/box.ts';
import { perObject, remembered } from '../maths/memory.ts';
import { clamp } from '../maths/number.ts';
import { distance, ORIGIN, subtract, times, type Point } from '../maths/point.ts';
import type { Action } from '../scene/actions/registry.ts';
import { lookOf } from '../scene/cast.ts';
import { endsOf } from '../scene/geometry/mainland.ts';
import { propCorners } from '../scene/geometry/outlines.ts';
import { thingsInAction } from '../scene/lookup.ts';
import { hasTrait } from '../scene/props.ts';
import type { Id, Scene, Stickman } from '../scene/types.ts';
import {
  skeletonIn,
  steadyHeadOf,
  TICKS_PER_SECOND,
  type FigureFrame,
  type Frame,
} from '../sim/frame.ts';
import { everythingBox } from './framing.ts';
import { lowestTop } from './hero.ts';

/** An action, and who does it. */
export interface Deed {
  readonly id: Id;
  readonly action: Action;
}

export interface Sight {
  readonly scene: Scene;
  readonly frame: Frame;
  /** A moment earlier, to tell what is moving. */
  readonly before: Frame;
  /** Those that are under way, or have been since `before`. */
  readonly deeds: readonly Deed[];
}

export interface Subject {
  readonly id: Id;
  readonly box: Box;
  /** px/s. */
  readonly velocity: Point;
  /** It moves, or has just come into the world; or it is a prop that does a deed. */
  readonly stirs: boolean;
  readonly figure?: FigureFrame;
  readonly deeds: readonly Action[];
  /** The place, figure or thing that it is on its way to. */
  readonly bound?: Point;
  /** A balloon or what hangs from one, which must never draw the camera from the cast. */
  readonly floats?: boolean;
  /** By a finger. */
  readonly isHeld?: boolean;
}

const MOVING = { figure: 90, prop: 45 };
/** px/s. Nothing travels so fast, so it was put there. */
const LEAP = 7000;
/** px at scale 1: above its head for hair, more for a hat, and to either side of it. */
const FIGURE_ROOM = { above: 36, hat: 34, aside: 30 };

/** One who grows is framed as it will be in so many seconds, or so much taller at most. */
const GROWTH_AHEAD = { seconds: 1.5, most: 0.7 };

const worldOf = perObject((scene: Scene): Box => ({
  ...endsOf(scene),
  top: everythingBox(scene).top - 900,
  bottom: scene.terrain.length > 0 ? lowestTop(scene) + 400 : everythingBox(scene).bottom,
}));

/** The camera does not chase what has fallen off the world or floated out of it. */
function isInWorld(scene: Scene, { x, y }: Point): boolean {
  const { left, top, right, bottom } = worldOf(scene);
  return y > top && y < bottom && x > left - 50 && x < right + 50;
}

const floatersOf = perObject(({ props, ropes = [] }: Scene): ReadonlySet<Id | undefined> => {
  const balloons = new Set(props.filter((prop) => hasTrait(prop, 'pops')).map(({ id }) => id));
  const tied = ropes.flatMap(({ from_id, to_id }) =>
    balloons.has(from_id) || balloons.has(to_id) ? [from_id, to_id] : [],
  );
  return new Set([...balloons, ...tied]);
});

/** Waving arms and swinging legs leave it as it is. */
function boxOfFigure(figure: FigureFrame, stickman?: Stickman): Box {
  const hat = stickman && lookOf(stickman).hat !== 'none' ? FIGURE_ROOM.hat : 0;
  const { hip, left_foot, right_foot } = figure.joints;
  const { height, rest, front, back } = skeletonIn(figure);
  const past = Math.max(front - rest.head.x, back + rest.hip.x, 0.8 * (rest.hip.x - rest.tail.x));
  const [above, aside] = [
    (height + rest.head.y + FIGURE_ROOM.above + hat) * figure.scale,
    (past + FIGURE_ROOM.aside) * figure.scale,
  ];
  const { left, top, right, bottom } = boxAround([steadyHeadOf(figure), hip]);
  const feet = Math.max(bottom, left_foot.y, right_foot.y);
  return { left: left - aside, top: top - above, right: right + aside, bottom: feet };
}

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

export const placeIn = (action: Action): Point[] =>
  'target' in action && action.target ? [action.target] : [];

function boundOf(deeds: readonly Action[], { figures, props }: Frame): Point | undefined {
  const [id] = deeds.flatMap(thingsInAction);
  if (id === undefined) return deeds.flatMap(placeIn)[0];
  const isIt = (thing: { id: Id }) => thing.id === id;
  return (figures.find(isIt) ?? props.find(isIt))?.position;
}

/** Stands for a figure who is on its way to a mark, or from it. */
function boxAt({ x, y }: Point, figure: FigureFrame): Box {
  const [{ scale }, skeleton] = [figure, skeletonIn(figure)];
  const aside = (Math.max(skeleton.front, skeleton.back) + FIGURE_ROOM.aside) * scale;
  const height = (skeleton.height + FIGURE_ROOM.hat) * scale;
  return { left: x - aside, right: x + aside, top: y - height, bottom: y };
}

/** All figures who are on the stage, and those props that stir or are `wanted`. A figure with a mark counts as there. */
export function subjectsIn(
  sight: Sight,
  wanted: ReadonlySet<Id>,
  marks: ReadonlyMap<Id, Point>,
): Map<Id, Subject> {
  const { scene, frame, before } = sight;
  const seconds = (frame.tick - before.tick) / TICKS_PER_SECOND;
  const velocityOf = (now: Point, then: Point = now): Point =>
    seconds > 0 && distance(now, then) / seconds < LEAP
      ? times(subtract(now, then), 1 / seconds)
      : ORIGIN;
  const doers = new Map<Id, Action[]>();
  for (const { id, action } of sight.deeds) remembered(doers, id, () => []).push(action);
  const subjects = new Map<Id, Subject>();
  const held = new Set(frame.holds?.map(({ id }) => id));
  frame.figures.forEach((figure, index) => {
    const { id, out, joints } = figure;
    const deeds = doers.get(id) ?? [];
    const mark = out ? undefined : marks.get(id);
    if (mark)
      subjects.set(id, {
        id,
        box: boxAt(mark, figure),
        velocity: ORIGIN,
        stirs: false,
        figure,
        deeds,
      });
    if (mark || out || !isInWorld(scene, joints.hip)) return;
    const earlier = before.figures[index];
    // Hips bob with each step, and the feet's place does not.
    const isUpright = figure.state === 'animated' && earlier?.state === 'animated';
    const velocity = isUpright
      ? velocityOf(figure.position, earlier.position)
      : velocityOf(joints.hip, earlier?.joints.hip);
    const stirs = distance(velocity, ORIGIN) > MOVING.figure || earlier?.out === true;
    const growth = seconds > 0 ? (figure.scale / (earlier ?? figure).scale - 1) / seconds : 0;
    const ahead = 1 + clamp(growth * GROWTH_AHEAD.seconds, 0, GROWTH_AHEAD.most);
    const own = boxOfFigure(figure, scene.stickmen[index]);
    const box = { ...own, top: own.bottom - (own.bottom - own.top) * ahead };
    const bound = boundOf(deeds, frame);
    subjects.set(id, { id, box, velocity, stirs, figure, deeds, bound, isHeld: held.has(id) });
  });
  frame.props.forEach(({ id, position, rotation, hidden, heldBy }, index) => {
    const [prop, earlier] = [scene.props[index], before.props[index]];
    if (!prop || hidden) return;
    const velocity = velocityOf(position, earlier?.position);
    const moves = distance(velocity, ORIGIN) > MOVING.prop && heldBy === undefined;
    const stirs = moves || earlier?.hidden === true || doers.has(id);
    const isHeld = held.has(id);
    if ((!stirs && !isHeld && !wanted.has(id)) || !isInWorld(scene, position)) return;
    const box = grow(boxAround(propCorners({ ...prop, position, rotation })), 12);
    subjects.set(id, {
      id,
      box,
      velocity,
      stirs,
      deeds: [],
      floats: floatersOf(scene).has(id),
      isHeld,
    });
  });
  return subjects;
}
