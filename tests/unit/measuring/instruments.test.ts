import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatIn } from '../../../src/i18n/format.ts';
import { metresText, unitText } from '../../../src/i18n/measures.ts';
import { addProp } from '../../../src/scene/commands/things.ts';
import { flipThings, scaleThings } from '../../../src/scene/commands/transform.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { heightOf, isOverWater, putAtHeight } from '../../../src/scene/measuring/height.ts';
import { endsOf, metresOf } from '../../../src/scene/measuring/tape.ts';
import { nameOf } from '../../../src/scene/summary.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

describe('a tape', () => {
  async function laid() {
    const editor = new TestEditor().take({ kind: 'prop', prop: 'tape' }).tap(1024, GROUND - 320);
    editor.tool.handles();
    await vi.dynamicImportSettled();
    await vi.waitFor(() => editor.handle('End of the tape'));
    return { editor, tape: () => editor.scene.props[0] };
  }

  test('comes 2 m long, and is pulled out by one end in one undo step', async () => {
    const { editor, tape } = await laid();
    expect(metresOf(tape())).toBe(2);
    editor.dragHandle('End of the tape', 820 + 3.25 * 204, GROUND - 300);
    expect(metresOf(tape())).toBeCloseTo(3.25);
    expect(endsOf(tape())[0]).toEqual({ x: 820, y: GROUND - 320 });
    expect(tape().rotation).toBeUndefined();
    expect(editor.undoAll()).toBe(2);
  });

  test('finds the ground with its nought, and measures aslant', async () => {
    const { editor, tape } = await laid();
    editor.dragHandle('Start of the tape', 1228 - 240, GROUND - 9);
    expect(metresOf(tape())).toBeCloseTo(400 / 204, 2);
    expect(Math.abs(endsOf(tape())[0].y - GROUND)).toBeLessThan(1);
  });

  test('still reads true once it is made bigger and flipped', async () => {
    const { editor, tape } = await laid();
    editor.apply(scaleThings([tape().id], 2));
    editor.apply(flipThings([tape().id]));
    const [nought] = endsOf(tape());
    editor.tapHandle('End of the tape');
    expect(metresOf(tape())).toBeCloseTo(4.5);
    expect(endsOf(tape())[0].x).toBeCloseTo(nought.x);
  });
});

test('a stopwatch gives a trail to the nearest loose thing, whichever is put first', () => {
  const ball = { id: 11, kind: 'ball', position: { x: 1600, y: 400 } };
  const watch = addProp({ kind: 'stopwatch', position: { x: 1500, y: 600 } });
  const late = new TestEditor({ props: [CRATE, ball] });
  late.apply(watch);
  expect(late.scene.props.map(({ trail }) => trail)).toEqual([undefined, true, undefined]);
  const early = new TestEditor();
  early.apply(watch);
  early.take({ kind: 'prop', prop: 'ball' }).tap(900, 300);
  expect(early.scene.props[1].trail).toBe(true);
});

test('a height is from the underside to the ground', () => {
  const editor = new TestEditor({
    props: [{ ...CRATE, position: { x: 1024, y: 700 }, rotation: Math.PI / 4 }],
  });
  editor.apply(putAtHeight(10, 2));
  expect(editor.scene.props[0].position.y).toBeCloseTo(GROUND - 408 - 48 * Math.SQRT2, 3);
  expect(heightOf({ ...editor.scene, terrain: [] }, 10)).toBeUndefined();
});

test('over water a height is to the surface, and under it to the bed', () => {
  const { scene: dry } = new TestEditor({ props: [CRATE] });
  const place = { position: { x: 0, y: GROUND - 408 }, size: { x: 2000, y: 408 } };
  const pond = { id: 20, shape: 'ground', material: 'water', ...place };
  const editor = new TestEditor({ props: [CRATE], terrain: [...dry.terrain, pond] });
  const height = () => [heightOf(editor.scene, 10), isOverWater(editor.scene, 10)];
  editor.apply(putAtHeight(10, 1));
  expect(height()).toEqual([1, false]);
  editor.apply(putAtHeight(10, 3));
  expect(height()).toEqual([1, true]);
  editor.apply(putAtHeight(10, 0));
  expect(height()).toEqual([0, true]);
  expect(editor.scene.props[0].position.y).toBe(GROUND - 408 - 48);
  expect(nameOf(editor.scene, 20)).toBe('Water');
});

test('what is joined is as high as its lowest part, and is raised as one', () => {
  const upper = { ...CRATE, id: 11, position: { x: 1024, y: GROUND - 130 } };
  const joints = [
    { id: 12, kind: 'glue', a_id: 10, b_id: 11, position: { x: 1024, y: GROUND - 90 } },
  ];
  const editor = new TestEditor({ props: [CRATE, upper], joints });
  expect(heightOf(editor.scene, 11)).toBe(0);
  editor.apply(putAtHeight(11, 1));
  expect(editor.scene.props.map(({ position }) => GROUND - position.y)).toEqual([
    48 + 204,
    130 + 204,
  ]);
});

describe('a thirteenth trail', () => {
  const balls = (count) =>
    Array.from({ length: count }, (_, at) => ({ ...CRATE, id: 10 + at, trail: true }));

  test('is refused in a file, by its place', () => {
    const { error } = readValue({ version: '1.1', props: balls(13) });
    expect(JSON.stringify(error)).toMatch(/props\[12\]\.trail.*over the limit of 12 trails/);
  });

  test('is refused in the editor', () => {
    const editor = new TestEditor({ props: balls(12) });
    editor.apply(addProp({ kind: 'ball', position: { x: 0, y: 0 }, trail: true }));
    expect(editor.scene.props).toHaveLength(12);
    expect(editor.told[0].why()).toMatch(/too many trails/);
  });
});

describe('numbers', () => {
  afterEach(() => formatIn('en'));

  test.each([
    ['en', /^2\.00 m$/],
    ['de', /^2,00\sm$/],
    ['uk', /^2,00\sм$/],
    ['ar', /^(2\.00|٢٫٠٠)\sمتر$/],
    ['zh', /^2\.00米$/],
  ])('are written as they are in %s', (language, wanted) => {
    formatIn(language);
    expect(metresText(2)).toMatch(wanted);
    expect(metresText(2)).toContain(unitText('meter'));
  });
});
