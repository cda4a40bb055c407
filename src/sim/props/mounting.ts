/** A fixed prop that is built into a machine: see `mountedIn`. */
import { clamp } from '../../maths/number.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import { areaOf } from '../physics/shapes.ts';
import type { BodyPart } from './kind.ts';
import type { Placed } from './state.ts';

/** Mass for each px², which is half a crate's, and the bounds of the whole. */
const DENSITY = 0.00028;
const MASS = { least: 1, most: 60 } as const;

export function withMass(part: BodyPart, placed: Placed): BodyPart {
  const { left, top, right, bottom } = propBox(placed);
  const area =
    part.shapes?.reduce(
      (sum, shape) => sum + ('corners' in shape ? areaOf(shape.corners) : 0),
      0,
    ) ?? (right - left) * (bottom - top);
  return { ...part, mass: part.mass ?? clamp(area * DENSITY, MASS.least, MASS.most) };
}
