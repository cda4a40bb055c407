import { describe, expect, it } from 'vitest';
import { surfaceFor } from '../../../src/scene/geometry/ground.ts';
import { arch, through } from '../../support/strokes.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

const erasing = (scene) => new TestEditor(scene).take({ kind: 'erase' });
const surfaceAt = (editor, x) => surfaceFor(editor.scene.terrain, { x, y: -5000 })?.y;

describe('a scrub', () => {
  it.each([
    ['starts beside a crate', through([850, 850], [1200, 850])],
    [
      'flicks past a crate in one move',
      [
        [850, 850],
        [1300, 850],
      ],
    ],
    ['grazes the grass on its way to a crate', through([800, 870], [880, 906], [1100, 850])],
    ['starts on the grass beside a crate', through([880, 904], [1100, 840])],
  ])('that %s takes the crate and leaves the ground', (_, stroke) => {
    const editor = erasing({ props: [CRATE] });
    const { terrain } = editor.scene;
    expect(editor.drag(...stroke).scene).toMatchObject({ props: [], terrain });
    expect(editor.undoAll()).toBe(1);
  });

  it('in the ground digs, and spares what stands above', () => {
    const editor = erasing({ props: [CRATE] }).drag(...through([900, 940], [1160, 940]));
    expect(editor.scene.props).toEqual([CRATE]);
    expect(surfaceAt(editor, 1024)).toBeGreaterThan(GROUND + 64);
  });

  it('along the very top of bare ground digs it', () => {
    const editor = erasing().drag(...through([900, 906], [1160, 906]));
    expect(surfaceAt(editor, 1024)).toBeGreaterThan(GROUND + 32);
  });

  it('in empty sky costs no undo step', () => {
    expect(erasing().drag([900, 300], [1400, 400]).document.canUndo).toBe(false);
  });
});

it('a tap on a traced hill takes a bite, and leaves the rest', () => {
  const editor = new TestEditor().take({ kind: 'terrain', shape: 'ground', flip: false });
  editor.drag(...arch(800, 1700, GROUND, 256));
  const heights = () => [900, 1000, 1130].map((x) => Math.round(surfaceAt(editor, x)));
  const before = heights();
  editor.take({ kind: 'erase' }).tap(1000, before[1] + 10);
  expect(heights().map((y, index) => Math.sign(y - before[index]))).toEqual([0, 1, 0]);
});

describe('a rope', () => {
  const hook = { id: 11, kind: 'hook', position: { x: 1024, y: 300 } };
  const tied = { props: [CRATE, hook], ropes: [{ id: 12, from_id: 11, to_id: 10 }] };
  const untied = { props: tied.props, ropes: [] };

  it('is chosen by a tap near it, and has only Delete', () => {
    const editor = new TestEditor(tied).tap(1044, 560);
    expect(editor.edit.selection).toEqual([12]);
    expect(editor.tool.handles().map(({ label }) => label)).toEqual(['Delete']);
    expect(editor.tapHandle('Delete').scene).toMatchObject(untied);
    expect(editor.edit.selection).toEqual([]);
  });

  it('is erased by a tap, or by a stroke across it', () => {
    expect(erasing(tied).tap(1044, 560).scene).toMatchObject(untied);
    expect(erasing(tied).drag([850, 560], [1200, 560]).scene).toMatchObject(untied);
  });

  it('does not stand in the way of the things at its ends', () => {
    expect(new TestEditor(tied).tap(1024, 830).edit.selection).toEqual([CRATE.id]);
    expect(new TestEditor(tied).tap(1024, 310).edit.selection).toEqual([hook.id]);
  });
});
