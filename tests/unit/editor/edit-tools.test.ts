import { describe, expect, it } from 'vitest';
import { PIP as PIP_MEMBER } from '../../../src/scene/cast.ts';
import { surfaceFor } from '../../../src/scene/geometry/ground.ts';
import { LIMITS } from '../../../src/scene/limits.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const ground = { kind: 'terrain', shape: 'ground', flip: false };
const surfaceAt = (editor, x) => surfaceFor(editor.scene.terrain, { x, y: -5000 })?.y;

it('puts the knobs away while a thing is carried, but not while one of them is dragged', () => {
  const editor = new TestEditor({ props: [CRATE] });
  const { x, y } = CRATE.position;
  editor.down(x, y).moveTo(x + 256, y);
  expect(editor.tool.handles()).toEqual([]);
  const handle = editor.up().handle('Size handle');
  editor.down(handle.at.x, handle.at.y, { handle }).moveTo(x + 512, y - 256);
  expect(editor.tool.handles().map(({ label }) => label)).toContain('Size handle');
});

describe('placing', () => {
  it('puts a prop on the grid with snap on, and under the finger with snap off', () => {
    const editor = new TestEditor().take({ kind: 'prop', prop: 'ball' }).tap(1003, 405);
    editor.edit.set({ snap: false });
    editor.tap(1403, 405);
    expect(editor.scene.props.map(({ position }) => position)).toEqual([
      { x: 992, y: 416 },
      near(1403, 405),
    ]);
  });

  it.each([
    ['ball', { kind: 'prop', prop: 'ball' }, 'props', GROUND - 32],
    ['crate', { kind: 'prop', prop: 'crate' }, 'props', GROUND - 48],
    ['figure', { kind: 'figure', member: PIP_MEMBER }, 'stickmen', GROUND],
  ])('lifts a %s out of the ground, exactly as its ghost showed', (_, brush, list, y) => {
    const editor = new TestEditor().take(brush).down(1280, 1000);
    const [ghost] = editor.tool.overlays();
    editor.up();
    expect(editor.scene[list].at(-1).position).toEqual({ x: 1280, y });
    expect(ghost.scene[list]).toEqual([editor.scene[list].at(-1)]);
    expect(editor.tool.overlays()).toEqual([]);
  });

  it('gives a second Pip a name of its own', () => {
    const editor = new TestEditor().take({ kind: 'figure', member: PIP_MEMBER }).tap(1280, 800);
    expect(editor.scene.stickmen.map(({ name }) => name)).toEqual(['Pip', 'Pip 2']);
  });

  it('refuses a prop beyond the limit, and says so', () => {
    const props = Array.from({ length: LIMITS.props }, (_, at) => ({ ...CRATE, id: 10 + at }));
    const editor = new TestEditor({ props }).take({ kind: 'prop', prop: 'ball' }).tap(1500, 300);
    expect(editor.scene.props).toBe(props);
    expect(editor.told[0].why()).toMatch(/full/);
  });
});

describe('terrain', () => {
  it('paints blocks edge to edge along a quick drag, as one undo step', () => {
    const editor = new TestEditor().take(ground).drag([1024, 512], [1536, 512]);
    const painted = editor.scene.terrain.slice(1).map(({ position }) => position);
    expect(painted).toEqual([960, 1088, 1216, 1344, 1472].map((x) => ({ x, y: 448 })));
    expect(editor.undoAll()).toBe(1);
  });

  it('lifts what it is painted over', () => {
    const editor = new TestEditor({ props: [CRATE] }).take(ground).drag([576, 832], [1088, 832]);
    expect(editor.pip.position.y).toBe(GROUND - 128);
    expect(editor.scene.props[0].position.y).toBe(GROUND - 128 - 48);
  });

  it('digs a hole in a wide piece and leaves the rest', () => {
    const editor = new TestEditor().take({ kind: 'erase' }).tap(1280, GROUND + 64);
    expect([1210, 1220, 1340, 1350].map((x) => surfaceAt(editor, x))).toEqual([
      GROUND,
      GROUND + 128,
      GROUND + 128,
      GROUND,
    ]);
  });

  it('rubs out a prop and spares the ground behind it', () => {
    const editor = new TestEditor({ props: [CRATE] });
    const { terrain } = editor.scene;
    editor.take({ kind: 'erase' }).drag([1024, 860], [1024, 1000]);
    expect(editor.scene.props).toEqual([]);
    expect(editor.scene.terrain).toEqual(terrain);
  });
});

