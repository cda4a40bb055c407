import { unwind } from '../../../maths/angle.ts';
import { cos } from '../../../maths/exact.ts';
import { rotate, times } from '../../../maths/point.ts';
import { propToWorld } from '../../../scene/geometry/outlines.ts';
import type { Prop } from '../../../scene/types.ts';
import { spinOf, velocityOf, wake } from '../../physics/bodies.ts';
import type { Body } from '../../physics/matter.ts';
import { FIGURE } from '../../tuning.ts';
import { ridersOf, type Kind, type Stage } from '../kind.ts';
import { addPart, anchorAt, hinge, slab } from '../parts.ts';
import { handOf } from '../state.ts';

const PIVOT = { x: 0, y: -180 };
const ROPE = 288;
const SEAT = slab(-60, PIVOT.y + ROPE - 10, 60, PIVOT.y + ROPE + 10);
/** Radians from hanging straight down. Any higher, and real ropes would go slack. */
const HIGHEST = 1.4;

/** A rider pumps, with this share of gravity, until it swings this many radians to each side. */
const PUMP = { strength: 0.09, height: 0.42 } as const;
/** px from the seat within which a figure brushes it or is about to, and its pull each second. */
const BRUSH = { touching: 60, near: 130, pull: 6 } as const;

function pump(seat: Body, { rotation = 0, scale = 1 }: Prop, stage: Stage): void {
  const { gravity } = stage.world.physics;
  const [angle, spin] = [seat.angle + rotation, spinOf(seat)];
  // The cosine of the angle that it would reach with the speed that it has.
  const reach = cos(angle) - (spin * spin * ROPE * scale) / (2 * gravity);
  if (reach < cos(PUMP.height)) return;
  wake(seat);
  const forward = rotate({ x: spin > 0 ? -1 : 1, y: 0 }, angle);
  stage.push(seat, times(forward, gravity * PUMP.strength));
}

/** A walker sets an empty seat swaying and goes by. A solid one would be shoved over the bar. */
function letWalkersBy(seat: Body, stage: Stage): void {
  for (const { position, velocity, state, out } of stage.rigs.values()) {
    const below = position.y - seat.bounds.min.y;
    if (out || state === 'ragdoll' || below < FIGURE.stepHeight || below > 2 * ROPE) continue;
    const gap = Math.max(seat.bounds.min.x - position.x, position.x - seat.bounds.max.x);
    const isWalking = velocity.x !== 0 && velocity.y === 0;
    seat.isSensor ||= gap < (isWalking ? BRUSH.near : BRUSH.touching);
    if (!isWalking || gap > 0) continue;
    wake(seat);
    stage.push(seat, { x: (velocity.x - velocityOf(seat).x) * BRUSH.pull, y: 0 });
  }
}

export const swing: Kind = {
  deck: true,
  restless: true,
  build(prop, physics) {
    const { rotation = 0 } = prop;
    const pivot = propToWorld(prop, PIVOT);
    const seat = addPart(physics, prop, [SEAT], { mass: 5, friction: 1, drag: 0.004 });
    const hangs = -unwind(rotation);
    const limits: [number, number] = [Math.min(0, hangs - HIGHEST), Math.max(0, hangs + HIGHEST)];
    hinge(physics, anchorAt(physics, prop, pivot), seat, pivot, { limits });
    return [seat];
  },

  drive(prop, stage) {
    const [seat] = prop.bodies;
    if (!seat) return;
    seat.isSensor = false;
    if (ridersOf(prop, stage).length > 0) pump(seat, prop.placed, stage);
    else letWalkersBy(seat, stage);
  },

  motion: ({ bodies: [seat], placed }) => (seat?.angle ?? 0) * handOf(placed),
};
