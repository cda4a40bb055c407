/** What a prop does at a poke. None of it sends a thing sideways, so a story finds its things where it left them. */
import { add } from '../../maths/point.ts';
import { PROPS } from '../../scene/props.ts';
import { applyImpulse, setVelocity, velocityOf } from '../physics/bodies.ts';
import type { Props } from '../props/props.ts';
import { looseBodyOf, placeOf, type PropState } from '../props/state.ts';
import { looseMassOf, loosePartsOf } from '../physics/linkage.ts';
import type { World } from '../world.ts';

/** px that a round thing hops, and any other; and the greatest mass that does. */
const HOP = { round: 150, other: 44, mass: 30 };
/** px/s that a swing's seat is given. */
const SWING = 260;

/** Says whether it is to wobble, having no other answer. */
export function pokeProp(prop: PropState, isHeld: boolean, props: Props, world: World): boolean {
  const { physics } = world;
  const [{ id, kind }, { position: at }] = [prop.placed, placeOf(prop)];
  prop.pokedAt = prop.age;
  if (PROPS[kind].pops) {
    props.takeOut(prop);
    prop.lost = true;
    world.cue({ type: 'pop', id, at });
    return false;
  }
  if (prop.kind.shows === 'press') {
    prop.pressedAt = prop.age;
    world.cue({ type: 'bounce', id, at });
    return false;
  }
  const [body, [seat]] = [looseBodyOf(prop), prop.bodies];
  const isFree = body && body.tag.heldBy === undefined && !isHeld;
  const hops = isFree && looseMassOf(body) <= HOP.mass;
  world.cue({ type: hops ? 'hop' : 'wobble', id, at });
  if (prop.kind.pumped && seat) {
    const way = Math.sign(velocityOf(seat).x) || 1;
    applyImpulse(physics, seat, { x: way * SWING * seat.mass, y: 0 });
    return false;
  }
  if (!hops) return true;
  const height = body.circleRadius ? HOP.round : HOP.other;
  const up = Math.sqrt(2 * physics.gravity * body.tag.gravity * height);
  const change = { x: 0, y: Math.min(0, -up - velocityOf(body).y) };
  for (const part of loosePartsOf(body)) setVelocity(physics, part, add(velocityOf(part), change));
  return false;
}
