import { beforeAll, describe, expect, it } from 'vitest';
import { freeSpot } from '../../../src/editor/edit/free-spot.ts';
import { waterCode } from '../../../src/editor/water-code.ts';
import { boxAround, holds } from '../../../src/maths/box.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { addFigure, addProp } from '../../../src/scene/commands/things.ts';
import { moveThings } from '../../../src/scene/commands/transform.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { surfaceFor } from '../../../src/scene/geometry/ground.ts';
import { landAt } from '../../../src/scene/geometry/hit.ts';
import { poolsOf } from '../../../src/scene/geometry/pools.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { isWater } from '../../../src/scene/terrain.ts';
import { untilWhole } from '../../../src/state/on-demand.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';
import { dice, howMany, piece } from '../sim/support/scenes.ts';

beforeAll(() => untilWhole(waterCode));

const LAND = { kind: 'terrain', shape: 'ground', flip: false };

function holding(editor, material) {
  editor.edit.set({ material });
  return editor.take(LAND);
}

const on = (...terrain) =>
  holding(
    new TestEditor({
      stickmen: [],
      terrain: terrain.map((each, at) => ({ id: 10 + at, ...each })),
    }),
    'water',
  );
const ground = (left, top, right, bottom = 1400, more = {}) =>
  piece('ground', left, top, right - left, bottom - top, more);

/** A pit from 400 to 1000, 400 deep, whose right bank is 100 lower than its left. */
const PIT = [ground(0, 500, 400), ground(400, 900, 1000), ground(1000, 600, 1400)];

const pools = ({ scene }) => poolsOf(scene.terrain);
const isWet = (editor, x, y) =>
  pools(editor).some((pool) => holds(pool, { x, y })) && !landAt(editor.scene, { x, y });

/** No water has dry air beside it or under it, and none is missing over the bed. */
function leaksIn(editor) {
  const isDry = (x, y) => !isWet(editor, x, y) && !landAt(editor.scene, { x, y });
  return pools(editor).flatMap(({ left, top, right, bottom }) => {
    const found = [];
    for (let y = top + 1.3; y < bottom; y += 7)
      for (const [x, out] of [
        [left, -0.7],
        [right, 0.7],
      ])
        if (isWet(editor, x - out, y) && isDry(x + out, y)) found.push({ x, y });
    for (let x = left + 1.3; x < right; x += 7)
      if (isWet(editor, x, bottom - 0.7) && isDry(x, bottom + 0.7)) found.push({ x, y: bottom });
    return found;
  });
}

