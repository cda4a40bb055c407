import { expect, it } from 'vitest';
import { holds } from '../../../src/maths/box.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { Allowance } from '../../../src/render/allowance.ts';
import { TerrainTiles } from '../../../src/render/terrain-tiles.ts';

const EARTH = {
  id: 1,
  shape: 'ground',
  position: { x: -9000, y: 0 },
  size: { x: 18_000, y: 9000 },
};

/** Draws pictures a sixtieth of a second apart, and tells what each painted and where it put ground. */
function stageOfEarth() {
  const [tiles, allowance, painted] = [new TerrainTiles(), new Allowance(), new Set()];
  let [now, fresh] = [0, 0];
  const stock = {
    allowance,
    has: ({ key }) => painted.has(key),
    get({ key }) {
      if (painted.has(key)) return;
      painted.add(key);
      allowance.spend(254 * 254);
      fresh++;
    },
  };
  tiles.update([EARTH]);
  return (zoom, tick = 0) => {
    const sight = { left: -590 / zoom, right: 590 / zoom, top: 0, bottom: 400 / zoom };
    const [boxes, densities] = [[], new Set()];
    const put = (drawing, { at: { x, y } }) => {
      const [sheet, half] = [drawing.on?.sheet ?? drawing, drawing.box.right];
      stock.get(sheet);
      densities.add(sheet.density);
      boxes.push({ left: x - half, right: x + half, top: y - half, bottom: y + half });
    };
    fresh = 0;
    allowance.beginPicture({ view: { zoom }, frame: { tick } }, (now += 1000 / 60));
    tiles.put(put, sight, zoom, stock);
    const spots = upTo(200).map((at) => ({
      x: sight.left * (1 - (2 * (at % 20)) / 19),
      y: (sight.bottom * Math.floor(at / 20)) / 9,
    }));
    const isWhole = spots.every((spot) => boxes.some((box) => holds(box, spot)));
    return { fresh, isWhole, densities: [...densities], hasMadeDo: allowance.hasMadeDo };
  };
}

it.each([4, 1 / 4])(
  'a pinch to %s times paints few tiles a picture, leaves no hole, and ends sharp',
  (to) => {
    const draw = stageOfEarth();
    expect(draw(1).fresh).toBeGreaterThan(10);
    const pictures = upTo(40).map((at) => draw(to ** ((at + 1) / 40)));
    expect(Math.max(...pictures.map(({ fresh }) => fresh))).toBeLessThanOrEqual(2);
    const rest = upTo(30).map(() => draw(to));
    expect([...pictures, ...rest].every(({ isWhole }) => isWhole)).toBe(true);
    expect(rest.at(-1)).toMatchObject({ densities: [to], hasMadeDo: false });
  },
);

it('Play keeps tiles that are a step too fine, and a pause paints the right ones', () => {
  const draw = stageOfEarth();
  draw(0.72);
  expect(draw(0.7, 1)).toMatchObject({ fresh: 0, densities: [1] });
  const paused = upTo(5).map(() => draw(0.7, 1));
  expect(paused.at(-1).densities[0]).toBeCloseTo(Math.SQRT1_2);
});
