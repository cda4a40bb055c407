import { describe, expect, it } from 'vitest';
import { recordingOf } from '../../../src/audio/recording/clips.ts';
import { poseFigure } from '../../../src/editor/errands/pose-figure.ts';
import { toScreen } from '../../../src/maths/view.ts';
import { removeActions } from '../../../src/scene/commands/queue.ts';
import { removeRule } from '../../../src/scene/commands/rules.ts';
import { insertScene, removeScene } from '../../../src/scene/commands/story.ts';
import { addProp, changeScene, removeThings } from '../../../src/scene/commands/things.ts';
import { speechSeconds } from '../../../src/scene/fields.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { restingFigure } from '../../../src/sim/resting.ts';
import { hum } from '../../support/moments.ts';
import { CRATE, GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

/** The ball is an earlier, unrelated edit. */
function directing(scene = { props: [CRATE] }) {
  const editor = new TestEditor(scene);
  editor.apply(addProp({ kind: 'ball', position: { x: 200, y: 300 } }));
  editor.setMode('direct');
  return editor;
}

function beginBumpRule(editor) {
  editor.direct.editRule();
  editor.direct.ruleDraft.chooseWhen('collided');
  editor.tap(576, 800).tap(1024, 848);
}

function record(editor) {
  editor.document.voices = { mine: recordingOf(hum([0.05, 0.3])) };
  editor.direct.actionDraft.fields.setVoice({ key: 'mine', seconds: 7 });
}

const hasBall = ({ scene }) => scene.props.some(({ kind }) => kind === 'ball');

describe('an unfinished rule', () => {
  it('is offered more actions by More', () => {
    const editor = directing();
    beginBumpRule(editor);
    editor.direct.begin('ragdoll');
    editor.direct.actionDraft.done();
    editor.direct.showList('actions');
    expect(editor.direct.ruleDraft).toMatchObject({ choosingAction: true, actions: [{}] });
    expect(editor.pip.queue).toEqual([]);
  });

  it('keeps its When after Change when, then Cancel', () => {
    const editor = directing();
    beginBumpRule(editor);
    editor.direct.ruleDraft.changeWhen();
    editor.direct.ruleDraft.cancel();
    expect(editor.direct.ruleDraft).toMatchObject({
      choosingWhen: false,
      trigger: { type: 'collided', source_id: PIP },
    });
  });

  it('does not play, and is open again after Stop', () => {
    const editor = directing();
    beginBumpRule(editor);
    editor.setMode('play');
    expect(editor.scene.rules).toEqual([]);
    editor.stop();
    expect(editor.direct.ruleDraft.trigger.type).toBe('collided');
  });

  it('forgets a thing that was erased while it was put by, and never names it', () => {
    const editor = directing();
    beginBumpRule(editor);
    editor.direct.begin('kick');
    editor.direct.actionDraft.fields.set('prop_id', CRATE.id);
    editor.direct.ruleDraft.changeWhen();
    editor.direct.actionDraft.setType('speak');
    editor.setMode('edit');
    editor.apply(removeThings([CRATE.id]));
    editor.setMode('direct');
    expect(editor.direct.ruleDraft.choosingWhen).toBe(true);
    expect(
      editor.direct.ruleDraft.draft.state.editing.action.forms.kick.values.prop_id,
    ).toBeUndefined();
  });
});

describe('a draft that is put by never passes to whatever is given a freed id', () => {
  const add = (editor, kind) => editor.apply(addProp({ kind, position: { x: 1400, y: 800 } }));

  function addStartRule(editor, type) {
    editor.direct.editRule();
    editor.direct.ruleDraft.chooseWhen('scene_started');
    editor.direct.begin(type);
    editor.direct.actionDraft.done();
    editor.direct.ruleDraft.done();
    return editor.scene.rules.at(-1);
  }

  /** Leaves a card that was a Kick, and is now a Speak with no words. */
  function putByKick(editor, propId) {
    editor.direct.newCard(undefined, 'kick');
    editor.direct.actionDraft.fields.set('prop_id', propId);
    editor.direct.actionDraft.setType('speak');
    editor.setMode('edit');
  }

  function kickedThing(editor) {
    editor.setMode('direct');
    editor.direct.actionDraft.setType('kick');
    return editor.direct.actionDraft.fields.values.prop_id;
  }

  it('a rule', () => {
    const editor = directing();
    const old = addStartRule(editor, 'ragdoll');
    editor.direct.editRule(old);
    editor.direct.ruleDraft.removeAction(0);
    editor.apply(removeRule(old.id));
    const fresh = addStartRule(editor, 'wait');
    expect(fresh.id).toBe(old.id);
    editor.direct.editRule(fresh);
    expect(editor.direct.ruleDraft.actions).toMatchObject([{ type: 'wait' }]);
  });

  it('a card', () => {
    const editor = directing();
    editor.direct.begin('ragdoll');
    const [old] = editor.pip.queue;
    editor.direct.editCard(old);
    editor.direct.actionDraft.setType('speak');
    editor.apply(removeActions(PIP, [old.id]));
    editor.quickMove(900).direct.carryOn(editor.direct.unfinishedCards[0]);
    expect(editor.pip.queue[0].id).toBe(old.id);
    editor.direct.actionDraft.fields.set('text', 'Hi');
    editor.direct.actionDraft.done();
    expect(editor.pip.queue).toMatchObject([{ type: 'move_to' }, { type: 'speak' }]);
  });

  it('a scene', () => {
    const editor = new TestEditor();
    editor.applyToStory(insertScene(1, newScene()));
    editor.showScene(1);
    editor.direct.editRule();
    editor.direct.ruleDraft.chooseWhen('tapped');
    editor.applyToStory(removeScene(1));
    editor.applyToStory(insertScene(1, newScene()));
    editor.showScene(1);
    editor.setMode('direct');
    expect([editor.direct.ruleDraft, editor.direct.unfinishedRules]).toEqual([undefined, []]);
  });

  it('a thing', () => {
    const editor = directing();
    const ball = editor.scene.props.at(-1).id;
    putByKick(editor, ball);
    editor.apply(removeThings([ball]));
    add(editor, 'crate');
    expect([editor.scene.props.at(-1).id, kickedThing(editor)]).toEqual([ball, undefined]);
  });

  it('nor names a thing that cannot be kicked, which Undo has put under that id', () => {
    const editor = directing();
    add(editor, 'sign');
    const { id } = editor.scene.props.at(-1);
    editor.apply(removeThings([id]));
    add(editor, 'ball');
    putByKick(editor, id);
    editor.undo();
    editor.undo();
    expect(editor.scene.props.at(-1)).toMatchObject({ id, kind: 'sign' });
    expect(kickedThing(editor)).toBeUndefined();
  });

  it('but has its thing again when the removal is undone, after other edits too', () => {
    const editor = directing();
    putByKick(editor, CRATE.id);
    editor.apply(removeThings([CRATE.id]));
    add(editor, 'ball');
    editor.undo();
    editor.undo();
    expect(kickedThing(editor)).toBe(CRATE.id);
  });
});

describe('Play', () => {
  it('plays a voice that was just recorded', () => {
    const editor = directing();
    editor.direct.begin('speak');
    record(editor);
    editor.setMode('play');
    expect(editor.pip.queue).toMatchObject([{ type: 'speak', recording: 'mine', duration: 7 }]);
    expect(Object.keys(editor.story.recordings)).toEqual(['mine']);
  });

  it('plays the pose that was being made', () => {
    const editor = new TestEditor();
    poseFigure(editor, editor.pip);
    editor.dragHandle('Left hand', 636, 596).setMode('play');
    expect(editor.pip.pose.left_hand).toEqual({ x: 60, y: -300 });
  });
});

describe('Undo takes back the draft’s last step, and no earlier edit', () => {
  it('while posing', () => {
    const editor = directing();
    editor.setMode('edit');
    poseFigure(editor, editor.pip);
    editor.dragHandle('Left hand', 636, 596).dragHandle('Left hand', 656, 696).undo();
    expect(editor.document.shown.stickmen[0].pose.left_hand).toEqual({ x: 60, y: -300 });
    for (let again = 0; again < 3; again++) editor.undo();
    expect([hasBall(editor), editor.errand !== undefined]).toEqual([true, true]);
  });

  it('in a Speak card', () => {
    const editor = directing();
    editor.direct.begin('speak');
    for (const text of ['H', 'Hi']) editor.direct.actionDraft.fields.set('text', text);
    record(editor);
    editor.undo();
    expect(editor.direct.actionDraft.fields.values).toEqual({
      text: 'Hi',
      duration: speechSeconds('Hi'),
    });
    for (let again = 0; again < 3; again++) editor.undo();
    expect([hasBall(editor), editor.direct.actionDraft.type]).toEqual([true, 'speak']);
  });

  it('among a drawing’s corners', () => {
    const editor = directing();
    editor.setMode('edit');
    editor.take({ kind: 'draw' }).tap(1280, 384).tap(1472, 384).tap(1376, 576).undo();
    expect([hasBall(editor), editor.drafts.open.state.corners.length]).toEqual([true, 2]);
  });
});

describe('a line with a voice', () => {
  const voiced = () => {
    const editor = directing();
    editor.direct.begin('speak');
    editor.direct.actionDraft.fields.set('text', 'Hello');
    record(editor);
    editor.direct.actionDraft.done();
    editor.direct.editCard(editor.pip.queue[0]);
    return editor.direct.actionDraft.fields;
  };

  it('is timed by its words again after Remove voice', () => {
    const fields = voiced();
    fields.setVoice(undefined);
    fields.set('text', 'x'.repeat(48));
    expect(fields.values).toMatchObject({ duration: 5 });
  });

  it('sets the voice aside for other words, but not for a mark or an emoji', () => {
    const fields = voiced();
    fields.set('text', 'Hello! 🙂');
    expect(fields.values.recording).toBe('mine');
    fields.set('text', 'Goodbye');
    expect([fields.values.recording, fields.voiceAside]).toEqual([undefined, 'mine']);
  });
});

it('a Throw changed into Move To brings its flag down to the ground', () => {
  const editor = directing();
  editor.direct.newCard(undefined, 'throw');
  editor.direct.actionDraft.done();
  editor.tap(1400, 400).direct.actionDraft.setType('move_to');
  editor.direct.actionDraft.done();
  expect(editor.pip.queue[0].target).toEqual({ x: 1400, y: GROUND });
});

it('a drawing’s first corners stay on the stage through another edit', () => {
  const editor = new TestEditor().take({ kind: 'draw' }).tap(1280, 384).tap(1472, 384);
  editor.apply(changeScene({ title: 'Hats' }));
  editor.tap(1376, 576).tap(1280, 384);
  expect(editor.scene.props).toMatchObject([{ kind: 'drawn' }]);
});

it('a double tap places one see-saw', () => {
  const editor = new TestEditor().take({ kind: 'prop', prop: 'seesaw' }).doubleTap(1200, 800);
  expect(editor.scene.props).toHaveLength(1);
  expect(editor.undoAll()).toBe(1);
});

describe('posing', () => {
  const onScreen = (editor) =>
    editor.tool.handles().map(({ at, offset }) => {
      const { x, y } = toScreen(editor.camera.view, at);
      return { x: x + offset.x, y: y + offset.y };
    });

  it('puts its dots on the body that is drawn on a ramp', () => {
    const ramp = {
      id: 9,
      shape: 'ramp',
      position: { x: 448, y: GROUND - 128 },
      size: { x: 256, y: 128 },
    };
    const { terrain, stickmen } = new TestEditor().scene;
    const editor = new TestEditor({
      terrain: [...terrain, ramp],
      stickmen: [{ ...stickmen[0], position: { x: 576, y: GROUND - 64 } }],
    });
    poseFigure(editor, editor.pip);
    const { shown } = editor.document;
    const { joints } = restingFigure(shown, shown.stickmen[0]);
    expect(Math.abs(joints.left_foot.y - joints.right_foot.y)).toBeGreaterThan(20);
    for (const { key, at } of editor.tool.handles()) expect(at).toEqual(joints[key]);
  });

  it('keeps its dots a fingertip apart, and below the hint, with both hands raised together', () => {
    const editor = new TestEditor();
    editor.camera.noteHint(200);
    poseFigure(editor, editor.pip);
    editor.dragHandle('Left hand', 576, 500).dragHandle('Right hand', 576, 500);
    const dots = onScreen(editor);
    for (const [index, a] of dots.entries()) {
      expect(a.y).toBeGreaterThan(200);
      for (const b of dots.slice(index + 1))
        expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(40);
    }
  });

  it('shows the figure where the card finds it, with what it holds', () => {
    const editor = directing();
    editor.direct.begin('pick_up');
    editor.direct.actionDraft.fields.set('prop_id', CRATE.id);
    editor.direct.actionDraft.done();
    editor.quickMove(1500).direct.newCard(undefined, 'pose');
    editor.direct.actionDraft.done();
    const { stickmen, props } = editor.document.shown;
    expect(stickmen[0].position.x).toBeCloseTo(1500, 0);
    expect(props[0].position).toEqual(editor.handle('Right hand').at);
  });
});
