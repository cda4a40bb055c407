import { describe, expect, it } from 'vitest';
import { Editor } from '../../../src/editor/editor.ts';
import { Governor } from '../../../src/render/governor.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { simulator } from '../../support/local.ts';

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

  it('remembers Direct, with the figure that was chosen', () => {
    const editor = new Editor(newStory());
    const [{ id, position }] = editor.scene.stickmen;
    editor.tool.tap({ x: position.x, y: position.y - 80 });
    editor.setMode('direct');
    expect(editor.mode).toBe('edit');
    editor.useSimulator(simulator);
    expect([editor.mode, editor.direct.figure.id]).toEqual(['direct', id]);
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

it('forecasts the scene as it now is, and gives way to Play until that stops', () => {
  const [editor, jobs] = [new TestEditor(), new SlowJobs()];
  const { forecast } = editor.direct;
  editor.useSimulator({ ...simulator, jobs });
  forecast.follow();
  editor.setMode('direct');
  editor.quickMove(900).quickMove(1200);
  expect(jobs.openJobs).toBe(1);
  editor.setMode('play');
  expect([jobs.openJobs, forecast.isThinking]).toEqual([1, false]);
  editor.stop();
  while (forecast.isThinking) jobs.deliver({ orders: 0, ticks: 7, replies: 1 });
  expect(editor.pip.queue.map(({ id }) => forecast.after(id).position.x)).toEqual([900, 1200]);
});
