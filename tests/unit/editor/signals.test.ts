import { describe, expect, it, vi } from 'vitest';
import { shotOf } from '../../../src/editor/shot.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { signal, untilOutdated } from '../../../src/state/signals.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

const outdates = (read, change) => {
  const outdated = vi.fn();
  const stop = untilOutdated(read, outdated);
  change();
  stop();
  return outdated.mock.calls.length > 0;
};

describe('the picture is out of date after', () => {
  it.each([
    ['a ghost moves', { kind: 'prop', prop: 'ball' }, (editor) => editor.down(700, 300)],
    ['a corner is tapped', { kind: 'draw' }, (editor) => editor.tap(700, 300)],
    ['a rope is begun', { kind: 'rope' }, (editor) => editor.tap(1024, GROUND - 48)],
    ['a thing is chosen', { kind: 'select' }, (editor) => editor.tap(1024, GROUND - 48)],
    ['the grid is shown', { kind: 'select' }, (editor) => editor.edit.set({ grid: true })],
    ['a zoom', { kind: 'select' }, (editor) => editor.camera.zoomBy(2)],
    ['Play', { kind: 'select' }, (editor) => editor.setMode('play')],
  ])('%s', (_, brush, change) => {
    const editor = new TestEditor({ props: [CRATE] }).take(brush);
    expect(
      outdates(
        () => shotOf(editor),
        () => change(editor),
      ),
    ).toBe(true);
  });
});

it('lets the playhead wake only what shows it', () => {
  const editor = new TestEditor();
  editor.setMode('direct');
  editor.quickMove(1500).setMode('play');
  editor.watch(0.5);
  const { direct, document, playback } = editor;
  const panels = () => [editor.mode, editor.tool, direct.lockedCount, document.canUndo];
  expect(outdates(panels, () => editor.watch(1))).toBe(false);
  expect(
    outdates(
      () => playback.tick,
      () => editor.watch(1 / 60),
    ),
  ).toBe(true);
});

it('tries work that failed again after a change', () => {
  const [story, outdated] = [signal('broken'), vi.fn()];
  const draw = () => {
    throw new Error(story.value);
  };
  expect(() => untilOutdated(draw, outdated)).toThrow('broken');
  story.value = 'mended';
  expect(outdated).toHaveBeenCalledOnce();
});

it('opens a story in Edit, whatever mode the last one was in', () => {
  const editor = new TestEditor();
  editor.setMode('direct');
  editor.open(newStory());
  expect(editor.mode).toBe('edit');
});
