/** Walking to a seat or a bed, and getting on. */
import { unwind } from '../../../../maths/angle.ts';
import { cornersOf } from '../../../../maths/box.ts';
import { distance, type Point } from '../../../../maths/point.ts';
import type { FURNITURE_ACTIONS } from '../../../../scene/actions/furniture.ts';
import type { Facing } from '../../../../scene/body.ts';
import { propToWorld } from '../../../../scene/geometry/outlines.ts';
import { PROPS } from '../../../../scene/props.ts';
import type { Id } from '../../../../scene/types.ts';
import { solidOf } from '../../../terrain/solid.ts';
import { ticksIn } from '../../../tuning.ts';
import type { World } from '../../../world.ts';
import type { CastWorld } from '../../cast.ts';
import type { Perch } from '../../doings.ts';
import type { FigureState } from '../../state.ts';
import type { Task } from '../../task.ts';
import type { Act, Acts, Phase } from '../act.ts';
import { reviewJourney, steerTo } from '../journey.ts';
import { standFacing } from '../turn.ts';
import { isSettled, LYING, SEATED } from './perch.ts';

type Resting = keyof typeof FURNITURE_ACTIONS;

/** px at scale 1: from one sitter to the next, from a seat to the feet before it, and the highest seat. */
const [ROOM, LEG_ROOM, HIGHEST] = [104, 60, 340];
/** Radians. Nobody stays on a seat that is turned any farther. */
const STEEPEST = 0.3;
const NEAR = 6;

const othersOn = (propId: Id, figure: FigureState, { cast }: CastWorld): Perch[] =>
  [...cast.values()].flatMap(({ id, perch }) =>
    id !== figure.id && perch?.propId === propId ? perch : [],
  );

/** A place on the furniture that nobody else has, and the x at which to stand for it. */
function placeFor({ action }: Task<Resting>, figure: FigureState, world: CastWorld) {
  const prop = world.field().props.find(({ id }) => id === action.prop_id);
  const { seat: middle, size } = prop ? PROPS[prop.kind] : {};
  if (!prop || !middle || !size) return 'missing';
  const others = othersOn(prop.id, figure, world);
  const isLong = size.x * Math.min(1, prop.scale ?? 1) > 2.5 * ROOM;
  const shifts = action.type === 'sit_on' && isLong ? [0, ROOM, -ROOM] : [0];
  const seats = shifts.map((shift) => propToWorld(prop, { x: middle.x + shift, y: middle.y }));
  const seat = seats.find((place) =>
    others.every((other) => other.goal !== LYING && distance(other.seat, place) > 1),
  );
  if (!seat || Math.abs(unwind(prop.rotation ?? 0)) > STEEPEST) return 'blocked';
  const x = seat.x + (prop.flip ? -1 : 1) * LEG_ROOM * figure.locomotion.scale;
  return { prop, seat, x, isAside: seat !== seats[0] };
}

/** Wider than any animal. */
const cushionAt = ({ x, y }: Point) =>
  solidOf(cornersOf({ left: x - 600, top: y, right: x + 600, bottom: y + 8 }), 'grass');

const goThere: Phase<Resting> = {
  direct(task, figure, world) {
    const place = placeFor(task, figure, world);
    const { locomotion } = figure;
    if (typeof place === 'string' || Math.abs(place.x - locomotion.position.x) <= NEAR) return {};
    return steerTo(locomotion, place.x, 'walk');
  },
  review(task, figure, world) {
    if (figure.perch) return 'next';
    const place = placeFor(task, figure, world);
    return typeof place === 'string'
      ? place
      : reviewJourney(task, figure.locomotion, place.x, NEAR);
  },
};

/** A person lies back on to the pillow, and an animal faces it. */
function facingOn({ action }: Task<Resting>, { locomotion }: FigureState, world: World): Facing {
  const { flip = false } = world.field().props.find(({ id }) => id === action.prop_id) ?? {};
  const facesPillow = action.type === 'go_to_bed' && locomotion.fours !== undefined;
  return flip === facesPillow ? 'right' : 'left';
}

const turnRound = standFacing(facingOn);

const getOn = (goal: number): Phase<Resting> => ({
  direct: (task, figure, world) => turnRound.direct?.(task, figure, world) ?? {},
  review(task, figure, world) {
    const { position: floor, scale, skeleton, standingOn: floorPropId } = figure.locomotion;
    if (goal === LYING && othersOn(task.action.prop_id, figure, world).length > 0) return 'blocked';
    if (!figure.perch) {
      const status = turnRound.review(task, figure, world);
      if (status !== 'next') return status;
      const place = placeFor(task, figure, world);
      if (typeof place === 'string') return place;
      const { prop, seat, isAside } = place;
      if (seat.y > floor.y || seat.y < floor.y - HIGHEST * scale) return 'blocked';
      const cushion = skeleton.plan === 'two_legs' ? undefined : cushionAt(seat);
      const [propId, propAt] = [prop.id, prop.position];
      figure.perch = { propId, propAt, floor, floorPropId, seat, isAside, cushion, along: 0, goal };
    }
    Object.assign(figure.perch, { goal, facing: facingOn(task, figure, world) });
    if (goal === LYING) figure.perch.nap ??= { age: 0, face: figure.face };
    return 'next';
  },
});

/** The card's time is the time at rest. */
const stay: Phase<Resting> = {
  review(task, { perch }) {
    if (!perch) return 'knocked';
    if (!isSettled(perch)) task.tick = 0;
    return task.tick > 0 && task.tick >= ticksIn(task.action.duration) ? 'next' : 'running';
  },
};

const restAt = (goal: number): Act<Resting> => ({
  travels: true,
  phases: [goThere, getOn(goal), stay],
});

export const FURNITURE_ACTS: Acts<Resting> = { sit_on: restAt(SEATED), go_to_bed: restAt(LYING) };
