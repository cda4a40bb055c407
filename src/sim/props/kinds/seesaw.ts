import { ORIGIN } from '../../../maths/point.ts';
import { propToWorld } from '../../../scene/geometry/outlines.ts';
import { setVelocity, spinOf, wake } from '../../physics/bodies.ts';
import { ridersOf, type Kind } from '../kind.ts';
import { addPart, hinge, polygon, slab } from '../parts.ts';
import { wakeLoadOf } from '../settle.ts';
import { handOf } from '../state.ts';

const PIVOT = { x: 0, y: -20 };
/** A lip at each end keeps a ball on the low end until it is launched. */
const BEAM = [slab(-224, -32, 224, -8), slab(-224, -46, -214, -32), slab(214, -46, 224, -32)];
const STAND = polygon([0, -20], [48, 48], [-48, 48]);
/** Radians to each side, at which an end meets the ground that the stand is on. */
const TILT = 0.25;

const RIDER_MASS = 16.5;
/** px/s upward under a rider's feet that throws it, and how much faster than that it flies. */
const THROW = { least: 260, boost: 1.3 } as const;

export const seesaw: Kind = {
  deck: true,
  build(prop, physics) {
    const beam = addPart(physics, prop, BEAM, { mass: 10, friction: 1, heavy: true, drag: 0.02 });
    const stand = addPart(physics, prop, [STAND], {});
    hinge(physics, stand, beam, propToWorld(prop, PIVOT), { limits: [-TILT, TILT] });
    return [beam, stand];
  },

  // Standing figures are no part of the physics, so their weight is put on the beam by hand.
  drive(prop, stage) {
    const [beam] = prop.bodies;
    const riders = ridersOf(prop, stage);
    if (!beam) return;
    if (riders.length !== prop.riders) {
      wake(beam);
      wakeLoadOf(beam, stage.world.physics);
    }
    prop.riders = riders.length;
    if (riders.length === 0) return;
    let [moment, inertia, blow] = [0, beam.inertia, 0];
    for (const { position, landingSpeed, velocity } of riders) {
      const arm = position.x - beam.position.x;
      moment += RIDER_MASS * arm;
      inertia += RIDER_MASS * arm * arm;
      blow += RIDER_MASS * arm * landingSpeed;
      if (velocity.x !== 0) wake(beam);
    }
    if (blow !== 0) setVelocity(beam, ORIGIN, spinOf(beam) + blow / inertia);
    stage.push(beam, ORIGIN, (moment * stage.world.physics.gravity) / inertia);
  },

  react(prop, stage) {
    const [beam] = prop.bodies;
    if (!beam) return;
    for (const rig of ridersOf(prop, stage)) {
      const rise = (beam.position.x - rig.position.x) * spinOf(beam);
      if (rise < THROW.least) continue;
      rig.fling({ x: rig.velocity.x, y: -rise * THROW.boost });
      stage.world.cue({ type: 'bounce', id: prop.placed.id, at: rig.position });
    }
  },

  motion: ({ bodies: [beam], placed }) => (beam?.angle ?? 0) * handOf(placed),
};
