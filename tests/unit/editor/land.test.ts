import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { earthworksOf } from '../../../src/editor/edit/land/trace.ts';
import { copySelection } from '../../../src/editor/edit/selection-acts.ts';
import { centreOf } from '../../../src/maths/box.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { digTerrain, shapeTerrain } from '../../../src/scene/commands/landscape.ts';
import { scaleThings } from '../../../src/scene/commands/transform.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { solidSpans, surfaceFor } from '../../../src/scene/geometry/ground.ts';
import { terrainAt } from '../../../src/scene/geometry/hit.ts';
import { terrainIn } from '../../../src/scene/lookup.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { arch, through, wobbly } from '../../support/strokes.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';
import { go, play, sceneOf } from '../sim/support/scenes.ts';
import { howMany } from '../sim/support/scenes.ts';

function building(shape, options = {}, scene = {}) {
  const editor = new TestEditor(scene).take({ kind: 'terrain', shape, flip: false });
  editor.edit.set(options);
  return editor;
}

const surfaceAt = ({ scene }, x) => surfaceFor(scene.terrain, { x, y: -5000 })?.y;
const materialAt = ({ scene }, x, y) => terrainIn(scene, terrainAt(scene, { x, y })).material;
const across = (left, right) => upTo((right - left) / 4).map((step) => left + 4 * step + 0.7);

/** Solid from its surface down, with no step or slope that would stop a walker. */
function expectSound(editor, left = 0, right = 2400) {
  const faults = across(left, right).filter(
    (x) =>
      solidSpans(editor.scene.terrain, x).length !== 1 ||
      Math.abs(surfaceAt(editor, x + 4) - surfaceAt(editor, x)) > 4.01,
  );
  expect(faults).toEqual([]);
}

function expectWalked({ scene: { terrain } }, from, to) {
  const [position, target] = [from, to].map((x) => surfaceFor(terrain, { x, y: -5000 }));
  const queue = [go(to, 'run', target.y)];
  const pieces = terrain.map((piece) => ({ ...piece, id: piece.id + 10_000 }));
  const { last } = play(sceneOf({ terrain: pieces, figure: { position }, queue }), { ticks: 900 });
  expect(Math.abs(last.joints.hip.x - to)).toBeLessThan(20);
}

describe.each([true, false])('a line traced with Ground, with snap %s,', (snap) => {
  it('becomes a filled hill that a figure runs over, in one undo step', () => {
    const editor = building('ground', { snap }).drag(...wobbly(arch(800, 1700, 880, 240), 8));
    expect(Math.abs(surfaceAt(editor, 1250) - 640)).toBeLessThan(24);
    expectSound(editor);
    expectWalked(editor, 600, 1900);
    expect(editor.undoAll()).toBe(1);
  });

  it('becomes a valley where it dips into the ground', () => {
    const editor = building('ground', { snap }).drag(...arch(800, 1600, GROUND, -150));
    expect(Math.abs(surfaceAt(editor, 1200) - GROUND - 150)).toBeLessThan(16);
    expectSound(editor);
  });

  it.each([-30, 0, 40])('turns the grass to ice, level with it, from %i px below it', (depth) => {
    const stroke = wobbly(through([800, GROUND + depth], [1500, GROUND + depth]), 14);
    const editor = building('ground', { snap, material: 'ice' }, { props: [CRATE] }).drag(
      ...stroke,
    );
    expect(new Set(across(600, 1700).map((x) => surfaceAt(editor, x)))).toEqual(new Set([GROUND]));
    const materials = [740, 850, 1450, 1560].map((x) => materialAt(editor, x, GROUND + 2));
    expect(materials).toEqual([undefined, 'ice', 'ice', undefined]);
    expect(editor.scene.props).toEqual([CRATE]);
  });
});

it('turns grass that is rubbed to and fro to ice, and builds no wall', () => {
  const rub = through([1100, 880], [1500, 830], [800, 930], [1450, 850], [900, GROUND]);
  const editor = building('ground', { material: 'ice' }).drag(...rub);
  expect(new Set(across(600, 1700).map((x) => surfaceAt(editor, x)))).toEqual(new Set([GROUND]));
  const materials = [740, 850, 1450, 1560].map((x) => materialAt(editor, x, GROUND + 2));
  expect(materials).toEqual([undefined, 'ice', 'ice', undefined]);
});

