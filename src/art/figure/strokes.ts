import { boxAround, cornersOf, grow, type Box } from '../../maths/box.ts';
import { between, type Point } from '../../maths/point.ts';
import type { Stroke } from '../../scene/look.ts';
import type { Pen } from '../drawing.ts';
import { disc, fill, line } from '../shapes.ts';

/** Curves through the midpoints, which takes the corners off a finger's few samples. */
function smooth(points: readonly Point[]): Path2D {
  const path = new Path2D();
  points.forEach((point, index) => {
    const end = between(point, points[index + 1] ?? point, 0.5);
    if (index === 0) path.moveTo(point.x, point.y);
    path.quadraticCurveTo(point.x, point.y, end.x, end.y);
  });
  return path;
}

export function paintStrokes(
  pen: Pen,
  strokes: readonly Stroke[] = [],
  bend = (point: Point) => point,
): void {
  for (const { colour, width, points, fill: inside } of strokes) {
    const bent = points.map(bend);
    if (inside) fill(pen, smooth(bent), inside);
    if (bent[0]) fill(pen, disc(bent[0].x, bent[0].y, width / 2), colour);
    line(pen, smooth(bent), colour, width);
  }
}

/** A part's box, grown to hold what a child drew on it. */
export const boxWithStrokes = (box: Box, strokes: readonly Stroke[] = []): Box =>
  boxAround([
    ...cornersOf(box),
    ...strokes
      .filter(({ points }) => points.length > 0)
      .flatMap(({ points, width }) => cornersOf(grow(boxAround(points), width / 2 + 2))),
  ]);
