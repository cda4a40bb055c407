import { unwind } from '../../../maths/angle.ts';
import { clamp } from '../../../maths/number.ts';
import { ORIGIN } from '../../../maths/point.ts';
import { spinOf, velocityOf } from '../../physics/bodies.ts';
import type { Kind } from '../kind.ts';

/** As shares of its own weight: its lift when free, and the most that it pulls on a rope. */
const LIFT = { free: 0.12, tied: 2.3 } as const;
/** px/s upward at which it no longer pulls, so that a small load rises as gently as a big one. */
const RISE = 220;
/** Per second squared, and per second: how it rights itself, knot down. */
const RIGHTING = { spring: 9, damping: 3 } as const;

export const balloon: Kind = {
  stuff: { mass: 1, friction: 0.3, bounce: 0.5, drag: 0.025, gravity: -LIFT.free },
  drive({ bodies: [body], placed, tied }, stage) {
    if (!body) return;
    const pull = tied ? LIFT.tied * clamp(1 + velocityOf(body).y / RISE, 0, 1) : 0;
    body.tag.gravity = -Math.max(LIFT.free, pull);
    const lean = unwind(body.angle + (placed.rotation ?? 0));
    stage.push(body, ORIGIN, -lean * RIGHTING.spring - spinOf(body) * RIGHTING.damping);
  },
};
