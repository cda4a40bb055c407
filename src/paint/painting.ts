/** A painting in hand, as the plain data that is stored at each step. */
import type { Point } from '../maths/point.ts';
import type { Picture } from '../scene/pictures.ts';
import type { Mark } from './marks.ts';

export interface Painting {
  /** Of the paper, in pixels. */
  readonly size: Point;
  /** It lies in the middle of the paper: a photo, an older picture, or the earlier marks as one. */
  readonly base?: Picture;
  readonly marks: readonly Mark[];
}

const WIDE = { x: 1024, y: 768 };
const TALL = { x: 896, y: 1024 };

export const blankPainting = (screen: Point): Painting => ({
  size: screen.x >= screen.y ? WIDE : TALL,
  marks: [],
});

/** A picture that is its own paper. */
export const paintingOf = (base: Picture): Painting => ({
  size: { x: base.width, y: base.height },
  base,
  marks: [],
});

/** A picture with room round it to add to. */
export function paintingRound(base: Picture, screen: Point): Painting {
  const { x, y } = blankPainting(screen).size;
  return { size: { x: Math.max(x, base.width), y: Math.max(y, base.height) }, base, marks: [] };
}

export const isBlank = ({ base, marks }: Painting): boolean => !base && marks.length === 0;
