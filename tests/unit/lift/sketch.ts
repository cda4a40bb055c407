import { blankPixels, type Mask, type Pixels } from '../../../src/lift/pixels.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { stroke, traced } from '../../../tools/lift/made-up/ink.ts';

/** x, y, x, y… */
export type Path = readonly number[];

export const ring = (x: number, y: number, radius: number, share = 1): Path =>
  upTo(25).flatMap((step) => {
    const angle = (share * step * Math.PI) / 12;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** No stroke of it touches another. */
export const STICK_MAN = [
  ring(150, 70, 28, 0.94),
  [150, 106, 150, 190],
  [142, 130, 90, 160],
  [158, 130, 212, 110],
  [145, 198, 115, 270],
  [155, 198, 188, 270],
];

export const clear = (width = 300, height = 340): Pixels => blankPixels({ width, height });

export function paper(colourAt: (x: number, y: number) => readonly number[]): Pixels {
  const page = clear();
  for (let at = 0; at < page.width * page.height; at++)
    page.data.set([...colourAt(at % page.width, Math.floor(at / page.width)), 255], 4 * at);
  return page;
}

/** Ink lets through this share of the light under it. */
export function drawn(page: Pixels, paths: readonly Path[], width = 4, passes = 0.2): Pixels {
  const data = page.data.slice();
  for (const path of paths) {
    const points = upTo(path.length / 2).map((each) => ({
      x: path[2 * each],
      y: path[2 * each + 1],
    }));
    stroke(page, traced(points, false), width, (at, cover) => {
      for (const byte of [0, 1, 2]) data[4 * at + byte] *= 1 - cover * (1 - passes);
      data[4 * at + 3] = Math.max(data[4 * at + 3], 255 * cover);
    });
  }
  return { ...page, data };
}

export const holds = (mask: Mask, x: number, y: number) => mask.data[y * mask.width + x] === 1;

export const colourAt = ({ width, data }: Pixels, x: number, y: number) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
];
