/** Children's lines seldom quite meet. Every reach here is a share of the drawing's size. */
import { add, distance, dot, rotate, subtract, times, type Point } from '../../maths/point.ts';
import type { Mask } from '../pixels.ts';
import { bridge } from './bridges.ts';
import { either, grown, without } from './distance.ts';
import { indexOf, longSideOfBox } from './grid.ts';
import { filled, maskOfPieces, piecesOf } from './pieces.ts';
import { strokeEndsOf, type StrokeEnd } from './stroke-ends.ts';

/** Between two ends that lie side by side, as at an open cuff, and two that face each other. */
const END_TO_END = { abreast: 0.03, facing: 0.09 };
/** A mark that is farther off than this share of its own size is a stray one. */
const STRAY = 0.5;
const END_TO_SIDE = 0.022;
/** Radians from its heading in which an end looks for a line. */
const LOOKS = [0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9];
/** Half of the widest opening that a pocket may have. */
export const POCKET_MOUTH = 0.08;

function partnerOf(end: StrokeEnd, ends: readonly StrokeEnd[], span: number): Point | undefined {
  let [partner, least]: [Point | undefined, number] = [undefined, 1];
  for (const other of ends) {
    const gap = distance(end.place, other.place);
    if (other === end || gap > END_TO_END.facing * span) continue;
    const smaller = Math.min(longSideOfBox(end.piece.box), longSideOfBox(other.piece.box));
    if (gap > Math.max(END_TO_END.abreast * span, STRAY * smaller)) continue;
    const way = times(subtract(other.place, end.place), 1 / gap);
    const facing = Math.min(dot(end.heading, way), -dot(other.heading, way));
    const reach = END_TO_END.abreast + (END_TO_END.facing - END_TO_END.abreast) * facing;
    if (facing > -0.3 && gap / (reach * span) < least)
      [partner, least] = [other.place, gap / (reach * span)];
  }
  return partner;
}

function lineAhead(mask: Mask, { place, heading }: StrokeEnd, span: number): Point | undefined {
  let [nearest, least]: [Point | undefined, number] = [undefined, END_TO_SIDE * span];
  for (const look of LOOKS) {
    const way = rotate(heading, look);
    for (let step = 1, gap = 0; gap < least && step < 2 * END_TO_SIDE * span; step++) {
      const ahead = add(place, times(way, step));
      if (!mask.data[indexOf(mask, ahead)]) gap++;
      else if (gap > 0) [nearest, least] = [ahead, gap];
    }
  }
  return nearest;
}

/** With each stroke carried on to the end or the line that it stopped short of. */
export function withGapsClosed(mask: Mask, span: number): Mask {
  const whole = { ...mask, data: mask.data.slice() };
  const ends = strokeEndsOf(mask);
  for (const end of ends) {
    const goal = partnerOf(end, ends, span) ?? lineAhead(mask, end, span);
    if (goal) bridge(whole, end.place, goal);
  }
  return whole;
}

/** With each pocket filled that is twice as wide inside as at its mouth. */
function withPockets(solid: Mask, mouth: number): Mask {
  const stopped = grown(solid, mouth);
  const pockets = without(filled(stopped), stopped);
  if (!pockets.data.includes(1)) return solid;
  const near = grown(solid, 2 * mouth);
  const roomy = piecesOf(pockets).filter(({ places }) => places.some((at) => !near.data[at]));
  const insides = grown(maskOfPieces(pockets, roomy), 1.1 * mouth + 1);
  return filled(either(solid, insides));
}

/** With what it encloses, or nearly does. */
export const withInsides = (lines: Mask, span: number): Mask =>
  [0.28, 0.55, 1].map((share) => share * POCKET_MOUTH * span).reduce(withPockets, filled(lines));
