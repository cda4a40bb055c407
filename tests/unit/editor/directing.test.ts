import { describe, expect, it } from 'vitest';
import { poseFigure } from '../../../src/editor/errands/pose-figure.ts';
import { shotOf } from '../../../src/editor/shot.ts';
import { removeActions } from '../../../src/scene/commands/queue.ts';
import { addRule as addRuleTo } from '../../../src/scene/commands/rules.ts';
import { insertScene, removeScene } from '../../../src/scene/commands/story.ts';
import { removeThings } from '../../../src/scene/commands/things.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { ruleText } from '../../../src/scene/summary.ts';
import { restingFrame } from '../../../src/sim/resting.ts';
import { CRATE, GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

function directing(scene) {
  const editor = new TestEditor(scene);
  editor.setMode('direct');
  return editor;
}

function addRule(editor, when, answer, action = 'ragdoll') {
  editor.direct.editRule();
  const draft = editor.direct.ruleDraft;
  draft.chooseWhen(when);
  answer();
  draft.editAction(action);
  editor.direct.actionDraft.done();
  draft.done();
}

const namesOfLosses = (editor) => editor.document.wentAlong.map((loss) => loss());

describe('places', () => {
  it('reads a tap in the air or in the earth as the surface', () => {
    const editor = directing().quickMove(1000);
    editor.direct.begin('move_to');
    editor.tap(1200, GROUND + 90).direct.quickMove.add();
    expect(editor.pip.queue.map(({ target }) => target)).toEqual([
      { x: 1000, y: GROUND },
      { x: 1200, y: GROUND },
    ]);
  });

  it.each([
    ['over nothing', 1500],
    ['under a low roof', 900],
  ])('shows red %s, and goes on asking', (_, x) => {
    const block = (id, left, y, width) => ({
      id,
      shape: 'ground',
      position: { x: left, y },
      size: { x: width, y: 64 },
    });
    const editor = directing({ terrain: [block(1, 0, GROUND, 1200), block(9, 800, 700, 200)] });
    editor.direct.begin('move_to');
    editor.tap(x, 850);
    expect(new Set(editor.tool.overlays().map(({ tone }) => tone))).toEqual(new Set(['bad']));
    expect(editor.direct.quickMove.target).toBeUndefined();
  });
});

describe('flags', () => {
  const withWaypointRule = () => {
    const editor = directing().quickMove(1000).quickMove(1400);
    addRule(editor, 'arrived_at_waypoint', () => editor.tapHandle('Flag 2'));
    editor.direct.showList(undefined);
    return editor;
  };

  it('take the rules about them along when dragged', () => {
    const editor = withWaypointRule().dragHandle('Flag 2', 1600, GROUND);
    expect(editor.pip.queue[1].target).toEqual({ x: 1600, y: GROUND });
    expect(editor.scene.rules[0].trigger.params.waypoint_pos).toEqual({ x: 1600, y: GROUND });
    expect(ruleText(editor, editor.scene.rules[0])).toBe('When Pip gets to Flag 2, then Flop');
  });

  it('take the rules about them away when erased, and say so', () => {
    const editor = withWaypointRule();
    editor.apply(removeActions(PIP, [editor.pip.queue[1].id]));
    expect(editor.scene.rules).toEqual([]);
    expect(namesOfLosses(editor)).toEqual(['When Pip gets to Flag 2, then Flop']);
  });
});

it('names the rules and cards that go with a thing, and one undo brings all of it back', () => {
  const editor = directing({ props: [CRATE] });
  addRule(editor, 'collided', () => editor.tap(576, 800).tap(1024, 848));
  editor.direct.begin('kick');
  editor.direct.actionDraft.done();
  editor.tap(1024, 848).direct.actionDraft.done();
  const before = editor.scene;
  expect(before.stickmen[0].queue).toMatchObject([{ type: 'kick', prop_id: CRATE.id }]);

  editor.apply(removeThings([CRATE.id]));
  expect(namesOfLosses(editor)).toEqual(['When Pip bumps Crate, then Flop', 'Pip: Kick · Crate']);
  expect([editor.scene.rules, editor.pip.queue]).toEqual([[], []]);
  editor.undo();
  expect(editor.scene).toBe(before);
  expect(editor.document.wentAlong).toBeUndefined();
});

it('names what goes from other scenes with a scene, and only the part of a rule that goes', () => {
  const editor = directing();
  editor.applyToStory(insertScene(1, editor.scene));
  const go = { id: 0, type: 'go_to_scene', params: { scene_key: editor.story.scenes[1].key } };
  const flop = { id: 0, type: 'ragdoll', target_id: PIP, params: {} };
  const trigger = { type: 'tapped', source_id: PIP, params: {} };
  editor.apply(addRuleTo({ trigger, actions: [flop, go] }));
  const before = editor.story;

  editor.applyToStory(removeScene(1));
  expect(namesOfLosses(editor)).toEqual(['Scene 1 · When I tap Pip, then Go to scene · Scene 2']);
  expect(editor.scene.rules).toMatchObject([{ actions: [{ type: 'ragdoll' }] }]);
  editor.bringBack();
  expect(editor.story).toBe(before);
});

it('edits the action that was opened, though the queue has changed under it', () => {
  const editor = directing().quickMove(1000).quickMove(1400);
  const [first, second] = editor.pip.queue;
  editor.direct.editCard(second);
  editor.document.apply(removeActions(PIP, [first.id]));
  editor.direct.actionDraft.fields.set('style', 'run');
  editor.direct.actionDraft.done();
  expect(editor.pip.queue).toEqual([{ ...second, style: 'run' }]);
});

it('times speech by its length until the child sets the time', () => {
  const editor = directing();
  editor.direct.begin('speak');
  const { fields } = editor.direct.actionDraft;
  fields.set('text', 'x'.repeat(48));
  expect(fields.values.duration).toBe(5);
  fields.set('duration', 2);
  fields.set('text', 'x'.repeat(96));
  expect(fields.values.duration).toBe(2);
});

it('poses by drag and by taps, as one undo step, and Cancel keeps the old pose', () => {
  const editor = new TestEditor();
  poseFigure(editor, editor.pip);
  editor
    .dragHandle('Left hand', 636, 596)
    .tapHandle('Right foot')
    .tap(516, 856)
    .tapHandle('Left knee');
  editor.errand.answers[0].choose();
  const { pose } = editor.pip;
  expect(pose).toMatchObject({
    left_hand: { x: 60, y: -300 },
    right_foot: { x: -60, y: -40 },
    bends: { left_knee: true },
  });

  poseFigure(editor, editor.pip);
  editor.dragHandle('Head', 700, 700).back();
  expect(editor.document.shown.stickmen[0].pose).toBe(pose);
  expect(editor.undoAll()).toBe(1);
});

describe('Play', () => {
  const playing = () => {
    const editor = directing({ props: [CRATE] })
      .quickMove(1300)
      .quickMove(300);
    addRule(editor, 'collided', () => editor.tap(576, 800).tap(1024, 848));
    editor.setMode('play');
    return editor;
  };

  it.each([0, 0.5, 1.4, 2, 4])(
    'stopped after %s s shows the authored scene, unchanged',
    (seconds) => {
      const editor = playing();
      const file = writeScene(editor.scene);
      editor.watch(seconds).stop();
      expect(writeScene(editor.scene)).toBe(file);
      expect(shotOf(editor).frame).toEqual(restingFrame(editor.scene));
      expect(shotOf(editor).recent).toBeUndefined();
      expect(editor.mode).toBe('direct');
    },
  );

  it('locks cards that are done or running, and goes on with a later one changed', () => {
    const editor = directing().quickMove(876).quickMove(1500);
    editor.setMode('play');
    editor.watch(0.5).playback.setPaused(true);
    expect(editor.pip.queue.map(({ id }) => editor.direct.isLocked(id))).toEqual([true, false]);
    expect(editor.handle('Flag 1').locked).toBe(true);

    editor.dragHandle('Flag 2', 1100, GROUND);
    expect(editor.playback.tick).toBeCloseTo(30, -0.5);
    editor.playback.setPaused(false);
    expect(editor.watch(4).playback.frame.figures[0].position.x).toBe(1100);
    editor.stop();
    expect(editor.pip.queue[1].target.x).toBe(1100);
    editor.undo();
    expect(editor.pip.queue[1].target.x).toBe(1500);
  });

  it('plays a quarter as fast in slow motion, and scrubs back to the same picture', () => {
    const editor = playing();
    const { playback } = editor;
    playback.setSlow(true);
    expect(editor.watch(2).playback.tick).toBeCloseTo(30);
    playback.seek(29);
    const { frame } = playback;
    playback.setPaused(false);
    editor.watch(1);
    playback.seek(29);
    expect(playback.frame).toEqual(frame);
  });

  it('makes a tap part of the run', () => {
    const editor = directing();
    addRule(editor, 'tapped', () => undefined);
    editor.setMode('play');
    editor.watch(0.2).tap(576, 750).watch(0.2);
    expect(editor.playback.frame.figures[0].state).toBe('ragdoll');
    editor.stop();
    expect(editor.takes.all.get(1)).toMatchObject([[{ type: 'tap', id: PIP }]]);
  });

  it('keeps a runner in sight, and Stop brings the view back', () => {
    const editor = directing().quickMove(2500, 'run');
    const { view } = editor.camera;
    editor.setMode('play');
    for (let second = 0; second < 5; second++) {
      const { centre, zoom, size } = editor.watch(1).camera.view;
      const offCentre = Math.abs(editor.playback.frame.figures[0].position.x - centre.x) * zoom;
      expect(offCentre).toBeLessThan(size.x / 2 - 30);
    }
    editor.stop();
    expect(editor.camera.view).toEqual(view);
  });
});

it('never lets the view wander out of sight of the scene', () => {
  const editor = new TestEditor();
  for (let step = 0; step < 50; step++) editor.camera.look({ x: 1, y: 1 });
  const { centre, zoom, size } = editor.camera.view;
  const groundEnd = { x: 2560, y: GROUND + 1024 };
  expect((centre.x - groundEnd.x) * zoom).toBeLessThan(size.x / 2 - 50);
  expect((centre.y - groundEnd.y) * zoom).toBeLessThan(size.y / 2 - 50);
});
