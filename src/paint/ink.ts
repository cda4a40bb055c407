/** Paints strokes and shapes on a canvas. */
import { getStrokeOutlinePoints, getStrokePoints } from 'perfect-freehand';
import type { Pen } from '../art/drawing.ts';
import { line, trail } from '../art/shapes.ts';
import { boxAround, grow, type Box } from '../maths/box.ts';
import { EVEN_PRESSURE, inSteps, isShape, isTap, lineOf, THINNING, widthOf } from './marks.ts';
import type { Mark } from './marks.ts';

/** px. Smoothing cuts a corner by a share of the step, so a long step would cut it deeply. */
const LONGEST_STEP = 20;
const STREAMLINE = 0.35;
/** Points before the newest ones that are painted again, so that the two parts join smoothly. */
const OVERLAP = 6;

export const reachOf = (mark: Mark): Box => grow(boxAround(lineOf(mark)), widthOf(mark) + 2);

const optionsOf = (mark: Mark, last: boolean) => ({
  size: widthOf(mark),
  thinning: THINNING,
  streamline: STREAMLINE,
  smoothing: 0.3,
  simulatePressure: false,
  last,
});

const spineOf = (mark: Mark, last: boolean) =>
  getStrokePoints(
    inSteps(mark.points, LONGEST_STEP).map(({ x, y, pressure }) => [
      x,
      y,
      pressure ?? EVEN_PRESSURE,
    ]),
    optionsOf(mark, last),
  );

function begin(pen: Pen, mark: Mark): void {
  pen.globalCompositeOperation = mark.tool === 'rubber' ? 'destination-out' : 'source-over';
  pen.fillStyle = mark.colour;
  pen.beginPath();
}

function fillAround(pen: Pen, mark: Mark, spine: ReturnType<typeof spineOf>): void {
  const outline = getStrokeOutlinePoints(spine, optionsOf(mark, true));
  outline.forEach(([x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length] ?? [x, y];
    pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  pen.fill();
}

function paintDot(pen: Pen, mark: Mark): void {
  // A pen that only taps has no time to press, so its dot is not thinned.
  for (const { x, y } of mark.points.slice(0, 1))
    pen.arc(x, y, widthOf(mark) * 0.6, 0, 2 * Math.PI);
  pen.fill();
}

export function paintMark(pen: Pen, mark: Mark): void {
  pen.save();
  begin(pen, mark);
  if (isShape(mark)) line(pen, trail(lineOf(mark)), mark.colour, mark.width);
  else if (isTap(mark)) paintDot(pen, mark);
  else fillAround(pen, mark, spineOf(mark, true));
  pen.restore();
}

/**
 * Paints only the end of a stroke that is still being drawn, so that a long scribble is as quick as
 * a short one. Gives what to pass as `painted` the next time.
 */
export function paintOnward(pen: Pen, mark: Mark, painted: number): number {
  const spine = spineOf(mark, false);
  pen.save();
  begin(pen, mark);
  fillAround(pen, mark, spine.slice(Math.max(0, painted - OVERLAP)));
  pen.restore();
  return isTap(mark) ? 0 : spine.length;
}
