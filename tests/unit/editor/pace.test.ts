import { describe, expect, it } from 'vitest';
import { Editor } from '../../../src/editor/editor.ts';
import * as simulator from '../../../src/editor/simulator.ts';
import { Governor } from '../../../src/render/governor.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';
import { TestEditor } from '../../support/test-editor.ts';

describe('before the simulator has loaded', () => {
  it('remembers Play, and starts when it comes', () => {
    const editor = new Editor(newStory());
    editor.setMode('play');
    expect(editor.playback).toBeUndefined();
    editor.useSimulator(simulator);
    expect(editor.mode).toBe('play');
  });

  it.each([
    ['Edit is pressed', (editor) => editor.setMode('edit')],
    ['another story opens', (editor) => editor.open(newStory())],
  ])('forgets Play when %s', (_, act) => {
    const editor = new Editor(newStory());
    editor.setMode('play');
    act(editor);
    editor.useSimulator(simulator);
    expect(editor.mode).toBe('edit');
  });

  it('holds the look ahead back', () => {
    const editor = new Editor(newStory());
    editor.setMode('direct');
    expect(editor.direct.foresight.wantsTime).toBe(false);
    editor.useSimulator(simulator);
    expect(editor.direct.foresight.wantsTime).toBe(true);
  });
});

it('plays slower on a slow tablet, to the same outcome', async () => {
  const [quick, slow] = [60, 7].map((framesPerSecond) => {
    const [editor, governor] = [new TestEditor(busyScene(2)), new Governor(2)];
    editor.setMode('play');
    let frames = 0;
    for (; editor.playback.tick < 300; frames++)
      editor.playback.advance(governor.pace(1 / framesPerSecond));
    return { seconds: frames / framesPerSecond, insides: editor.playback.run.lookInside(300) };
  });
  expect(quick.seconds).toBeCloseTo(5, 1);
  expect(slow.seconds).toBeGreaterThan(6);
  expect((await slow.insides).hash).toBe((await quick.insides).hash);
});
