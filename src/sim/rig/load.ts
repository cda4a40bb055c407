/** A prop in the figure's hands. It touches things but presses on nothing until it is let go. */
import { smooth } from '../../maths/easing.ts';
import { add, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { placeBody, positionOf, setVelocity } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Physics } from '../physics/state.ts';
import { floorAt, isInside, type Solid } from '../terrain/solid.ts';
import type { LocomotionState } from './locomotion/state.ts';
import { arm, type Stance } from './stance.ts';
import type { FigureState } from './state.ts';

export interface Load {
  readonly body: Body;
  /** Half its width and height. */
  readonly half: Point;
  /** Where it was when it was grasped, from where it is carried. */
  readonly offset: Point;
  age: number;
}

export const CARRYING: Partial<Stance> = { ...arm('left', 46, 62), ...arm('right', 30, 62) };

/** Ticks in which it settles into the hands, and for which it is passed through once let go. */
const SETTLES = 14;
const CLEARS = 30;

/** A loose prop's body, if it is in the world. */
export const looseBody = ({ bodies }: Physics, id: Id): Body | undefined =>
  bodies.find(({ tag, isStatic }) => tag.id === id && tag.kind === 'prop' && !isStatic);

const placeInHand = ({ joints, turn }: LocomotionState, half: Point): Point =>
  add(joints.right_hand, { x: turn * Math.min(half.x, 60) * 0.6, y: -Math.min(half.y, 60) * 0.55 });

export function grasp(figure: FigureState, body: Body): void {
  const { min, max } = body.bounds;
  const radius = body.circleRadius;
  const half = radius ? { x: radius, y: radius } : times(subtract(max, min), 0.5);
  body.tag.heldBy = figure.id;
  const offset = subtract(positionOf(body), placeInHand(figure.locomotion, half));
  figure.load = { body, half, offset, age: 0 };
}

/** With no velocity given, it keeps the figure's own. */
export function letGo(figure: FigureState, physics: Physics, velocity?: Point, spin = 0): void {
  const { load, locomotion } = figure;
  figure.load = undefined;
  if (load?.body.tag.heldBy !== figure.id) return;
  load.body.tag.heldBy = undefined;
  setVelocity(
    physics,
    load.body,
    velocity ?? { x: locomotion.speed, y: locomotion.flight?.fall ?? 0 },
    spin,
  );
  passBy(figure, load.body.tag.id);
}

/** For a moment, the figure neither pushes this prop nor is stopped by it. */
export function passBy(figure: FigureState, id: Id): void {
  figure.passing = { id, ticks: CLEARS };
}

/** Drawn back from a wall and up off the ground, so that it is never let go inside either. */
function clearOfTerrain(
  place: Point,
  { half }: Load,
  { position }: LocomotionState,
  solids: readonly Solid[],
): Point {
  let { x } = place;
  const way = Math.sign(x - position.x);
  while (
    way &&
    (x - position.x) * way > -half.x &&
    isInside(solids, { x: x + way * half.x, y: place.y - 4 })
  )
    x -= way * 2;
  return {
    x,
    y: Math.min(place.y, (floorAt(solids, x, place.y - half.y)?.y ?? Infinity) - half.y),
  };
}

export function carryLoad(figure: FigureState, physics: Physics, solids: readonly Solid[]): void {
  const { load, locomotion } = figure;
  if (!load) return;
  const { body } = load;
  if (body.tag.heldBy !== figure.id || !physics.bodies.includes(body))
    return letGo(figure, physics);
  const loose = times(load.offset, 1 - smooth(++load.age / SETTLES));
  const place = add(placeInHand(locomotion, load.half), loose);
  placeBody(physics, body, clearOfTerrain(place, load, locomotion, solids), body.angle);
  setVelocity(physics, body, ORIGIN, 0);
}
