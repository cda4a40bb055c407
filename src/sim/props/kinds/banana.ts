import { setVelocity } from '../../physics/bodies.ts';
import { ridersOf, type Kind } from '../kind.ts';
import { polygon } from '../parts.ts';

/** px/s: the slowest step that slips, and how the skin shoots out from under the foot. */
const TREAD = 40;
const SQUIRT = { x: 420, y: -380, spin: 12 } as const;

export const banana: Kind = {
  stuff: { mass: 0.4, friction: 0.7 },
  shapes: () => [polygon([-6, -14], [6, -14], [36, 6], [34, 14], [-34, 14], [-36, 6])],
  react(prop, stage) {
    const [skin] = prop.bodies;
    for (const rig of ridersOf(prop, stage)) {
      const { x } = rig.velocity;
      if (Math.abs(x) < TREAD && rig.landingSpeed === 0) continue;
      if (!rig.slip() || !skin || skin.isStatic) continue;
      const way = Math.sign(x) || 1;
      setVelocity(skin, { x: way * SQUIRT.x, y: SQUIRT.y }, way * SQUIRT.spin);
    }
  },
};
