import { cos } from '../../../maths/exact.ts';
import { rotate, times } from '../../../maths/point.ts';
import { propToWorld } from '../../../scene/geometry/outlines.ts';
import { spinOf, wake } from '../../physics/bodies.ts';
import { ridersOf, type Kind } from '../kind.ts';
import { addPart, anchorAt, hinge, slab } from '../parts.ts';
import { handOf } from '../state.ts';

const PIVOT = { x: 0, y: -180 };
const ROPE = 288;
const SEAT = slab(-60, PIVOT.y + ROPE - 10, 60, PIVOT.y + ROPE + 10);

/** A rider pumps, with this share of gravity, until it swings this many radians to each side. */
const PUMP = { strength: 0.09, height: 0.42 } as const;

export const swing: Kind = {
  deck: true,
  restless: true,
  build(prop, physics) {
    const pivot = propToWorld(prop, PIVOT);
    const seat = addPart(physics, prop, [SEAT], { mass: 5, friction: 1, drag: 0.004 });
    hinge(physics, anchorAt(physics, prop, pivot), seat, pivot, {});
    return [seat];
  },

  drive(prop, stage) {
    const [seat] = prop.bodies;
    if (!seat || ridersOf(prop, stage).length === 0) return;
    const { gravity } = stage.world.physics;
    const { rotation = 0, scale = 1 } = prop.placed;
    const [angle, spin] = [seat.angle + rotation, spinOf(seat)];
    // The cosine of the angle that it would reach with the speed that it has.
    const reach = cos(angle) - (spin * spin * ROPE * scale) / (2 * gravity);
    if (reach < cos(PUMP.height)) return;
    wake(seat);
    const forward = rotate({ x: spin > 0 ? -1 : 1, y: 0 }, angle);
    stage.push(seat, times(forward, gravity * PUMP.strength));
  },

  motion: ({ bodies: [seat], placed }) => (seat?.angle ?? 0) * handOf(placed),
};
