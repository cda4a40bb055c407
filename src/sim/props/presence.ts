/** A prop coming into the world and leaving it. */
import { distance, ORIGIN, type Point } from '../../maths/point.ts';
import { propToWorld } from '../../scene/geometry/outlines.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { removeBodies, toLocal, toWorld, wake } from '../physics/bodies.ts';
import type { Joint, Physics } from '../physics/state.ts';
import { KINDS } from './kinds.ts';
import { addPart, anchorAt, wholeBox } from './parts.ts';
import { looseBodyOf, type PropState } from './state.ts';

export function bringIn(physics: Physics, placed: Prop): PropState {
  const kind = KINDS[placed.kind];
  const bodies = kind.build?.(placed, physics) ?? [
    addPart(physics, placed, kind.shapes?.(placed) ?? wholeBox(placed), kind.stuff ?? {}),
  ];
  const centre = bodies[0] ? toLocal(bodies[0], placed.position) : ORIGIN;
  return { ...offStage(placed), bodies, centre, hidden: false };
}

export const offStage = (placed: Prop): PropState => ({
  placed,
  bodies: [],
  centre: ORIGIN,
  hidden: true,
  lost: false,
  age: 0,
  tied: false,
  calm: undefined,
  lever: undefined,
  came: undefined,
  restsOn: undefined,
  pressedAt: undefined,
  guests: undefined,
});

/** Where it is now. */
export function placeOf(prop: PropState): { position: Point; rotation: number } {
  const { position, rotation = 0 } = prop.placed;
  const body = looseBodyOf(prop);
  // Going by the body would round its place differently before it has even moved.
  if (!body || prop.age === 0) return { position, rotation };
  return { position: toWorld(body, prop.centre), rotation: rotation + body.angle };
}

export function takeAway(physics: Physics, prop: PropState): PropState {
  if (prop.bodies.length > 0) removeBodies(physics, prop.bodies);
  // A sleeper would count as still touching its neighbours.
  prop.bodies.forEach(wake);
  return offStage({ ...prop.placed, ...placeOf(prop) });
}

/** The share of its speed that a tied thing loses in a tick, so that a pendulum comes to rest. */
const ROPE_DRAG = 0.004;

const tieOf = (prop: Prop): Point => propToWorld(prop, PROPS[prop.kind].tie ?? ORIGIN);

/** A rope is as long as its props were apart when they were authored. */
export const ropeLength = (from: Prop, to: Prop): number => distance(tieOf(from), tieOf(to));

export function tie(physics: Physics, from: PropState, to: PropState, slack: number): Joint {
  const endOn = (prop: PropState) => {
    const at = tieOf({ ...prop.placed, ...placeOf(prop) });
    const body = looseBodyOf(prop) ?? anchorAt(physics, prop.placed, at);
    prop.tied = true;
    body.frictionAir = Math.max(body.frictionAir, ROPE_DRAG);
    wake(body);
    return [body, toLocal(body, at)] as const;
  };
  const [[a, onA], [b, onB]] = [endOn(from), endOn(to)];
  return { a, b, onA, onB, slack };
}
