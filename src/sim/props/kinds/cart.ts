import { propToWorld } from '../../../scene/geometry/outlines.ts';
import type { Kind } from '../kind.ts';
import { addPart, hinge, slab } from '../parts.ts';
import { handOf } from '../state.ts';
import { resistRolling } from './rolling.ts';

/** Deep enough to keep a load in, and shallow enough for a figure to step out of. */
const TRAY = [slab(-104, -16, 104, 20), slab(-104, -48, -92, -16), slab(92, -48, 104, -16)];
const AXLES = [-60, 60].map((x) => ({ x, y: 22 }));
const WHEEL_RADIUS = 26;
/** The share of a wheel's spin that its axle takes in a substep. */
const AXLE_DRAG = 0.004;
/** As a share of a wheel's weight. */
const RESISTANCE = 0.08;

export const cart: Kind = {
  deck: true,
  build(prop, physics) {
    const tray = addPart(physics, prop, TRAY, { mass: 6, friction: 0.8 });
    const wheels = AXLES.map((centre) => {
      const shapes = [{ centre, radius: WHEEL_RADIUS }];
      const wheel = addPart(physics, prop, shapes, { mass: 3, friction: 1 });
      hinge(physics, tray, wheel, propToWorld(prop, centre), { damping: AXLE_DRAG });
      return wheel;
    });
    return [tray, ...wheels];
  },
  drive({ bodies: [, ...wheels] }, stage) {
    for (const wheel of wheels) resistRolling(wheel, RESISTANCE, stage);
  },
  motion: ({ bodies: [tray, wheel], placed }) =>
    tray && wheel ? (wheel.angle - tray.angle) * handOf(placed) : 0,
};
