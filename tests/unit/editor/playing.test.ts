import { describe, expect, it } from 'vitest';
import { pickThing } from '../../../src/editor/errands/pick-thing.ts';
import { distance } from '../../../src/maths/point.ts';
import { replaceAction } from '../../../src/scene/commands/queue.ts';
import { insertScene, removeScene } from '../../../src/scene/commands/story.ts';
import { simulator } from '../../support/local.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { goTo, runTo, say, sceneWith, storyOf, wait, whenTapped } from '../../support/stories.ts';
import { GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

function editing(...scenes) {
  const editor = new TestEditor();
  editor.open(storyOf(scenes));
  editor.setMode('direct');
  return editor;
}

function playing(...scenes) {
  const editor = editing(...scenes);
  editor.setMode('play');
  return editor;
}

const tapPip = (editor) => editor.tap(576, 750);

describe('nothing flashes more than three times a second:', () => {
  it('two scenes that lead to each other', () => {
    const editor = playing(sceneWith(1, [goTo(2)]), sceneWith(2, [goTo(1)]));
    const keys = Array.from({ length: 210 }, () => editor.watch(1 / 60).playback.scene.key);
    expect(keys.filter((key, at) => key !== keys[at - 1])).toEqual([1, 2, 1, 2]);
  });

  it('the mark of a rule that fires ten times a second', () => {
    const editor = playing(sceneWith(1, [], { rules: [whenTapped(PIP, say('Hi'))] }));
    let flashes = 0;
    for (let tick = 0; tick < 60; tick++) {
      if (tick % 6 === 0) tapPip(editor);
      flashes += editor
        .watch(1 / 60)
        .playback.overlays()
        .filter(({ age }) => age < 0.02).length;
    }
    expect(editor.playback.run.marks).toHaveLength(10);
    expect(flashes).toBeGreaterThan(0);
    expect(flashes).toBeLessThanOrEqual(3);
  });
});

it('a scene that is done stays for its author, who can go on with Next', () => {
  const editor = playing(sceneWith(1, [say('One')]), sceneWith(2, [], { title: 'Later' }));
  const { playback } = editor.watch(6);
  expect([playback.scene.key, playback.hasNext]).toEqual([1, true]);
  playback.next();
  expect([playback.scene.key, playback.tick, playback.hasNext]).toEqual([2, 0, false]);
  playback.again();
  expect(playback.scene.key).toBe(2);
  playback.restart();
  expect(playback.scene.key).toBe(1);
});

it('a change of scene that was due is forgotten by going back and doing otherwise', () => {
  const rules = [whenTapped(PIP, goTo(2)), whenTapped(9, say('Stay'))];
  const props = [{ id: 9, kind: 'crate', position: { x: 1200, y: GROUND - 48 } }];
  const editor = playing(sceneWith(1, [], { props, rules }), sceneWith(2));
  tapPip(editor.watch(0.5)).watch(0.2).playback.seek(10);
  editor.playback.setPaused(false);
  expect(editor.tap(1200, GROUND - 48).watch(3).playback.scene.key).toBe(1);
});

describe('while paused', () => {
  it('things are picked where they are, not where they started', () => {
    const ball = { id: 9, kind: 'ball', position: { x: 1400, y: 100 } };
    const editor = playing(sceneWith(1, [runTo(1000)], { props: [ball] }));
    editor.watch(4).playback.setPaused(true);
    const [{ joints }, { position }] = [editor.frame.figures[0], editor.frame.props[0]];
    const pickedAt = ({ x, y }) => {
      let picked;
      const question = { hint: () => '', wanted: 'thing', chosen: (id) => (picked = id) };
      editor.errands.start(pickThing(editor, question));
      const isRinged = editor.tool
        .overlays()
        .some(({ at, radius }) => distance(at, { x, y }) < radius);
      editor.tool.tap({ x, y });
      return [picked, isRinged];
    };
    expect([position, joints.hip].map(pickedAt)).toEqual([
      [9, true],
      [PIP, true],
    ]);
    for (const start of [ball.position, { x: 576, y: 750 }])
      expect(pickedAt(start)).toEqual([undefined, false]);
  });

  it.each([
    ['here', undefined],
    ['in a worker', new SlowJobs()],
  ])('Undo of the lit card has the run say its words, with the taps so far: %s', (_, jobs) => {
    const rules = [whenTapped(PIP, { type: 'jump' })];
    const editor = editing(sceneWith(1, [wait(1), say('Old words', 5)], { rules }));
    editor.apply(replaceAction(PIP, { ...editor.pip.queue[1], text: 'New words' }));
    if (jobs) editor.useSimulator({ ...simulator, jobs });
    editor.setMode('play');
    const { playback } = editor;
    while (playback.tick < 240) {
      if (playback.tick > 20 && playback.run.inputs.length === 0) tapPip(editor);
      jobs?.catchUp();
      editor.watch(1 / 60);
    }
    playback.setPaused(true);
    const [{ tick }, heard] = [playback, []];
    editor.played.listen((report) => heard.push(report));
    const shown = () => {
      jobs?.catchUp();
      return [playback.tick, playback.frame.figures[0].speech.text, playback.run.marks.length];
    };
    editor.undo();
    expect(shown()).toEqual([tick, 'Old words', 1]);
    editor.redo();
    expect(shown()).toEqual([tick, 'New words', 1]);
    expect([playback.paused, heard]).toEqual([true, []]);
  });
});

describe("a scene's take", () => {
  const tappable = (key) => sceneWith(key, [], { rules: [whenTapped(PIP, say('Hi'))] });
  const ticksOf = (editor, key) =>
    editor.takes.all
      .get(key)
      ?.flat()
      .map(({ tick }) => tick);
  function play(editor, index, tapAt) {
    editor.showScene(index);
    editor.setMode('play');
    for (let tick = 0; tick < 60; tick++) {
      if (tick + 1 === tapAt) editor.playback.input({ type: 'tap', id: PIP });
      editor.playback.play(1, 0);
    }
    editor.stop();
  }

  it('is its last, outlives a Play that nobody touched, and is no edit', () => {
    const editor = editing(tappable(1), tappable(2));
    const { story } = editor;
    for (const [index, tapAt] of [[0, 10], [1, 20], [0, 30], [0]]) play(editor, index, tapAt);
    expect([ticksOf(editor, 1), ticksOf(editor, 2)]).toEqual([[30], [20]]);
    expect([editor.story === story, editor.canUndo]).toEqual([true, false]);
  });

  it('goes and comes back with its scene, and never passes to a new one or another story', () => {
    const editor = editing(tappable(1), tappable(2));
    play(editor, 1, 20);
    editor.applyToStory(removeScene(1));
    editor.applyToStory(insertScene(1, editor.story.scenes[0]));
    expect([editor.story.scenes[1].key, ticksOf(editor, 2)]).toEqual([2, undefined]);
    editor.undoAll();
    expect(ticksOf(editor, 2)).toEqual([20]);
    editor.open(editor.story);
    expect(editor.takes.all.size).toBe(0);
  });
});
