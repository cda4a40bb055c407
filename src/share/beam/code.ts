import { encodeQR } from 'qr';
import decodeQR, { type Image } from 'qr/decode.js';

/** The white margin that a QR code needs, in its own squares. */
const QUIET_SQUARES = 4;

/** Every retry that fits in this many ms: well under the time for which one code shows. */
const SEARCH = { effort: Infinity, timeLimit: 40 };

/** A frame's QR code with one RGBA pixel for each square. */
export function codeOf(text: string) {
  const rows = encodeQR(text, 'raw', { ecc: 'medium', border: QUIET_SQUARES });
  const greys = rows.flat().map((isDark) => (isDark ? 0 : 255));
  const data = Uint8ClampedArray.from(greys.flatMap((grey) => [grey, grey, grey, 255]));
  return { width: rows.length, height: rows.length, data };
}

/** Nothing, for a picture with no code that can be read. */
export function textIn(picture: Image): string | undefined {
  try {
    return decodeQR(picture, SEARCH);
  } catch {
    return undefined;
  }
}
