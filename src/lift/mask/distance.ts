import { blankField, maskWhere, type Field, type Mask } from '../pixels.ts';

const FAR = 1e6;

/** How far each place is from the nearest that holds `value`, to within 8%. The outermost row and column stay far. */
function distancesTo(value: 0 | 1, mask: Mask): Field {
  const { width, height } = mask;
  const field = blankField(mask);
  const { data } = field;
  for (let at = 0; at < data.length; at++) if (mask.data[at] !== value) data[at] = FAR;
  for (const way of [1, -1]) {
    const row = way * width;
    for (let count = 1; count < height - 1; count++) {
      let at = way > 0 ? count * width + 1 : (height - count) * width - 2;
      for (let column = 1; column < width - 1; column++, at += way) {
        if (data[at] === 0) continue;
        const straight = Math.min(data[at - way]!, data[at - row]!) + 1;
        const slanting = Math.min(data[at - row - 1]!, data[at - row + 1]!) + Math.SQRT2;
        data[at] = Math.min(data[at]!, straight, slanting);
      }
    }
  }
  return field;
}

/** The radius of the largest disc that fits at each place. */
export const depthsOf = (mask: Mask): Field => distancesTo(0, mask);

export function grown(mask: Mask, radius: number): Mask {
  const { data } = distancesTo(1, mask);
  return maskWhere(mask, (at) => data[at]! <= radius);
}

export function shrunk(mask: Mask, radius: number): Mask {
  const { data } = depthsOf(mask);
  return maskWhere(mask, (at) => data[at]! > radius);
}

/** With every crack filled that a disc of this radius cannot enter. */
export const closed = (mask: Mask, radius: number): Mask => shrunk(grown(mask, radius), radius);

export const either = (a: Mask, b: Mask): Mask =>
  maskWhere(a, (at) => a.data[at] === 1 || b.data[at] === 1);

export const without = (a: Mask, b: Mask): Mask =>
  maskWhere(a, (at) => a.data[at] === 1 && b.data[at] === 0);