describe('water that is poured', () => {
  it('on a new scene digs a pond with one tap, beside the figure, as one step', () => {
    const editor = holding(new TestEditor(), 'water').tap(960, GROUND - 40);
    const [pond, ...others] = pools(editor);
    expect([others, leaksIn(editor), pond.top]).toEqual([[], [], GROUND + 16]);
    expect(pond.bottom - pond.top).toBeGreaterThan(240);
    expect(pond.right - pond.left).toBeGreaterThan(PROPS.ship.size.x);
    expect(isWet(editor, 960, GROUND + 100)).toBe(true);
    expect(surfaceFor(editor.scene.terrain, { x: editor.pip.position.x, y: 0 }).y).toBe(GROUND);
    expect(
      readFile(new TextEncoder().encode(JSON.stringify(editor.scene))).value.scene.terrain,
    ).toEqual(editor.scene.terrain);
    expect(editor.undoAll()).toBe(1);
  });

  it('along a drag makes a pond as wide as that', () => {
    const editor = holding(new TestEditor(), 'water').drag(
      [800, GROUND],
      [1000, GROUND + 20],
      [1312, GROUND],
    );
    const bedAt = (x) => surfaceFor(editor.scene.terrain, { x, y: 0 }).y;
    expect([799, 810, 1302, 1313].map((x) => bedAt(x) > GROUND)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect([pools(editor).length, leaksIn(editor)]).toEqual([1, []]);
  });

  it('stands as high as the finger, rises with each tap, and stops below the lower bank', () => {
    const editor = on(...PIT).tap(700, 800);
    expect(pools(editor)).toEqual([{ left: 400, right: 1000, top: 800, bottom: 900 }]);
    expect(pools(editor.tap(700, 850))[0].top).toBe(768);
    expect(pools(editor.tap(700, 100))).toEqual([
      { left: 400, right: 1000, top: 616, bottom: 900 },
    ]);
    expect(editor.tap(700, 100).told.map(({ why }) => why())).toEqual(['It is full to the top.']);
    expect(editor.scene.terrain.filter(isWater)).toHaveLength(1);
  });

  it('goes over a low wall into the next hollow, but not into a sealed cave', () => {
    const cave = [
      ground(0, 500, 400),
      ground(400, 700, 700, 750),
      ground(400, 850, 700),
      ground(700, 650, 760),
      ground(760, 1000, 1000),
      ground(1000, 500, 1400),
    ];
    const editor = on(...cave).tap(900, 800);
    expect([isWet(editor, 900, 900), isWet(editor, 500, 690)]).toEqual([true, false]);
    editor.tap(900, 300);
    expect([isWet(editor, 500, 690), isWet(editor, 500, 800), isWet(editor, 900, 990)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(leaksIn(editor)).toEqual([]);
  });

  it('runs down a ramp to the hollow at its foot', () => {
    const editor = on(
      ground(0, 900, 2000),
      piece('ramp', 0, 300, 800, 600, { flip: true }),
      ground(1200, 700, 1400, 900),
    );
    expect(pools(editor.tap(100, 200)).map(({ top, right }) => [top, right])).toEqual([
      [716, 1200],
    ]);
    expect(leaksIn(editor)).toEqual([]);
  });

  it('fills any traced valley, and keeps its level as that is dug and built on', () => {
    for (let seed = 0; seed < howMany(6, 200); seed++) {
      const { roll } = dice(seed);
      const heights = [0, roll(-300, 0), roll(150, 300), roll(150, 400), roll(-300, 0), 0];
      const line = heights.map((y, at) => [200 + 300 * at, GROUND + y]);
      const editor = holding(
        holding(new TestEditor({ stickmen: [] }), 'grass').drag(...line),
        'water',
      ).tap(950, 400);
      expect([seed, isWet(editor, 950, GROUND + 60), leaksIn(editor)]).toEqual([seed, true, []]);
      editor
        .take({ kind: 'erase' })
        .tap(950, surfaceFor(editor.scene.terrain, { x: 950, y: 0 }).y + 40);
      holding(editor, 'stone').tap(roll(500, 1400), GROUND + roll(0, 200));
      expect([seed, pools(editor).length > 0, leaksIn(editor)]).toEqual([seed, true, []]);
    }
  });

  it('makes a river between two cliffs, and a sea beyond the land', () => {
    const editor = on(ground(0, 500, 400), ground(1000, 500, 1400)).tap(700, 400);
    expect(pools(editor)).toEqual([{ left: 400, right: 1000, top: 516, bottom: 1400 }]);
    editor.tap(1500, 700);
    expect([
      isWet(editor, 1401, 710),
      isWet(editor, 3000, 1300),
      isWet(editor, 1500, 690),
      isWet(editor, -10, 800),
    ]).toEqual([true, true, false, false]);
    expect(pools(on().tap(500, 700))[0].top).toBe(700);
  });

  it('says so where the land has no room', () => {
    const editor = on(ground(600, 700, 800, 720)).tap(700, 650);
    expect(editor.told.map(({ why }) => why())).toEqual(['There is no room for water here.']);
  });
});

describe('a pond', () => {
  const full = () => on(...PIT).tap(700, 100);

  it('falls to a notch that is dug in its bank, in the same step', () => {
    const editor = full().take({ kind: 'erase' }).drag([1024, 640], [1200, 640], [1390, 640]);
    expect(pools(editor)).toEqual([{ left: 400, right: 1000, top: 720, bottom: 900 }]);
    expect(editor.undoAll()).toBe(2);
  });

  it('drains when its bank is taken away', () => {
    const editor = full();
    editor.apply(moveThings([12], { x: 0, y: 400 }));
    expect(pools(editor)).toEqual([]);
  });

  it('is parted by a dam, and rubbed out a side at a time', () => {
    const editor = holding(full(), 'stone').drag([704, 860], [704, 700], [704, 560]);
    expect(pools(editor).map(({ left, right }) => [left, right])).toEqual([
      [400, 640],
      [768, 1000],
    ]);
    editor.take({ kind: 'erase' }).tap(500, 750);
    expect(pools(editor).map(({ left }) => left)).toEqual([768]);
  });

  it('that is dragged down in its hollow stands lower', () => {
    const editor = full();
    const { id } = editor.scene.terrain.at(-1);
    editor.apply(moveThings([id], { x: 50, y: 100 }));
    expect(editor.scene.terrain.filter(isWater)).toEqual([
      { id, ...ground(400, 716, 1000, 900, { material: 'water' }) },
    ]);
  });

  it('that a file stands in the open is left as it is', () => {
    const editor = on(ground(0, 900, 2000), ground(400, 600, 1000, 900, { material: 'water' }));
    holding(editor, 'stone').tap(1000, 850);
    expect(pools(editor)).toEqual([{ left: 400, right: 1000, top: 600, bottom: 900 }]);
  });

  it('takes a boat on its surface, and that a passenger on its deck', () => {
    const editor = full().take({ kind: 'prop', prop: 'canoe' }).tap(700, 700);
    const [{ position }] = editor.scene.props;
    const deck = position.y + PROPS.canoe.deck.y;
    expect([deck < 616, position.y + PROPS.canoe.size.y / 2 > 616]).toEqual([true, true]);
    editor.take({ kind: 'prop', prop: 'duck' }).tap(700, deck - 40);
    expect(editor.scene.props[1].position.y).toBeCloseTo(deck - PROPS.duck.size.y / 2);
  });
});

describe('a drawing at a pond', () => {
  const SURFACE = 600;
  const pond = () =>
    on(
      ...[ground(0, 584, 400), ground(400, 900, 1000), ground(1000, 584, 1400)],
      ground(400, SURFACE, 1000, 900, { material: 'water' }),
    );
  const corners = [-100, -50, -80, -50, -80, 30, 80, 30, 80, -50, 100, -50, 100, 50, -100, 50];
  const U = corners.flatMap((x, at) => (at % 2 ? [] : { x, y: corners[at + 1] }));
  const putAt = (y, more = {}) => {
    const editor = pond();
    editor.apply(addProp({ kind: 'drawn', outline: U, position: { x: 700, y }, ...more }));
    return editor.scene.props[0].position.y;
  };

  const feetAt = (y, scale, ...before) => {
    const editor = pond();
    const figure = { name: 'Pip', facing: 'right', position: { x: 700, y }, scale };
    for (const command of [...before, addFigure(figure)]) editor.apply(command);
    return editor.scene.stickmen[0].position.y;
  };

  it('is unlike a figure, which floats if it is out of its depth, and else stands', () => {
    // A person is out of its depth in 172 px, and the pond is 300 deep.
    expect(feetAt(880, 1)).toBeCloseTo(SURFACE + 172, 0);
    expect(feetAt(800, 0.5)).toBeCloseTo(SURFACE + 86, 0);
    expect(feetAt(880, 2)).toBe(900);
    expect(feetAt(300, 1)).toBe(300);
  });

  it('keeps a figure on its floor, however deep that is', () => {
    const boat = {
      kind: 'drawn',
      outline: U,
      position: { x: 700, y: 720 },
      scale: 3,
      pinned: true,
    };
    expect(feetAt(810, 1, addProp(boat))).toBe(810);
  });

  it('comes up with its lips dry if it is a U', () => {
    expect(putAt(780) - 50).toBeLessThan(SURFACE - 40);
    expect(putAt(780) + 50).toBeGreaterThan(SURFACE);
  });

  it('stays where it is put in the air, or if it is solid, pinned or upside down', () => {
    const others = [{ outline: [U[0], ...U.slice(5)] }, { pinned: true }, { rotation: Math.PI }];
    expect([putAt(500), ...others.map((more) => putAt(780, more))]).toEqual([500, 780, 780, 780]);
  });

  it('arrives from the paint box on the water, or beside it if it cannot float', () => {
    const editor = pond();
    const view = { ...editor.camera.view, zoom: 1 };
    const [from, to] = [0, 1400].map((x) => toScreen(view, { x, y: x * 0.8 }));
    const camera = { view, clear: boxAround([from, to]) };
    const spot = (floats) => freeSpot(editor.scene, camera, { x: 200, y: 100 }, floats);
    expect([spot(true).y, spot(false).y]).toEqual([SURFACE, 584]);
  });
});
