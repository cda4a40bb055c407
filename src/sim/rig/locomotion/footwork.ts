/** The feet of a figure that is going nowhere: they step, one at a time, to where its stance has them. */
import { clamp } from '../../../maths/number.ts';
import { distance, samePoint, type Point } from '../../../maths/point.ts';
import type { Side } from '../../frame.ts';
import { floorAt, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { bySide, LEG_LENGTH, otherSide, withinReach } from '../skeleton.ts';
import { footOf, mirrorOf, type Stance } from '../stance.ts';
import type { Foot } from './foot.ts';
import { hipHeightFor, legScaleOf, offsetOf, reachOf, socketOf } from './proportions.ts';
import { ON_GROUND } from './standing.ts';
import { isAloft, type LocomotionState } from './state.ts';
import { lift, swingTo } from './swing.ts';
import { footholdNear } from './way.ts';

/** px that a foot may be from its place without stepping. */
const NEAR_ENOUGH = 9;
/** px by which the ground may be out of reach of a foot that is down, before it comes up. */
const CLINGS = 10;

/** A place that a stance names, in the world. */
export const placeOf = ({ position, facing, scale }: LocomotionState, { x, y }: Point): Point => ({
  x: position.x + x * mirrorOf(facing) * scale,
  y: position.y + y * scale,
});

const rateFor = (foot: Foot, to: Point, scale: number): number =>
  1 / clamp(Math.ceil(distance(foot.at, to) / (13 * scale)) + 1, 2, 8);

/** Starts a step that keeps no beat, or bends one that is under way, and moves the foot along it. */
export function stepTo(
  state: LocomotionState,
  foot: Foot,
  to: Point,
  solids: readonly Solid[],
  rate = rateFor(foot, to, legScaleOf(state)),
): Point {
  if (!foot.swing?.rate) lift(foot, to, rate);
  const { swing } = foot;
  if (!swing) return foot.at;
  swing.to = to;
  const height = Math.min(10 * legScaleOf(state), Math.abs(to.x - swing.from.x) / 4);
  return swingTo(
    foot,
    swing,
    swing.progress + (swing.rate ?? rate) + 1e-9,
    { height, heel: 0 },
    solids,
  );
}

/** A lifted foot stays on the figure's own side of a wall and, in a leap, out from under a ledge. */
function inTheOpen(
  { position, flight, hip }: LocomotionState,
  place: Point,
  solids: readonly Solid[],
): Point {
  const way = Math.sign(place.x - position.x);
  const from = flight && flight.fall < 0 ? hip.y - LEG_LENGTH : place.y;
  let open = { x: position.x, y: Math.min(place.y, position.y) };
  while (open.x !== place.x) {
    const x = Math.abs(place.x - open.x) < 8 ? place.x : open.x + way * 8;
    const top = floorAt(solids, x, Math.min(from, open.y))?.y ?? Infinity;
    if (top < open.y - FIGURE.stepHeight) break;
    open = { x, y: Math.min(open.y, top) };
  }
  return open;
}

export function footwork(
  state: LocomotionState,
  stance: Stance,
  sliding: boolean,
  solids: readonly Solid[],
): Record<Side, Point> {
  const [{ feet, position }, aloft] = [state, isAloft(state)];
  const [scale, mirror] = [legScaleOf(state), mirrorOf(state.facing)];
  const hip = {
    x: position.x + stance.hipX * mirror * scale,
    y: position.y + hipHeightFor(state, stance.hipY),
  };
  return bySide((side) => {
    const foot = feet[side];
    const wanted = footOf(stance, state.swapped ? otherSide(side) : side);
    const socket = socketOf(state, side, hip);
    // In the air it may be any way up, so a foot goes by its socket and not by the ground.
    const level = aloft && state.pelvis ? socket.y - stance.hipY * scale : position.y;
    const x = position.x + wanted.x * mirror * scale + offsetOf(state, side).x;
    const place = withinReach(socket, { x, y: level + wanted.y * scale }, reachOf(state, side) + 1);
    // A foot at the very end of its reach would otherwise go up and down with every flinch.
    const clings = (foot.planted || foot.swing) && wanted.y >= -ON_GROUND;
    if (aloft || place.y < position.y - (clings ? CLINGS : ON_GROUND) * scale) {
      Object.assign(foot, { planted: false, swing: undefined });
      return inTheOpen(state, place, solids);
    }
    const slack = sliding ? 0.5 : NEAR_ENOUGH * scale;
    if (foot.planted && Math.abs(place.x - foot.at.x) <= slack) return foot.at;
    const hold = footholdNear(solids, position, place.x);
    if (foot.planted && Math.abs(hold.x - foot.at.x) <= slack) return foot.at;
    if (sliding) {
      // It lands only once it has stopped, so a sliding foot never counts as bearing weight.
      foot.swing = samePoint(hold, foot.at) ? { from: hold, to: hold, progress: 1 } : undefined;
      foot.planted = false;
      return hold;
    }
    if (foot.planted && feet[otherSide(side)].swing) return foot.at;
    return stepTo(state, foot, hold, solids);
  });
}