it.each([
  ['closed along its foot', through([1700, 880], [810, 890])],
  ['coloured in', through([1700, 880], [900, 860], [1500, 760], [1100, 720], [1300, 700])],
])('a hill that is %s is the same hill', (_, more) => {
  const hill = arch(800, 1700, 880, 240);
  const [plain, filled] = [hill, [...hill, ...more]].map((line) =>
    building('ground').drag(...line),
  );
  expect(filled.scene.terrain).toEqual(plain.scene.terrain);
});

it('still paints a loop in the air as blocks, with sky inside and beneath', () => {
  const loop = through([896, 192], [1408, 192], [1408, 576], [896, 576], [896, 192]);
  const { terrain } = building('ground').drag(...loop).scene;
  expect(solidSpans(terrain, 1152).map(({ top }) => top)).toEqual([128, 512, GROUND]);
});

describe('a traced hill, once tapped,', () => {
  function chosenHill() {
    const editor = building('ground').drag(...arch(800, 1700, GROUND, 240));
    const heights = across(700, 1800).map((x) => surfaceAt(editor, x));
    const expectHill = (place, factor = 1) =>
      expect(across(700, 1800).map((x) => surfaceAt(editor, place(x)))).toEqual(
        heights.map((y) => expect.closeTo(GROUND + (y - GROUND) * factor, 2)),
      );
    return { editor: editor.take({ kind: 'select' }).tap(1100, 850), expectHill };
  }

  it.each([1100, 1250, 1530])('is dragged along the ground in one piece, from x = %i', (x) => {
    const { editor, expectHill } = chosenHill();
    editor.drag([x, 850], [x + 125, 841]);
    expectHill((from) => from + 128);
  });

  it.each([0.8, 1.25])('is resized %f times without a crack', (factor) => {
    const { editor, expectHill } = chosenHill();
    const middle = centreOf(editor.edit.workbench.selection.box).x;
    editor.apply(scaleThings(editor.edit.selection, factor));
    expectHill((x) => middle + (x - middle) * factor, factor);
    expectSound(editor);
  });

  it('is deleted whole, and its copy is a hill of its own', () => {
    const { editor, expectHill } = chosenHill();
    copySelection(editor.edit.workbench);
    editor.tap(2200, 850).tapHandle('Delete');
    expect(surfaceAt(editor, 2200)).toBe(GROUND);
    expectHill((x) => x);
  });

  it('is let go whole by a second tap with Several', () => {
    const { editor } = chosenHill();
    editor.edit.set({ several: true });
    expect(editor.tap(576, 800).tap(1400, 850).edit.selection).toEqual([editor.pip.id]);
  });

  it('is still one hill after its ice, a bite, and a trip through a file', () => {
    const { editor } = chosenHill();
    editor.take({ kind: 'terrain', shape: 'ground' }).edit.set({ material: 'ice' });
    editor.drag(...arch(800, 1700, GROUND, 240).slice(22, 32));
    editor.take({ kind: 'erase' }).tap(1100, 720);
    const reopened = new TestEditor(readFile(Buffer.from(writeScene(editor.scene))).value.scene);
    expect(reopened.tap(1250, 850).tapHandle('Delete').scene.terrain).toEqual(newScene().terrain);
  });
});

it('ices a hill without changing its shape', () => {
  const hill = arch(800, 1700, GROUND, 240);
  const editor = building('ground').drag(...hill);
  const heights = () => across(700, 1800).map((x) => surfaceAt(editor, x));
  const before = heights();
  editor.edit.set({ material: 'ice' });
  editor.drag(...wobbly(hill, 10));
  expect(heights()).toEqual(before.map((y) => expect.closeTo(y, 1)));
  for (const x of [950, 1250, 1550])
    expect(materialAt(editor, x, surfaceAt(editor, x) + 2)).toBe('ice');
});

it('bridges a gap flush with the ground on either side', () => {
  const editor = building('ground');
  editor.apply(digTerrain([{ left: 1024, right: 1408, top: 800, bottom: 9000 }]));
  editor.drag(...wobbly(through([900, 900], [1550, 900]), 12));
  expect(new Set(across(800, 1700).map((x) => surfaceAt(editor, x)))).toEqual(new Set([GROUND]));
});

it('still paints a wall from an upright stroke', () => {
  const editor = building('ground').drag(...through([1280, 832], [1290, 448]));
  expect([1200, 1280, 1360].map((x) => surfaceAt(editor, x))).toEqual([GROUND, 384, GROUND]);
});

