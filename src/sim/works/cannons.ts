/** A cannon swallows what falls into its mouth, and fires that, or whoever and whatever a card names. */
import { atan2 } from '../../maths/exact.ts';
import { add, distance, dot, rotate, subtract, times } from '../../maths/point.ts';
import type { Pace } from '../../scene/actions/machines.ts';
import { propOutline, propToWorld } from '../../scene/geometry/outlines.ts';
import type { Id } from '../../scene/types.ts';
import { MUZZLE } from '../../scene/works/props.ts';
import { placeBody, setVelocity } from '../physics/bodies.ts';
import { linkageOf } from '../physics/linkage.ts';
import type { Props } from '../props/props.ts';
import { looseBodyOf, placeOf, type PropState } from '../props/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import { touchesOf } from './touching.ts';

/** px/s, whatever the mass, from a cannon of the usual size. */
const SPEEDS: Readonly<Record<Pace, number>> = { slow: 850, medium: 1300, fast: 1800 };
/** px: how near the middle of its mouth a thing must touch it, and the greatest radius that goes in. */
const MOUTH = { reach: 48, bore: 80 };
/** Ticks after a shot in which it swallows nothing. */
const SMOKING = ticksIn(0.4);
/** px from a figure's hips to beyond its feet, at scale 1. */
const LEGS = 140;

function aimOf(cannon: PropState) {
  const placed = { ...cannon.placed, ...placeOf(cannon) };
  const { scale = 1 } = placed;
  const mouth = propToWorld(placed, MUZZLE.at);
  const ahead = propToWorld(placed, add(MUZZLE.at, rotate({ x: 1, y: 0 }, MUZZLE.angle)));
  return { mouth, way: times(subtract(ahead, mouth), 1 / scale), scale };
}

/** Takes one loose thing that is at its mouth out of the world, and gives its id. */
export function swallow(
  cannon: PropState,
  isFree: (id: Id) => boolean,
  props: Props,
  world: World,
) {
  const [own] = cannon.bodies;
  if (cannon.age - cannon.pressedAt < SMOKING) return undefined;
  for (const { a, b, at } of touchesOf(own, world.physics)) {
    const { mouth, scale } = aimOf(cannon);
    const body = a === own ? b : a;
    const { id, radius, heldBy } = body.tag;
    const prop = props.find(id);
    if (!prop || looseBodyOf(prop) !== body || heldBy !== undefined || !isFree(id)) continue;
    if (linkageOf(body)) continue;
    if (radius > MOUTH.bore * scale || distance(at, mouth) > MOUTH.reach * scale) continue;
    props.takeOut(prop);
    world.cue({ type: 'gulp', id: cannon.placed.id, at: mouth });
    return id;
  }
  return undefined;
}

/** With nothing to fire it only bangs. */
export function fire(
  cannon: PropState,
  shot: PropState | StickmanRig | undefined,
  pace: Pace,
  props: Props,
  world: World,
): void {
  const { mouth, way, scale } = aimOf(cannon);
  const velocity = times(way, SPEEDS[pace] * Math.sqrt(scale));
  const [{ id }, { physics }] = [cannon.placed, world];
  cannon.pressedAt = cannon.age;
  world.cue({ type: 'boom', id, at: mouth });
  world.makeEffect({ id, type: 'effect', effect: 'puff', target: add(mouth, times(way, 40)) }, id);
  if (!shot) return;
  if ('placed' in shot) {
    const { driven, ...placed } = shot.placed;
    const behind = Math.max(
      ...propOutline(placed).map((corner) => dot(subtract(placed.position, corner), way)),
    );
    props.putIn(shot, { ...placed, position: add(mouth, times(way, behind + 1)), pinned: false });
    for (const body of shot.bodies) setVelocity(physics, body, velocity, 0);
    return;
  }
  // Limp, and head first.
  shot.flop();
  const { hip, neck } = shot.frame().joints;
  const turn = atan2(way.y, way.x) - atan2(neck.y - hip.y, neck.x - hip.x);
  const to = add(mouth, times(way, LEGS * shot.scale));
  for (const body of physics.groupsById.get(shot.id)?.bodies ?? []) {
    placeBody(
      physics,
      body,
      add(to, rotate(subtract(body.position, hip), turn)),
      body.angle + turn,
    );
    setVelocity(physics, body, velocity, 0);
  }
}
