/** Red, green, blue and alpha, row by row. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** 1 where the figure is and 0 elsewhere, row by row. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A number for each place, row by row. */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly data: Float32Array;
}

export type Size = Pick<Pixels, 'width' | 'height'>;

export const blankMask = ({ width, height }: Size): Mask => ({
  width,
  height,
  data: new Uint8Array(width * height),
});

export const blankField = ({ width, height }: Size): Field => ({
  width,
  height,
  data: new Float32Array(width * height),
});

export const blankPixels = ({ width, height }: Size): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});

export const longSideOf = ({ width, height }: Size): number => Math.max(width, height);

export function maskWhere(size: Size, holds: (at: number) => boolean): Mask {
  const mask = blankMask(size);
  for (let at = 0; at < mask.data.length; at++) if (holds(at)) mask.data[at] = 1;
  return mask;
}

/** Fainter than this, paint is as good as absent. */
const LEAST_ALPHA = 32;

export function paintedOf(pixels: Pixels, leastAlpha = LEAST_ALPHA): Mask {
  const mask = blankMask(pixels);
  const [from, to] = [pixels.data, mask.data];
  for (let at = 0; at < to.length; at++) if (from[4 * at + 3]! >= leastAlpha) to[at] = 1;
  return mask;
}

export function areaOf({ data }: Mask): number {
  let area = 0;
  for (let at = 0; at < data.length; at++) area += data[at]!;
  return area;
}

/** What the mask keeps of a picture, with a soft edge. */
export function masked({ width, height, data }: Pixels, mask: Mask): Pixels {
  const kept = blankPixels(mask);
  const isIn = (at: number) => mask.data[at] ?? 1;
  for (let at = 0; at < width * height; at++) {
    if (!mask.data[at]) continue;
    const beside = isIn(at - 1) + isIn(at + 1) + isIn(at - width) + isIn(at + width);
    for (let byte = 4 * at; byte < 4 * at + 3; byte++) kept.data[byte] = data[byte]!;
    kept.data[4 * at + 3] = (data[4 * at + 3]! * (1 + beside)) / 5;
  }
  return kept;
}
