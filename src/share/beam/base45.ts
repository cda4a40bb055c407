/** Base45 (RFC 9285): two bytes become three of the characters that a QR code packs most tightly. */

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:';
const BASE = DIGITS.length;

export function toBase45(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 2) {
    const group = bytes.subarray(at, at + 2);
    let value = group.reduce((sum, byte) => sum * 256 + byte);
    for (let place = 0; place <= group.length; place++) {
      text += DIGITS.charAt(value % BASE);
      value = Math.floor(value / BASE);
    }
  }
  return text;
}

/** Nothing, if it is not Base45. */
export function fromBase45(text: string): Uint8Array | undefined {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at += 3) {
    const digits = Array.from(text.slice(at, at + 3), (digit) => DIGITS.indexOf(digit));
    const value = digits.reduceRight((sum, digit) => sum * BASE + digit);
    const size = digits.length - 1;
    if (size === 0 || digits.includes(-1) || value >= 256 ** size) return undefined;
    if (size === 2) bytes.push(value >> 8);
    bytes.push(value & 0xff);
  }
  return Uint8Array.from(bytes);
}
