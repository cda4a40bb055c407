import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { showMoments } from '../../../src/editor/direct/script/moment.ts';
import { dropPlace, stepFrom } from '../../../src/editor/direct/script/moves.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { storedDraft } from '../../../src/editor/drafts/stored.ts';
import { shotOf } from '../../../src/editor/shot.ts';
import { moveAction, setSameTime } from '../../../src/scene/commands/queue.ts';
import { fitsBeside, offersSameTime } from '../../../src/scene/script/same-time.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { simulator } from '../../support/local.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { CRATE, PIP } from '../../support/test-editor.ts';
import { BO, NARRATOR, CAMERA, say, wait, walk, Director } from './director.ts';

describe('Same time', () => {
  it.each([
    ['a line beside a walk', [PIP, walk(900)], [PIP, say('Hi')], true],
    ["a line beside another's", [BO, say('Ho')], [PIP, say('Hi')], true],
    ['two lines of one figure', [PIP, say('Ho')], [PIP, say('Hi')], false],
    ['a wait beside a walk', [PIP, walk(900)], [PIP, wait(1)], false],
    ['a Repeat', [PIP, say('Ho')], [PIP, { type: 'repeat' }], false],
    ['a change of scene', [BO, say('Ho')], [PIP, { type: 'go_to_scene', scene_key: 1 }], false],
  ])('is offered for %s, or not', (_, first, second, isOffered) => {
    const editor = new Director({ forecasts: false });
    const ids = [editor.add(...first), editor.add(...second)];
    expect(ids.map((id) => offersSameTime(editor.script, id))).toEqual([false, isOffered]);
  });

  it('sees a clash through somebody else, and marks one that a file has', () => {
    const editor = new Director({ forecasts: false });
    const [, beside, again] = [
      editor.add(PIP, say('Hi')),
      editor.add(BO, wait(1), true),
      editor.add(PIP, say('Ho')),
    ];
    expect([
      offersSameTime(editor.script, again),
      fitsBeside(editor.script, again, beside),
    ]).toEqual([false, false]);
    editor.apply(setSameTime(again, true));
    const { reason, mend } = warningsIn(editor.scene).get(again);
    editor.apply(mend.command);
    expect([reason, warningsIn(editor.scene).size]).toEqual(['not_together', 0]);
  });
});

describe('moving a card', () => {
  const threeLines = () => {
    const editor = new Director();
    const ids = [editor.add(PIP, say('A')), editor.add(BO, say('B')), editor.add(PIP, say('C'))];
    return { editor, ids, others: (id) => timelineOf(editor).othersThan(id) };
  };

  it("steps it past the next one, whoever's that is", () => {
    const {
      editor,
      ids: [a, b, c],
      others,
    } = threeLines();
    expect(stepFrom(editor.placed(a), others(a), 'before')).toBeUndefined();
    editor.apply(moveAction(a, stepFrom(editor.placed(a), others(a), 'after')));
    expect(editor.seconds(b, a, c)).toEqual([
      [0, 2],
      [2, 4],
      [4, 6],
    ]);
  });

  it('drops it before, beside or after the card under the finger, but not beside one that it cannot join', () => {
    const {
      editor,
      ids: [a, b, c],
      others,
    } = threeLines();
    const over = (id, share) => {
      const { from, to } = editor.placed(id);
      const finger = { at: from + share * (to - from), across: () => 0 };
      return dropPlace(editor.script, editor.placed(c), others(c), finger)?.how;
    };
    expect([over(b, 0.1), over(b, 0.5), over(b, 0.9)]).toEqual(['before', 'with', 'after']);
    expect([over(a, 0.4), over(a, 0.6), over(c, 0.5)]).toEqual(['before', 'after', undefined]);
  });
});

describe('the stage at a card', () => {
  it('shows what has happened by then, until the card is let go', () => {
    const editor = new Director();
    const stop = showMoments(editor);
    const [, line] = [editor.add(PIP, walk(1000)), editor.add(BO, say('Here'))];
    editor.direct.chooseCard(line);
    const [pip, bo] = shotOf(editor).frame.figures;
    expect([Math.round(pip.position.x), bo.speech.text, editor.direct.row.id]).toEqual([
      1000,
      'Here',
      BO,
    ]);
    editor.direct.chooseCard(undefined);
    expect(shotOf(editor).frame.figures[0].position).toEqual(editor.pip.position);
    stop();
  });

  it('is where Play from here begins, with nothing before it told', () => {
    const editor = new Director();
    const [, line] = [editor.add(PIP, say('First', 4)), editor.add(BO, say('Second'))];
    const said = [];
    editor.played.listen(({ events }) =>
      said.push(...events.filter(({ type }) => type === 'speech_started')),
    );
    editor.playFrom(timelineOf(editor).startOf(line) - 1);
    editor.watch(0.1);
    expect(said.map(({ text }) => text)).toEqual(['Second']);
  });
});

it('Pause, while the worker is still on its way to a card, ends up at that card', () => {
  const [editor, jobs] = [new Director({ forecasts: false }), new SlowJobs()];
  editor.useSimulator({ ...simulator, jobs });
  editor.add(PIP, wait(5));
  editor.playFrom(200);
  editor.playback.setPaused(true);
  for (let round = 0; round < 20; round++) jobs.deliver({ orders: 9, ticks: 30, replies: 9 });
  expect([editor.playback.tick, editor.playback.paused]).toEqual([200, true]);
});

describe('the narrator and the camera', () => {
  it("lock what has begun while paused, and take later cards without the run's starting again", () => {
    const editor = new Director();
    const [told, later] = [editor.add(NARRATOR, wait(2)), editor.add(CAMERA, wait(1))];
    editor.setMode('play');
    editor.watch(1).playback.setPaused(true);
    expect([told, later].map((id) => editor.direct.isLocked(id))).toEqual([true, false]);
    const { run } = editor.playback;
    editor.direct.chooseRow(CAMERA);
    editor.direct.begin('wide');
    expect(editor.playback.run).toBe(run);
    editor.playback.setPaused(false);
    editor.watch(3);
    expect(timelineOf(editor).played.spans.size).toBe(3);
  });

  it('have drafts that are put by, stored and carried on', () => {
    const editor = new Director();
    editor.direct.chooseRow(NARRATOR);
    editor.direct.newCard();
    editor.direct.actionDraft.fields.set('duration', 5);
    editor.direct.chooseRow(PIP);
    const [draft] = editor.drafts.here('card');
    expect(v.parse(storedDraft, draft.state)).toMatchObject({ figureId: NARRATOR });
    editor.direct.carryOn(draft);
    editor.direct.actionDraft.fields.set('text', 'Once');
    editor.direct.actionDraft.done();
    expect(editor.scene.narrator.queue).toMatchObject([
      { type: 'narrate', text: 'Once', duration: 5 },
    ]);
  });
});

it('an action that only needs a subject is done with the tap on it, and leaves nothing if it is cancelled', () => {
  const editor = new Director({ props: [CRATE] });
  editor.direct.begin('pick_up');
  editor.back();
  expect([editor.idle, editor.pip.queue]).toEqual([true, []]);
  editor.direct.begin('pick_up');
  editor.tap(CRATE.position.x, CRATE.position.y);
  expect([editor.idle, editor.pip.queue]).toMatchObject([true, [{ prop_id: CRATE.id }]]);
});
