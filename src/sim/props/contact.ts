/** What props make of their meetings with other bodies. */
import { add, dot, times, type Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { setVelocity, spinOf, velocityOf } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import type { Touch } from '../physics/state.ts';
import { PHYSICS, SURFACES } from '../tuning.ts';
import type { Stage } from './kind.ts';
import { KINDS } from './kinds.ts';
import type { PropState } from './state.ts';

export type Lookup = (id: Id) => PropState | undefined;

/** The share of its spin that a bounce leaves, so that it never gives more than it got. */
const SPIN_KEPT = 0.5;

/** matter loses the bounce of a flat side, whose two corners each undo the other's. */
function springOff(body: Body, came: Point, out: Point): void {
  const speed = -dot(came, out);
  const velocity = velocityOf(body);
  const lack = speed * SURFACES.bouncy.bounce - dot(velocity, out);
  if (speed < PHYSICS.leastBounce || lack <= 0) return;
  setVelocity(body, add(velocity, times(out, lack)), spinOf(body) * SPIN_KEPT);
}

export function feelTouches(stage: Stage, propOf: Lookup): void {
  const blows: { prop: PropState; other: Body; touch: Touch }[] = [];
  const feel = (touch: Touch, own: Body, other: Body) => {
    const prop = own.tag.kind === 'prop' ? propOf(own.tag.id) : undefined;
    if (!prop) return;
    if (other.tag.kind !== 'figure') prop.restsOn = other;
    if (touch.speed === 0) return;
    blows.push({ prop, other, touch });
    if (other.tag.material === 'bouncy' && prop.came && prop.bodies.length === 1) {
      springOff(own, prop.came, times(touch.normal, own === touch.a ? 1 : -1));
    }
  };
  for (const touch of stage.world.physics.touches) {
    if (!touch.solid) continue;
    feel(touch, touch.a, touch.b);
    feel(touch, touch.b, touch.a);
  }
  for (const { prop, other, touch } of blows) {
    KINDS[prop.placed.kind].struck?.(prop, other, touch, stage);
  }
}
