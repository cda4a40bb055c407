/** What each tool of the paint box does to a figure. */
import { boxAround, grow, holds } from '../../src/maths/box.ts';
import { distance, distanceToSegment, type Point } from '../../src/maths/point.ts';
import { distanceToPolygon, edgesOf } from '../../src/maths/polygon.ts';
import {
  EVEN_PRESSURE,
  inSteps,
  isShape,
  lineOf,
  THINNING,
  widthOf,
} from '../../src/paint/marks.ts';
import type { Mark } from '../../src/paint/marks.ts';
import { LIMITS } from '../../src/scene/limits.ts';
import type { BodyPart, Look, Stroke } from '../../src/scene/look.ts';
import { gapTo, onPart, sketch, targetsOf, type Sketched } from './sketching.ts';

/** A rubber cuts a line to this fineness, and a shape's corners stay this sharp. */
const STEP = 2.5;
/** A line whose ends are no further apart than this share of its length holds paint. */
const WIDEST_GAP = 0.25;

const legsOf = (line: readonly Point[]) =>
  line.length > 1 ? edgesOf(line).slice(0, -1) : edgesOf(line);

const lengthOf = (line: readonly Point[]) =>
  legsOf(line).reduce((sum, [from, to]) => sum + distance(from, to), 0);

const isNear = (point: Point, legs: readonly [Point, Point][], reach: number) =>
  legs.some(([from, to]) => distanceToSegment(point, from, to) <= reach);

/** As many points as one stroke has room for, or fewer. */
const finely = (line: readonly Point[]) =>
  inSteps(line, Math.max(STEP, lengthOf(line) / Math.max(0, LIMITS.strokePoints - line.length)));

function withStrokes(look: Look, part: BodyPart, strokes: readonly Stroke[]): Look {
  const { drawings, ...bare } = look;
  const parts = Object.entries({ ...drawings, [part]: strokes }).filter(([, each]) => each.length);
  return parts.length > 0 ? { ...bare, drawings: Object.fromEntries(parts) } : bare;
}

/** What is left of a stroke. */
function cut(stroke: Stroke, rub: readonly Point[], radius: number): Stroke[] {
  const { fill, ...line } = stroke;
  const reach = radius + stroke.width / 2;
  const [box, legs] = [grow(boxAround(rub), reach), legsOf(rub)];
  const pieces: Point[][] = [[]];
  for (const point of finely(stroke.points)) {
    if (holds(box, point) && isNear(point, legs, reach)) pieces.push([]);
    else pieces.at(-1)?.push(point);
  }
  if (pieces.length > 1)
    return pieces.filter(({ length }) => length > 1).map((points) => ({ ...line, points }));
  return [fill && rub.some((point) => distanceToPolygon(point, line.points) === 0) ? line : stroke];
}

function rubbed(look: Look, mark: Mark): Sketched {
  let [result, full] = [look, false];
  for (const target of targetsOf(look)) {
    const rub = mark.points.map((point) => onPart(target, point));
    const strokes = look.drawings?.[target.part] ?? [];
    const left = strokes.flatMap((stroke) => cut(stroke, rub, widthOf(mark) / 2));
    if (left.length > LIMITS.strokes) full = true;
    else result = withStrokes(result, target.part, left);
  }
  return { look: result, full };
}

function filled(stroke: Stroke, at: Point, colour: string): Stroke | undefined {
  const { points, width } = stroke;
  if (isNear(at, legsOf(points), width / 2 + 1)) return { ...stroke, colour };
  const gap = distance(points[0] ?? at, points.at(-1) ?? at);
  const isInside = gap <= WIDEST_GAP * lengthOf(points) && distanceToPolygon(at, points) === 0;
  return isInside ? { ...stroke, fill: colour } : undefined;
}

/** Paint goes to the line or the drawn shape that is on top, and else to the figure itself. */
function poured(look: Look, { colour, points: [at] }: Mark): Look {
  if (!at) return look;
  for (const target of targetsOf(look)) {
    const strokes = [...(look.drawings?.[target.part] ?? [])];
    for (const [index, stroke] of [...strokes.entries()].reverse()) {
      const painted = filled(stroke, onPart(target, at), colour);
      if (!painted) continue;
      strokes[index] = painted;
      return withStrokes(look, target.part, strokes);
    }
    if (gapTo(target, at) > 0) continue;
    if (target.part === 'head') return { ...look, skin: colour };
    const isClothed = target.part === 'torso' && !['none', 'cape'].includes(look.clothes);
    return isClothed ? { ...look, clothes_colour: colour } : { ...look, colour };
  }
  return look;
}

/** A line on a figure has one width, which is that of the pen's mean pressure. */
function pressedWidth({ points, width }: Mark): number {
  const sum = points.reduce((all, { pressure }) => all + (pressure ?? EVEN_PRESSURE), 0);
  const gain = 2 * THINNING * (sum / points.length - EVEN_PRESSURE);
  return Math.round(width * (1 + gain) * 10) / 10;
}

export function marked(look: Look, mark: Mark): Sketched {
  const { colour, width, tool } = mark;
  if (tool === 'rubber') return rubbed(look, mark);
  if (tool === 'fill') return { look: poured(look, mark), full: false };
  if (!isShape(mark)) return sketch(look, { colour, width: pressedWidth(mark) }, mark.points);
  return sketch(look, { colour, width }, finely(lineOf(mark)), tool !== 'line');
}
