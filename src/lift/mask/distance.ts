import { blankField, blankMask, type Field, type Mask } from '../pixels.ts';

/** Whole numbers are quicker, and 7 to 5 is near enough to the diagonal of a square. */
const [STRAIGHT, SLANTING, FAR] = [5, 7, 1_000_000];

function sweep(steps: Int32Array, width: number, way: number): void {
  const [row, height] = [way * width, steps.length / width];
  for (let count = 1; count < height - 1; count++) {
    let at = way > 0 ? count * width + 1 : (height - count) * width - 2;
    for (let column = 1; column < width - 1; column++, at += way) {
      if (steps[at] === 0) continue;
      const straight = Math.min(steps[at - way]!, steps[at - row]!) + STRAIGHT;
      const slanting = Math.min(steps[at - row - 1]!, steps[at - row + 1]!) + SLANTING;
      steps[at] = Math.min(steps[at]!, straight, slanting);
    }
  }
}

/** How far each place is from the nearest that holds `value`, to within 8%. The outermost row and column stay far. */
function distancesTo(value: 0 | 1, mask: Mask): Field {
  const [cells, steps] = [mask.data, new Int32Array(mask.data.length)];
  for (let at = 0; at < cells.length; at++) steps[at] = (cells[at]! ^ value) * FAR;
  sweep(steps, mask.width, 1);
  sweep(steps, mask.width, -1);
  const field = blankField(mask);
  const { data } = field;
  for (let at = 0; at < data.length; at++) data[at] = steps[at]! / STRAIGHT;
  return field;
}

/** The radius of the largest disc that fits at each place. */
export const depthsOf = (mask: Mask): Field => distancesTo(0, mask);

export function above(field: Field, level: number): Mask {
  const mask = blankMask(field);
  const [from, to] = [field.data, mask.data];
  for (let at = 0; at < from.length; at++) if (from[at]! > level) to[at] = 1;
  return mask;
}

/** `table` has a bit for each case: neither, only the second, only the first, and both. */
function combined(a: Mask, b: Mask, table: number): Mask {
  const mask = blankMask(a);
  const [first, second, to] = [a.data, b.data, mask.data];
  for (let at = 0; at < to.length; at++) to[at] = (table >> (2 * first[at]! + second[at]!)) & 1;
  return mask;
}

export const either = (a: Mask, b: Mask): Mask => combined(a, b, 0b1110);
export const without = (a: Mask, b: Mask): Mask => combined(a, b, 0b0100);
const inverted = (mask: Mask): Mask => combined(mask, mask, 0b0001);

export const grown = (mask: Mask, radius: number): Mask =>
  inverted(above(distancesTo(1, mask), radius));

export const shrunk = (mask: Mask, radius: number): Mask => above(depthsOf(mask), radius);

/** With every crack filled that a disc of this radius cannot enter. */
export const closed = (mask: Mask, radius: number): Mask => shrunk(grown(mask, radius), radius);
