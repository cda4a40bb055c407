import { describe, expect, it } from 'vitest';
import { copySelection } from '../../../src/editor/edit/selection-acts.ts';
import { holds } from '../../../src/maths/box.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { PIP as PIP_MEMBER } from '../../../src/scene/cast.ts';
import { addAction } from '../../../src/scene/commands/queue.ts';
import { PROPS, TOY_KINDS } from '../../../src/scene/props.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

const prop = (kind) => ({ kind: 'prop', prop: kind });
const figure = { kind: 'figure', member: PIP_MEMBER };
const placeable = TOY_KINDS.filter((kind) => kind !== 'drawn');

describe('a second tap on one spot in the ground', () => {
  it.each(placeable)('chooses the %s that is there, and hides no other behind it', (kind) => {
    const editor = new TestEditor();
    for (let tap = 0; tap < 3; tap++) editor.take(prop(kind)).tap(1280, 1050);
    expect(editor.scene.props).toHaveLength(1);
    expect(editor.edit.selection).toEqual([editor.scene.props[0].id]);
  });

  it('makes no second figure', () => {
    const editor = new TestEditor().take(figure);
    for (let tap = 0; tap < 15; tap++) editor.tap(1280, 1050);
    expect(editor.scene.stickmen).toHaveLength(2);
  });

  it('buries no ball in a crate', () => {
    const editor = new TestEditor({ props: [CRATE] }).take(prop('ball')).tap(1024, 1050);
    expect(editor.scene.props).toEqual([CRATE]);
    expect(editor.edit.selection).toEqual([CRATE.id]);
  });
});

it('puts a ball in a basket', () => {
  const editor = new TestEditor().take(prop('basket')).tap(1280, 1000);
  const { x, y } = editor.scene.props[0].position;
  editor.take(prop('ball')).tap(x, y);
  expect(editor.scene.props.map(({ kind }) => kind)).toEqual(['basket', 'ball']);
});

it.each(placeable)('dragging a %s just placed moves it', (kind) => {
  const editor = new TestEditor().take(prop(kind)).tap(1280, 416);
  editor.drag([1280, 416], [1536, 416]);
  expect(editor.scene.props.map(({ position }) => position)).toEqual([{ x: 1536, y: 416 }]);
});

it('moves a trampoline just placed, though the finger lands a little above it', () => {
  const editor = new TestEditor().take(prop('trampoline')).tap(1280, 1000);
  const top = GROUND - PROPS.trampoline.size.y;
  editor.drag([1280, top - 20], [1536, top - 20]);
  expect(editor.scene.props.map(({ position }) => position.x)).toEqual([1536]);
});

describe('a figure', () => {
  it.each([
    [10, GROUND],
    [32, GROUND],
    [64, GROUND],
    [320, GROUND - 320],
  ])('placed or dragged %i px above the ground has its feet at %i', (height, feet) => {
    const editor = new TestEditor().take(figure).tap(1280, GROUND - height);
    expect(editor.scene.stickmen[1].position).toEqual({ x: 1280, y: feet });
    editor.take({ kind: 'select' }).drag([576, 800], [832, 800 - height]);
    expect(editor.pip.position).toEqual({ x: 832, y: feet });
  });

  it('placed just above a plank stands on the plank', () => {
    const { y: thickness } = PROPS.plank.size;
    const plank = { id: 10, kind: 'plank', position: { x: 1280, y: GROUND - thickness / 2 } };
    const editor = new TestEditor({ props: [plank] }).take(figure).tap(1280, GROUND - 64);
    expect(editor.scene.stickmen[1].position.y).toBe(GROUND - thickness);
  });
});

describe('a copy', () => {
  it('is in sight, however long the row grows', () => {
    const editor = new TestEditor({ props: [CRATE] }).tap(1024, 848);
    for (let copy = 0; copy < 12; copy++) {
      copySelection(editor.edit.workbench);
      const { view, clear } = editor.camera;
      expect(holds(clear, toScreen(view, editor.scene.props.at(-1).position))).toBe(true);
    }
    expect(editor.scene.props).toHaveLength(13);
  });

  it('of a Move To stands its flag beside the first, and goes to the same place', () => {
    const editor = new TestEditor();
    editor.setMode('direct');
    const [move] = editor.quickMove(1280).pip.queue;
    editor.apply(addAction(editor.pip.id, move));
    expect(editor.tool.handles()).toMatchObject([
      { number: 1, at: move.target, offset: { x: 0 } },
      { number: 2, at: move.target, offset: { x: 60 } },
    ]);
  });

  it('never hides an earlier copy', () => {
    const editor = new TestEditor({ props: [CRATE] });
    for (let copy = 0; copy < 3; copy++) {
      editor.edit.select([CRATE.id]);
      copySelection(editor.edit.workbench);
    }
    expect(editor.scene.props.map(({ position }) => position.x)).toEqual([1024, 1184, 1344, 1504]);
  });
});
