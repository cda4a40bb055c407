/** A number from 0 up to 1 that looks like chance but depends only on the two whole numbers. */
export function scatter(a: number, b = 0): number {
  let bits = Math.imul(a | 0, 0x27d4eb2d) ^ Math.imul((b | 0) + 0x3c6e, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

export function upTo(count: number): number[] {
  // `Array.from` is ten times slower, and every picture counts out its dust and stars.
  const numbers = [];
  for (let number = 0; number + 1 <= count; number++) numbers.push(number);
  return numbers;
}
