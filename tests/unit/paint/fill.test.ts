import { expect, it } from 'vitest';
import { distance, distanceToSegment } from '../../../src/maths/point.ts';
import { pour } from '../../../src/paint/fill.ts';

const SIDE = 200;
const HALF_LINE = 4;
const MIDDLE = { x: 100, y: 100 };
const [RED, BLUE] = ['#ff0000', '#0000ff'];
const [IS_RED, IS_CLEAR, IS_BLACK] = [
  [255, 0, 0, 255],
  [0, 0, 0, 0],
  [0, 0, 0, 255],
];

const everyPoint = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  x: at % SIDE,
  y: Math.floor(at / SIDE),
}));

/** Black lines with soft edges on clear paper. `away` is a point's distance from their middle. */
function paperWith(away) {
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  everyPoint.forEach((point, at) => (data[at * 4 + 3] = 255 * (HALF_LINE + 0.5 - away(point))));
  const colourAt = ({ x, y }) => [...data.subarray((y * SIDE + x) * 4, (y * SIDE + x + 1) * 4)];
  return { width: SIDE, height: SIDE, data, colourAt };
}

const lineThrough = (corners) => (point) =>
  Math.min(...corners.slice(1).map((to, index) => distanceToSegment(point, corners[index], to)));

const ring = (point) => Math.abs(distance(point, MIDDLE) - 60);

/** A square whose top has an opening this wide between the ends of the line. */
const openSquare = (gap) =>
  lineThrough(
    [
      [100 + gap / 2 + HALF_LINE, 50],
      [160, 50],
      [160, 160],
      [40, 160],
      [40, 50],
      [100 - gap / 2 - HALF_LINE, 50],
    ].map(([x, y]) => ({ x, y })),
  );

it.each([
  [0, false],
  [8, false],
  [20, false],
  [32, true],
])('through a gap of %i px, paint leaks: %s', (gap, leaks) => {
  // Beside the wall, where there is less room than in the gap.
  for (const tap of [MIDDLE, { x: 47, y: 153 }]) {
    const paper = paperWith(openSquare(gap));
    pour(paper, tap, RED);
    expect(paper.colourAt({ x: 154, y: 56 })).toEqual(IS_RED);
    expect(paper.colourAt({ x: 100, y: 25 })).toEqual(leaks ? IS_RED : IS_CLEAR);
  }
});

it('fills a sharp corner to its tip', () => {
  const corners = [
    { x: 100, y: 10 },
    { x: 130, y: 190 },
    { x: 70, y: 190 },
  ];
  const paper = paperWith(lineThrough([...corners, corners[0]]));
  pour(paper, { x: 100, y: 160 }, RED);
  // The lines' inner edges meet 4.5 / sin(9.46°) = 27 px below the tip.
  expect(paper.colourAt({ x: 100, y: 39 })).toEqual(IS_RED);
});

it('leaves nothing clear along a line, and no trace of an earlier colour', () => {
  const paper = paperWith(ring);
  const inside = everyPoint.filter((point) => distance(point, MIDDLE) < 60);
  const outside = everyPoint.filter((point) => distance(point, MIDDLE) > 60);
  const before = outside.map(paper.colourAt);
  pour(paper, MIDDLE, BLUE);
  pour(paper, MIDDLE, RED);
  const colours = inside.map(paper.colourAt);
  expect(Math.min(...colours.map(([, , , alpha]) => alpha))).toBe(255);
  expect(Math.max(...colours.map(([, , blue]) => blue))).toBeLessThanOrEqual(2);
  expect(colours.some(([red]) => red > 60 && red < 200)).toBe(true);
  expect(outside.map(paper.colourAt).join()).toBe(before.join());
});

it('colours a line all the way round, and nothing else', () => {
  const paper = paperWith(ring);
  pour(paper, { x: 160, y: 100 }, RED);
  expect(paper.colourAt({ x: 40, y: 100 })).toEqual(IS_RED);
  expect(paper.colourAt(MIDDLE)).toEqual(IS_CLEAR);
});

it('fills the paper round a drawing to its very corners', () => {
  const paper = paperWith(ring);
  pour(paper, { x: 0, y: 0 }, RED);
  expect([{ x: 199, y: 199 }, { x: 40, y: 100 }, MIDDLE].map(paper.colourAt)).toEqual([
    IS_RED,
    IS_BLACK,
    IS_CLEAR,
  ]);
});

it('changes nothing off the paper, or where the colour is already', () => {
  const paper = paperWith(ring);
  expect(pour(paper, { x: -1, y: 5 }, RED)).toBe(false);
  expect(pour(paper, { x: 160, y: 100 }, '#000000')).toBe(false);
});