describe('a dragged ramp', () => {
  it.each([
    ['up', [896, 880], [1536, 576]],
    ['down', [1536, 576], [896, 930]],
  ])('is one slope from the ground to the finger, drawn %s', (_, from, to) => {
    const editor = building('ramp').drag(...wobbly(through(from, to), 6));
    expect(editor.scene.terrain.slice(1)).toMatchObject([
      { shape: 'ramp', position: { x: 896, y: 576 }, size: { x: 640, y: 320 } },
    ]);
  });

  it('is never too steep to climb', () => {
    const editor = building('ramp').drag(...through([1280, 890], [1408, 512]));
    expect(surfaceAt(editor, 1407.9)).toBeCloseTo(512, 0);
    expectSound(editor, 600, 1400);
  });

  it('is moved, not doubled, if it has just been placed', () => {
    const editor = building('ramp').tap(1280, 832);
    editor.drag([1350, 860], [1606, 860]);
    expect(editor.scene.terrain.slice(1)).toMatchObject([{ position: { x: 1408, y: 768 } }]);
  });
});

it('new land raises a flag, and the rule that waits there', () => {
  const target = { x: 1250, y: GROUND };
  const [pip] = newScene().stickmen;
  const trigger = {
    type: 'arrived_at_waypoint',
    source_id: pip.id,
    params: { waypoint_pos: target },
  };
  const editor = building(
    'ground',
    {},
    {
      stickmen: [{ ...pip, queue: [{ id: 20, type: 'move_to', style: 'walk', target }] }],
      rules: [{ id: 21, trigger, actions: [] }],
    },
  ).drag(...arch(800, 1700, GROUND, 240));
  const top = { x: 1250, y: surfaceAt(editor, 1250) };
  expect(top.y).toBeLessThan(700);
  expect(editor.pip.queue[0].target).toEqual(top);
  expect(editor.scene.rules[0].trigger.params.waypoint_pos).toEqual(top);
});

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

it('any hills that start and end near the ground are sound land, with Pip on top', () => {
  const hill = fc.record({
    left: between(300, 1000),
    width: between(250, 900),
    base: between(GROUND - 60, GROUND + 60),
    height: between(170, 420),
    wobble: between(0, 14),
    backwards: fc.boolean(),
    snap: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(hill, { minLength: 1, maxLength: 3 }), (hills) => {
      const editor = building('ground');
      for (const { left, width, base, height, wobble, backwards, snap } of hills) {
        const stroke = wobbly(arch(left, left + width, base, height), wobble, left);
        const line = (backwards ? stroke.reverse() : stroke).map(([x, y]) => ({ x, y }));
        editor.apply(
          shapeTerrain(earthworksOf(editor.scene.terrain, line, { material: 'grass', snap })),
        );
        expect(surfaceAt(editor, left + width / 2)).toBeLessThan(base - height + 70);
      }
      expectSound(editor);
      expect(editor.pip.position.y).toBeCloseTo(surfaceAt(editor, editor.pip.position.x), 2);
    }),
    { seed: 10, numRuns: howMany(8, 25), endOnFailure: true },
  );
});

it('digging any hole in a slope takes the hole, and nothing else', () => {
  const ramp = fc.record({ x: between(200, 700), y: between(140, 500), flip: fc.boolean() });
  fc.assert(
    fc.property(ramp, between(-100, 600), between(-100, 400), ({ flip, ...size }, left, top) => {
      const piece = { id: 1, shape: 'ramp', position: { x: 0, y: 0 }, size, flip };
      const scene = { ...newScene(), terrain: [piece] };
      const dug = digTerrain([{ left, top, right: left + 128, bottom: top + 128 }]).run(
        scene,
      ).value;
      const wrong = upTo(600)
        .map((at) => ({ x: (at % 30) * 24 + 0.37, y: Math.floor(at / 30) * 26 + 0.71 }))
        .filter((point) => {
          const inHole = [point.x - left, point.y - top].every((span) => span > 0 && span < 128);
          return !!terrainAt(dug, point) !== (!!terrainAt(scene, point) && !inHole);
        });
      expect(wrong).toEqual([]);
    }),
    { seed: 11, numRuns: howMany(20, 60) },
  );
});

it('a bite out of a hill leaves no crack beside or beneath it, wherever it falls', () => {
  const { scene } = building('ground').drag(...arch(800, 1700, GROUND, 240));
  for (let left = 1000; left < 1064; left += 5) {
    const hole = { left, right: left + 128, top: 600, bottom: 850 };
    const { terrain } = digTerrain([hole]).run(scene).value;
    const cracks = across(980, 1220).filter((x) => !terrainAt({ terrain }, { x, y: 870 }));
    expect(cracks).toEqual([]);
  }
});
