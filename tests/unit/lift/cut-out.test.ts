import { describe, expect, it } from 'vitest';
import { cutOut } from '../../../src/lift/cut-out.ts';
import { piecesOf } from '../../../src/lift/mask/pieces.ts';
import { areaOf, masked } from '../../../src/lift/pixels.ts';
import { scatter } from '../../../src/maths/scatter.ts';
import { clear, colourAt, drawn, holds, paper, ring, STICK_MAN } from './sketch.ts';

const WHITE = [255, 255, 255, 255];
const dim = (colour, share) => colour.map((channel) => channel * share);
const CREAM = [220, 195, 150];

/** The head is a disc of 2,800 px, and 370 px of line are at most 10 px wide with their rim. */
function expectOnlyStickMan(mask) {
  for (const [x, y] of [
    [150, 70],
    [150, 160],
    [95, 157],
    [207, 112],
    [117, 265],
    [186, 265],
  ])
    expect(holds(mask, x, y), `${x}, ${y}`).toBe(true);
  expect(holds(mask, 150, 250)).toBe(false);
  expect(piecesOf(mask)).toHaveLength(1);
  expect(areaOf(mask)).toBeLessThan(3200 + 3700);
}

describe('a photographed stick man is lifted whole and alone', () => {
  it('from tinted paper, across a hard shadow, on a table', () => {
    const page = paper((x, y) =>
      y < 20 || x > 280 ? [90, 50, 20] : dim(CREAM, x + y > 330 ? 0.5 : 1),
    );
    const { mask, clean } = cutOut(drawn(page, STICK_MAN));
    expectOnlyStickMan(mask);
    for (const [x, y] of [
      [150, 70],
      [40, 100],
      [240, 300],
    ])
      expect(colourAt(clean, x, y)).toEqual(WHITE);
    expect(Math.max(...colourAt(clean, 150, 185).slice(0, 3))).toBeLessThan(70);
  });

  it('from squared paper that lies askew', () => {
    const isRuled = (x, y) => (y + 0.06 * x) % 18 < 1.5 || (x + 40 - 0.06 * y) % 18 < 1.5;
    const page = paper((x, y) => (isRuled(x, y) ? [160, 180, 220] : [235, 235, 235]));
    expectOnlyStickMan(cutOut(drawn(page, STICK_MAN, 3)).mask);
  });

  it('in faint pencil on grainy paper, and comes out darker', () => {
    const page = paper((x, y) => dim(CREAM, 0.96 + 0.04 * scatter(x, y)));
    const { mask, clean } = cutOut(drawn(page, STICK_MAN, 2, 0.8));
    expectOnlyStickMan(mask);
    expect(colourAt(clean, 150, 160)[1]).toBeLessThan(0.7 * 255);
  });

  it('beside a slip of the pen, with a name under its feet', () => {
    const name = [110, 130, 150, 170].map((x) => [x, 304, x, 286, x + 13, 304, x + 13, 286]);
    const page = drawn(
      paper(() => CREAM),
      [...STICK_MAN, ...name, [72, 171, 64, 176]],
      3,
    );
    const { mask } = cutOut(page);
    expectOnlyStickMan(mask);
    expect([holds(mask, 110, 295), holds(mask, 66, 175)]).toEqual([false, false]);
  });

  it('from a photo that has clear margins', () => {
    const page = drawn(
      paper(() => CREAM),
      STICK_MAN,
    );
    page.data.fill(0, 0, 4 * page.width * 25);
    const { mask, clean } = cutOut(page);
    expectOnlyStickMan(mask);
    expect(colourAt(clean, 150, 70)).toEqual(WHITE);
  });
});

it('a patch of colour with no outline is lifted, and keeps its colour', () => {
  const page = paper((x, y) =>
    Math.hypot(x - 150, y - 170) < 80 ? [200, 180, 20] : [200, 200, 200],
  );
  const { mask, clean } = cutOut(page);
  expect(areaOf(mask) / (Math.PI * 80 ** 2)).toBeCloseTo(1, 0.9);
  const [red, green, blue] = colourAt(clean, 150, 170);
  expect([red > 240, green > 220, blue < 50]).toEqual([true, true, true]);
});

