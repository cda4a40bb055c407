/** Every picture is a list of drawings put in places. Where they end up is a `Surface`'s affair. */
import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';

export type Pen = CanvasRenderingContext2D;

export interface Drawing {
  /** Drawings with the same key look the same, and so share a texture. */
  readonly key: string;
  /** Whatever is painted outside it is cut off. */
  readonly box: Box;
  /** Pixels for each unit, for a drawing so soft that more would add nothing. */
  readonly density?: number;
  /** It is also a part of `sheet`, with its top left `at`. More pixels a unit than `finest` add nothing. */
  readonly on?: { readonly sheet: Drawing; readonly at: Point; readonly finest: number };
  readonly paint: (pen: Pen) => void;
}

export interface Placement {
  readonly at: Point;
  readonly rotation?: number;
  /** Its lasting size, which decides how finely it is painted. */
  readonly scale?: number;
  /** Passing changes of shape on top of `scale`. A negative one mirrors. */
  readonly stretchX?: number;
  readonly stretchY?: number;
  readonly alpha?: number;
}

/** Radians by which what was upright leans, anticlockwise, while what was level stays. */
interface Skewed {
  readonly skew?: number;
}

/** A placement lasts only for the call. */
export type Put = (drawing: Drawing, placement: Placement & Skewed) => void;

/** Receives drawings from back to front, placed in CSS pixels. */
export type Surface = (drawing: Drawing, placement: Required<Placement & Skewed>) => void;

export const bounds = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  top,
  right,
  bottom,
});

export const square = (reach: number): Box => bounds(-reach, -reach, reach, reach);

/** Puts things of the world on a surface as the view sees them, leaving out what it cannot see. */
export function putThrough({ centre, zoom, size }: View, surface: Surface): Put {
  const placed = {
    at: { x: 0, y: 0 },
    rotation: 0,
    scale: 0,
    stretchX: 0,
    stretchY: 0,
    alpha: 0,
    skew: 0,
  };
  return (drawing, placement) => {
    const {
      at,
      rotation = 0,
      scale = 1,
      stretchX = 1,
      stretchY = 1,
      alpha = 1,
      skew = 0,
    } = placement;
    const x = (at.x - centre.x) * zoom + size.x / 2;
    const y = (at.y - centre.y) * zoom + size.y / 2;
    const { left, top, right, bottom } = drawing.box;
    const wide = Math.max(-left, right) * Math.abs(stretchX) * scale * zoom;
    const tall = Math.max(-top, bottom) * Math.abs(stretchY) * scale * zoom;
    const reachX = rotation || skew ? wide + tall : wide;
    const reachY = rotation || skew ? wide + tall : tall;
    const seen = x > -reachX && x < size.x + reachX && y > -reachY && y < size.y + reachY;
    if (!seen || alpha <= 0) return;
    placed.at.x = x;
    placed.at.y = y;
    placed.rotation = rotation;
    placed.scale = scale * zoom;
    placed.stretchX = stretchX;
    placed.stretchY = stretchY;
    placed.alpha = alpha;
    placed.skew = skew;
    surface(drawing, placed);
  };
}

/** For what keeps its size at every zoom: places are in CSS pixels. */
export const putOnScreen = (size: Point, surface: Surface): Put =>
  putThrough({ centre: { x: size.x / 2, y: size.y / 2 }, zoom: 1, size }, surface);

export const faded =
  (put: Put, share: number): Put =>
  (drawing, placement) =>
    put(drawing, { ...placement, alpha: (placement.alpha ?? 1) * share });

/** Paints straight onto a canvas, under its current transform. */
export const putOnCanvas =
  (pen: Pen): Put =>
  (
    { box, paint },
    { at, rotation = 0, scale = 1, stretchX = 1, stretchY = 1, alpha = 1, skew },
  ) => {
    pen.save();
    pen.translate(at.x, at.y);
    pen.rotate(rotation);
    if (skew) pen.transform(1, 0, Math.sin(skew), Math.cos(skew), 0, 0);
    pen.scale(scale * stretchX, scale * stretchY);
    pen.globalAlpha *= alpha;
    pen.beginPath();
    pen.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
    pen.clip();
    paint(pen);
    pen.restore();
  };

export function blankPen(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error(`The browser has no room for a canvas of ${width} by ${height}.`);
  return pen;
}

/** Device pixels for each unit of what the pen is painting. */
export function densityOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.hypot(a, b);
}

/** Safari counts a canvas against its memory limit until long after the last use, unless it is empty. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