describe('choosing and moving', () => {
  it('measures a drag from where it began, so small movements add up', () => {
    const editor = new TestEditor({ props: [CRATE] }).down(1024, 848).moveTo(1064, 700);
    for (let x = 1064; x <= 1124; x += 3) editor.moveTo(x, 700);
    expect(editor.up().scene.props[0].position).toEqual({ x: 1120, y: 704 });
    expect(editor.undoAll()).toBe(1);
  });

  it('takes a wobbly tap for a tap', () => {
    const editor = new TestEditor({ props: [CRATE] }).drag([1024, 848], [1034, 840]);
    expect(editor.edit.selection).toEqual([CRATE.id]);
    expect(editor.document.canUndo).toBe(false);
  });

  it('pans on ground that is not chosen, and moves it once it is', () => {
    const editor = new TestEditor();
    const { centre } = editor.camera.view;
    editor.drag([1200, 1000], [1400, 1000]);
    expect(editor.camera.view.centre.x).toBeCloseTo(centre.x - 200);
    editor.tap(1200, 1000).drag([1200, 1000], [1264, 1064]);
    expect(editor.scene.terrain[0].position).toEqual({ x: -576, y: GROUND + 64 });
  });

  it('moves several things together after a box is drawn round them', () => {
    const editor = new TestEditor({ props: [CRATE] });
    editor.edit.set({ several: true });
    editor.drag([400, 500], [1200, 880]).drag([1024, 848], [1152, 848]);
    expect([editor.pip.position.x, editor.scene.props[0].position.x]).toEqual([704, 1152]);
  });

  it('turns, stretches, flips and deletes, one undo step each', () => {
    const ramp = { id: 11, shape: 'ramp', position: { x: 1024, y: 512 }, size: { x: 256, y: 128 } };
    const editor = new TestEditor({ terrain: [ramp] }).tap(1250, 620);
    const piece = () => editor.scene.terrain[0];
    editor.dragHandle('Size handle', 1344, 384);
    expect(piece()).toMatchObject({ position: { x: 1024, y: 384 }, size: { x: 320, y: 256 } });
    // The top left corner, at (-160, -128) from the centre, goes a quarter turn round.
    editor.dragHandle('Turn handle', 1184 + 128, 512 - 160);
    expect(piece().rotation).toBeCloseTo(Math.PI / 2);
    editor.pressTile('Flip');
    expect(piece()).toMatchObject({ flip: true, rotation: expect.closeTo(-Math.PI / 2) });
    expect(editor.tapHandle('Delete').scene.terrain).toEqual([]);
    expect(editor.undoAll()).toBe(4);
  });

  it('keeps a grown crate standing on the ground', () => {
    const editor = new TestEditor({ props: [CRATE] }).tap(1024, 848).tapHandle('Size handle');
    editor.pressTile('Bigger');
    expect(editor.scene.props[0]).toMatchObject({ scale: 1.25, position: { y: GROUND - 60 } });
  });
});

describe.each([
  ['moving', { kind: 'select' }],
  ['painting', ground],
  ['erasing', { kind: 'erase' }],
  ['placing', { kind: 'prop', prop: 'ball' }],
  ['drawing', { kind: 'draw' }],
])('in the middle of %s', (_, brush) => {
  const midDrag = () =>
    new TestEditor({ props: [CRATE] })
      .take(brush)
      .down(1024, 848)
      .moveTo(1300, 600)
      .moveTo(1400, 800);

  it.each([
    ['a second finger', (editor) => editor.down(300, 300, { id: 1 }).up(1)],
    ['a cancelled touch', (editor) => editor.gestures.lose(0)],
    ['Escape', (editor) => editor.back()],
    ['a change of mode', (editor) => editor.setMode('direct')],
  ])('%s leaves no trace', (_, interrupt) => {
    const editor = midDrag();
    interrupt(editor);
    editor.up();
    expect(editor.document.canUndo).toBe(false);
    expect(editor.document.shown).toBe(editor.scene);
  });

  it('a palm changes nothing', () => {
    const editor = midDrag().down(300, 1000, { id: 1, width: 230 });
    editor.gestures.lose(1);
    expect(editor.up().scene).toEqual(midDrag().up().scene);
    expect(editor.document.canUndo).toBe(true);
  });
});

it('works on beside a hand that has been resting on the screen', () => {
  const editor = new TestEditor().take({ kind: 'prop', prop: 'ball' }).down(200, 1000, { id: 1 });
  editor.time += 2000;
  editor.tap(1280, 320).up(1);
  expect(editor.scene.props.map(({ position }) => position)).toEqual([{ x: 1280, y: 320 }]);
});

it('ties a rope by two taps or by a drag, once', () => {
  const other = { ...CRATE, id: 11, position: { x: 1400, y: 848 } };
  const editor = new TestEditor({ props: [CRATE, other] }).take({ kind: 'rope' });
  editor.tap(1024, 848).tap(1400, 848).drag([1400, 848], [1024, 848]);
  expect(editor.scene.ropes).toEqual([{ id: 12, from_id: 10, to_id: 11 }]);
});

it('makes a prop of a drawn shape, and of tapped corners', () => {
  const editor = new TestEditor().take({ kind: 'draw' });
  editor.drag([1000, 200], [1200, 200], [1200, 400], [1000, 400], [1000, 230]);
  editor.tap(1408, 192).tap(1600, 384).tap(1408, 384).tap(1408, 192);
  const [square, triangle] = editor.scene.props;
  expect(square).toMatchObject({ kind: 'drawn', position: { x: 1100, y: 300 } });
  expect([square.outline.length, triangle.outline.length]).toEqual([4, 3]);
});