it('a shadow across a figure leaves no smudge, and pale colouring is kept', () => {
  const isCheek = (x, y) => Math.hypot(x - 150, y - 120) < 25;
  const page = paper((x, y) =>
    dim(isCheek(x, y) ? [220, 185, 180] : [220, 220, 220], x + y > 380 ? 0.55 : 1),
  );
  const { clean } = cutOut(drawn(page, [ring(150, 170, 100)]));
  for (const x of [130, 160, 200]) expect(colourAt(clean, x, 205)).toEqual(WHITE);
  const [red, green] = colourAt(clean, 150, 120);
  expect(red - green).toBeGreaterThan(15);
});

it('an outline that was left open is still filled', () => {
  const { mask } = cutOut(
    drawn(
      paper(() => CREAM),
      [ring(150, 170, 100, 0.975)],
    ),
  );
  expect(holds(mask, 150, 170)).toBe(true);
});

it('a bare page and an empty screen hold no figure', () => {
  expect(
    cutOut(paper((x, y) => dim(CREAM, 0.6 + x / 1000 + 0.04 * scatter(x, y)))),
  ).toBeUndefined();
  expect(cutOut(clear())).toBeUndefined();
});

describe('a stick man on the screen', () => {
  const [SUN, GRASS] = [ring(265, 35, 22), [4, 292, 296, 292]];

  it('gains white inside his head and nowhere else, and keeps a halo', () => {
    const { mask, clean } = cutOut(drawn(clear(), [...STICK_MAN, [140, 4, 160, 4]]), false);
    const kept = masked(clean, mask);
    expect(colourAt(kept, 150, 70)).toEqual(WHITE);
    expect(colourAt(kept, 150, 4)).toEqual([0, 0, 0, 255]);
    expect(colourAt(kept, 146, 130)[3]).toBe(0);
    expect(colourAt(kept, 150, 250)[3]).toBe(0);
  });

  it('leaves the sun and the grass behind, where they can be added again', () => {
    const { mask, clean } = cutOut(drawn(clear(), [...STICK_MAN, SUN, GRASS]), false);
    expectOnlyStickMan(mask);
    expect(colourAt(clean, 265, 35)).toEqual(WHITE);
    expect(colourAt(clean, 20, 292)).toEqual([0, 0, 0, 255]);
  });

  it('comes off a poured sky and field, with his head white and his ink as it was', () => {
    const isHead = (x, y) => Math.hypot(x - 150, y - 70) < 28;
    const page = paper((_, y) => (y < 230 ? [160, 215, 255] : [60, 190, 90]));
    for (let at = 0; at < page.width * page.height; at++)
      if (isHead(at % page.width, Math.floor(at / page.width)))
        page.data.fill(0, 4 * at, 4 * at + 4);
    const { mask, clean } = cutOut(drawn(page, STICK_MAN, 8, 0), false);
    expect([holds(mask, 150, 160), holds(mask, 117, 265)]).toEqual([true, true]);
    expect([holds(mask, 60, 60), holds(mask, 150, 300)]).toEqual([false, false]);
    expect(colourAt(clean, 150, 70)).toEqual(WHITE);
    expect(colourAt(clean, 150, 160)).toEqual([0, 0, 0, 255]);
  });
});

it.each([
  ['a snake', [ring(265, 150, 20), [10, 180, 240, 180]], [20, 180]],
  ['a stick dog', [ring(240, 100, 25), [20, 135, 280, 135], [60, 142, 60, 180]], [100, 135]],
])('the long flat body of %s is not taken for grass', (_, strokes, [x, y]) => {
  expect(holds(cutOut(drawn(clear(), strokes), false).mask, x, y)).toBe(true);
});

it('a painted block as wide as the paper is not taken for a photo', () => {
  const { mask, clean } = cutOut(drawn(clear(), [[20, 170, 280, 170]], 30), false);
  expect([holds(mask, 150, 170), colourAt(clean, 150, 170)]).toEqual([true, [0, 0, 0, 255]]);
});
