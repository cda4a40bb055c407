/** What one touch leaves, on paper or on a figure. */
import { boxAround, centreOf, cornersOf, grow, type Box } from '../maths/box.ts';
import { distance, type Point } from '../maths/point.ts';

const SHAPES = ['line', 'circle', 'square', 'triangle'] as const;
export const PAINT_TOOLS = ['brush', 'fill', 'rubber', ...SHAPES] as const;
export type PaintTool = (typeof PAINT_TOOLS)[number];

export interface Nib {
  /** The brush when absent. */
  readonly tool?: PaintTool;
  readonly colour: string;
  readonly width: number;
}

export interface Sample extends Point {
  /** A pen's, from 0 to 1. A finger has none. */
  readonly pressure?: number;
}

/** A shape has the two ends of its drag, or the one point of a tap. A fill has one point. */
export interface Mark extends Nib {
  readonly points: readonly Sample[];
}

/** The pressure at which a line is as wide as its nib. */
export const EVEN_PRESSURE = 0.5;
/** How much of its width a line gains at the hardest press, and loses at the lightest. */
export const THINNING = 0.65;
/** In widths of the nib. */
const STAMP_REACH = 5;
const RUBBER_WIDTH = 2.5;
const CIRCLE_CORNERS = 64;

export const isShape = ({ tool }: Nib): boolean => SHAPES.some((shape) => shape === tool);

export const widthOf = ({ tool, width }: Nib): number =>
  tool === 'rubber' ? width * RUBBER_WIDTH : width;

export const isTap = ({ points, width }: Mark): boolean =>
  points.every((point) => distance(point, points[0] ?? point) <= width / 2);

function closedShapeIn(box: Box, tool: Mark['tool']): Point[] {
  const { left, top, right, bottom } = box;
  const centre = centreOf(box);
  if (tool === 'square') return cornersOf(box);
  if (tool === 'triangle') return [{ x: centre.x, y: top }, ...cornersOf(box).slice(2)];
  return Array.from({ length: CIRCLE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / CIRCLE_CORNERS;
    return {
      x: centre.x + ((right - left) / 2) * Math.cos(angle),
      y: centre.y + ((bottom - top) / 2) * Math.sin(angle),
    };
  });
}

/** The line that the nib follows. A tap stamps a whole shape, so none needs a drag. */
export function lineOf(mark: Mark): readonly Sample[] {
  if (!isShape(mark) || mark.tool === 'line') return mark.points;
  const box = grow(boxAround(mark.points), isTap(mark) ? STAMP_REACH * mark.width : 0);
  const corners = closedShapeIn(box, mark.tool);
  return [...corners, ...corners.slice(0, 1)];
}

/** With points put in, so that none is further than `step` from the next. */
export function inSteps(line: readonly Sample[], step: number): Sample[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(distance(from, to) / step));
    return Array.from({ length: count }, (_, done) => {
      const left = 1 - (done + 1) / count;
      return { ...to, x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
    });
  });
}
