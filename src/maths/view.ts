import type { Point } from './point.ts';

/** What the camera sees. */
export interface View {
  /** The world point in the middle of the screen. */
  readonly centre: Point;
  /** CSS pixels for each world pixel. */
  readonly zoom: number;
  /** The screen, in CSS pixels. */
  readonly size: Point;
}

export const toScreen = ({ centre, zoom, size }: View, { x, y }: Point): Point => ({
  x: (x - centre.x) * zoom + size.x / 2,
  y: (y - centre.y) * zoom + size.y / 2,
});

export const toWorld = ({ centre, zoom, size }: View, { x, y }: Point): Point => ({
  x: (x - size.x / 2) / zoom + centre.x,
  y: (y - size.y / 2) / zoom + centre.y,
});
