/** From what a `TracingPen` has painted to black lines on white. */

interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** Of the red channel: below this a pixel is ink, and from this up it has none. */
const RED = { ink: 128, clear: 250 };
/** Two names that differ by less are one. */
const ALIKE = 14;
/** Distances are counted in these steps, which are near enough to a true circle's. */
const STEP = { straight: 5, slanting: 7 };
/** A line between two colours is lighter than an outline, so that figures stand out from scenery. */
const SEAM_INK = 210;

/** How deep inside the ink each pixel is. */
function depthsOf({ data, width, height }: Pixels): Uint8Array {
  const depths = new Uint8Array(width * height);
  for (let at = 0; at < depths.length; at++) if ((data[at * 4] ?? 0) < RED.ink) depths[at] = 255;
  for (const way of [1, -1]) {
    const last = depths.length - 1;
    for (let count = 0, at = way > 0 ? 0 : last; count <= last; count++, at += way) {
      const depth = depths[at];
      if (!depth) continue;
      const row = at - way * width;
      const straight = Math.min(depths[at - way] ?? 255, depths[row] ?? 255) + STEP.straight;
      const slanting = Math.min(depths[row - 1] ?? 255, depths[row + 1] ?? 255) + STEP.slanting;
      depths[at] = Math.min(depth, straight, slanting);
    }
  }
  return depths;
}

/** Where two flat colours meet with no ink between them. */
function seamsOf({ data, width, height }: Pixels): Uint8Array {
  const seams = new Uint8Array(width * height);
  const differs = (a: number, b: number) =>
    (data[b] ?? 0) >= RED.clear &&
    Math.abs((data[a + 1] ?? 0) - (data[b + 1] ?? 0)) +
      Math.abs((data[a + 2] ?? 0) - (data[b + 2] ?? 0)) >
      ALIKE;
  for (let y = 0; y < height - 1; y++)
    for (let at = y * width; at < (y + 1) * width - 1; at++) {
      const here = at * 4;
      if ((data[here] ?? 0) < RED.clear) continue;
      if (differs(here, here + 4) || differs(here, here + width * 4)) seams[at] = 1;
    }
  return seams;
}

/** In place. No ink is left that is more than `thickest` pixels from its own edge. */
export function traced(pixels: Pixels, thickest: number): void {
  const { data, width } = pixels;
  const [depths, seams] = [depthsOf(pixels), seamsOf(pixels)];
  const deepest = Math.min(240, thickest * STEP.straight);
  for (let at = 0; at < depths.length; at++) {
    const hollow = (((depths[at] ?? 0) - deepest) / STEP.straight) * 255;
    // The mean of four, which smooths the steps of a slanting seam.
    const seam =
      (seams[at] ?? 0) +
      (seams[at - 1] ?? 0) +
      (seams[at - width] ?? 0) +
      (seams[at - width - 1] ?? 0);
    const tone = Math.min(Math.max(data[at * 4] ?? 0, hollow), 255 - (seam * SEAM_INK) / 4);
    data[at * 4] = data[at * 4 + 1] = data[at * 4 + 2] = tone;
    data[at * 4 + 3] = 255;
  }
}
