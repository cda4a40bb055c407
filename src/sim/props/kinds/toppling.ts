import { cos } from '../../../maths/exact.ts';
import { setVelocity, velocityOf } from '../../physics/bodies.ts';
import type { Kind, Stuff } from '../kind.ts';

/** rad/s. */
const TIP = 3.5;
/** The cosine of the lean within which it still counts as standing. */
const UPRIGHT = 0.95;

/** A figure meets things with a flat side, which would slide a tall one along instead of tipping it. */
export const toppling = (stuff: Stuff): Kind => ({
  stuff,
  struck({ bodies: [body], placed }, by, { solid }) {
    if (!body || body.isStatic || !solid || by.tag.kind !== 'figure') return;
    if (Math.abs(cos(body.angle + (placed.rotation ?? 0))) < UPRIGHT) return;
    const away = Math.sign(body.position.x - by.position.x);
    const { x, y } = velocityOf(body);
    setVelocity(body, { x: away * Math.max(x * away, TIP * body.tag.radius), y }, away * TIP);
  },
});
