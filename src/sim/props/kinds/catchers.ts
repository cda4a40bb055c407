import { times } from '../../../maths/point.ts';
import { setVelocity, spinOf, velocityOf } from '../../physics/bodies.ts';
import type { Kind } from '../kind.ts';
import { slab } from '../parts.ts';
import { inDrawing } from '../state.ts';

/** The share of its speed that a thing keeps on meeting wicker or a net from inside. */
const KEPT = 0.2;

const catcher = (halfWidth: number, rim: number, shapes: Kind['shapes']): Kind => ({
  stuff: { friction: 0.9 },
  shapes,
  struck({ placed }, by) {
    const { x, y } = inDrawing(placed, by.position);
    if (by.tag.kind !== 'prop' || by.isStatic || Math.abs(x) > halfWidth || y < rim) return;
    setVelocity(by, times(velocityOf(by), KEPT), spinOf(by) * KEPT);
  },
});

export const basket = catcher(74, -56, () => [
  slab(-88, 42, 88, 56),
  slab(-88, -56, -74, 42),
  slab(74, -56, 88, 42),
]);

export const goal = catcher(80, -146, () => [slab(-80, -160, 80, -146), slab(66, -146, 80, 160)]);
