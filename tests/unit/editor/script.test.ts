import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { placeOfTick } from '../../../src/editor/direct/script/layout.ts';
import { showMoments } from '../../../src/editor/direct/script/moment.ts';
import { dropPlace, stepFrom } from '../../../src/editor/direct/script/moves.ts';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { storedDraft } from '../../../src/editor/drafts/stored.ts';
import { shotOf } from '../../../src/editor/shot.ts';
import { addAction, moveAction, setSameTime } from '../../../src/scene/commands/queue.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { coveredBy } from '../../../src/scene/script/covered.ts';
import { fitsBeside, offersSameTime } from '../../../src/scene/script/same-time.ts';
import { newestIn, scriptOf } from '../../../src/scene/script/script.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { simulator } from '../../support/local.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { CRATE, GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

const [BO, NARRATOR, CAMERA] = [3, -1, -2];
const say = (text, duration = 2) => ({ type: 'speak', text, duration });
const wait = (duration) => ({ type: 'wait', duration });
const walk = (x) => ({ type: 'move_to', style: 'walk', target: { x, y: GROUND } });
const FACE = { type: 'face', face: 'happy' };
const WAIT_FOR_RED = { type: 'wait_for_message', colour: 'red' };

class Director extends TestEditor {
  constructor({ forecasts = true, queues = [[], []], ...scene } = {}) {
    const [pip] = newScene().stickmen;
    const bo = { ...pip, id: BO, name: 'Bo', position: { x: 1500, y: GROUND }, queue: queues[1] };
    super({ stickmen: [{ ...pip, queue: queues[0] }, bo], ...scene });
    this.setMode('direct');
    if (forecasts) this.direct.forecast.follow();
  }

  get script() {
    return scriptOf(this.scene);
  }

  add(rowId, action, isSameTime = false) {
    this.apply(addAction(rowId, action));
    const id = newestIn(this.script);
    if (isSameTime) this.apply(setSameTime(id, true));
    return id;
  }

  placed(id) {
    return timelineOf(this).layout.cards.get(id);
  }

  /** To the nearest tenth of a second. */
  seconds(...ids) {
    return ids.map((id) =>
      [this.placed(id).start, this.placed(id).end].map((tick) => Math.round(tick / 6) / 10),
    );
  }

  waitOf(id) {
    const found = timelineOf(this).waits.get(id);
    return found?.card?.id ?? found;
  }
}

describe('the time line', () => {
  it.each([true, false])('has each card where it plays, with a forecast: %s', (forecasts) => {
    const editor = new Director({ forecasts });
    const ids = [
      editor.add(NARRATOR, { ...say('Once'), type: 'narrate' }),
      editor.add(PIP, say('Hi', 3)),
      editor.add(BO, wait(1), true),
      editor.add(BO, say('Ho')),
    ];
    expect(editor.seconds(...ids)).toEqual([
      [0, 2],
      [2, 5],
      [2, 3],
      [5, 7],
    ]);
  });

  it('gives cards that take no time a place each, and stops the clock for them', () => {
    const editor = new Director();
    const ids = [
      editor.add(PIP, wait(1)),
      editor.add(BO, FACE),
      editor.add(PIP, FACE),
      editor.add(BO, wait(1)),
    ];
    const [a, b, c, d] = ids.map((id) => editor.placed(id));
    expect([b.from, c.from, d.from]).toEqual([a.to, b.to, c.to]);
    const { seconds, layout } = timelineOf(editor);
    expect(seconds.map((mark) => mark.seconds)).toEqual([0, 1, 2]);
    expect(placeOfTick(layout, 90)).toBeGreaterThan(d.from);
  });

  it('gives a figure that talks as it walks two lanes', () => {
    const editor = new Director();
    const [a, b] = [editor.add(PIP, walk(1200)), editor.add(PIP, say('Hi'), true)].map((id) =>
      editor.placed(id),
    );
    expect([a.lane, b.lane, b.from]).toEqual([0, 1, a.from]);
  });

  it('numbers no second past the three minutes that it looks ahead, and keeps the order there', () => {
    const editor = new Director({ stickmen: [] });
    const [long, later] = [editor.add(NARRATOR, wait(600)), editor.add(CAMERA, wait(1))];
    expect(editor.seconds(long, later)).toEqual([
      [0, 600],
      [600, 601],
    ]);
    expect(editor.placed(long).to).toBeLessThan(500);
    expect(timelineOf(editor).seconds.at(-1).seconds).toBeLessThanOrEqual(180);
    expect([editor.waitOf(later), timelineOf(editor).startOf(later)]).toEqual([long, undefined]);
  });

  it('never lets cards overlap, shrink below a finger or stand before what they follow', () => {
    const cards = [say('Hi', 0.5), wait(0.25), FACE, { type: 'repeat' }, WAIT_FOR_RED];
    const step = fc.tuple(fc.constantFrom(PIP, BO), fc.constantFrom(...cards), fc.boolean());
    const check = (steps, forecasts) => {
      const editor = new Director({ forecasts: false });
      for (const [rowId, card, beside] of steps) {
        const id = editor.add(rowId, card);
        if (beside && offersSameTime(editor.script, id)) editor.apply(setSameTime(id, true));
      }
      // A wait that nobody ends lets the cards after it go ahead, and keeps a Repeat going for ever.
      const isPlain = steps.every(
        ([, { type }]) => type !== 'wait_for_message' && type !== 'repeat',
      );
      if (forecasts && isPlain) editor.direct.forecast.follow();
      const all = [...timelineOf(editor).layout.cards.values()];
      expect(all).toHaveLength(steps.length);
      for (const { entry, from, to, lane } of all) {
        expect(to - from).toBeGreaterThanOrEqual(48);
        const lead = entry.link && editor.placed(entry.link.leadId);
        if (lead)
          expect(from).toBeGreaterThanOrEqual(entry.link.how === 'after' ? lead.to : lead.from);
        const under = all.filter(
          (other) =>
            other.entry.row === entry.row &&
            other.lane === lane &&
            other.from < to &&
            other.to > from,
        );
        expect(under).toHaveLength(1);
      }
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 8 }), fc.boolean(), check), {
      seed: 15,
      numRuns: 60,
    });
  });
});

describe('a card that cannot start yet', () => {
  const onTap = {
    id: 90,
    trigger: { type: 'tapped', source_id: PIP, params: {} },
    actions: [{ id: 91, type: 'send_message', params: { colour: 'red' } }],
  };

  it('names what it waits for before Play and in it, and takes its real place after a tap', () => {
    const editor = new Director({ rules: [onTap] });
    const [waiting, line, own] = [
      editor.add(PIP, WAIT_FOR_RED),
      editor.add(BO, say('At last')),
      editor.add(BO, FACE),
    ];
    expect([line, own].map((id) => editor.waitOf(id))).toEqual([waiting, 'own']);
    editor.setMode('play');
    editor.watch(5);
    expect(editor.waitOf(line)).toBe(waiting);
    editor.playback.input({ type: 'tap', id: PIP });
    editor.watch(1);
    expect([editor.waitOf(line), editor.seconds(line)]).toEqual([undefined, [[5, 7]]]);
    editor.playback.seek(60);
    expect([...timelineOf(editor).played.running]).toEqual([waiting]);
  });

  it('never starts once its figure has fallen off, and holds nobody up', () => {
    const terrain = [
      { id: 1, shape: 'ground', position: { x: 1400, y: GROUND }, size: { x: 256, y: 64 } },
    ];
    const editor = new Director({ terrain });
    const [, lost, next] = [
      editor.add(PIP, wait(20)),
      editor.add(PIP, say('Hi')),
      editor.add(BO, say('Ho')),
    ];
    expect([editor.waitOf(lost), editor.waitOf(next)]).toEqual(['never', undefined]);
  });
});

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

describe('marks', () => {
  it("are on what follows anybody's Go to scene, which one tap puts last", () => {
    const editor = new Director({ forecasts: false });
    const leaving = editor.add(PIP, { type: 'go_to_scene', scene_key: 1 });
    const later = [editor.add(BO, say('Bye')), editor.add(CAMERA, { type: 'fade', way: 'out' })];
    expect([...warningsIn(editor.scene)].map(([id, { reason }]) => [id, reason])).toEqual(
      later.map((id) => [id, 'after_leaving']),
    );
    editor.apply(warningsIn(editor.scene).get(later[0]).mend.command);
    expect(warningsIn(editor.scene).size).toBe(0);
    expect(editor.script.get(leaving).link).toEqual({ how: 'after', leadId: later[1] });
  });

  it('are on a Close-up or Slow motion that comes last, which one tap puts beside the deed', () => {
    const editor = new Director({ forecasts: false });
    const deed = editor.add(PIP, { type: 'push', other_id: BO });
    const shots = ['slow_motion', 'close_up'].map((type) => editor.add(CAMERA, { type }));
    const marked = () => [...warningsIn(editor.scene).keys()];
    expect(marked()).toEqual(shots);
    editor.add(BO, say('Ouch'));
    expect(marked()).toEqual([]);
    editor.undo();
    for (const id of shots.toReversed())
      editor.apply(warningsIn(editor.scene).get(id).mend.command);
    for (const id of shots)
      expect(coveredBy(editor.scene, id)).toMatchObject({
        deeds: [{ card: { id: deed } }],
        isBeside: true,
      });
    editor.add(CAMERA, wait(1));
    editor.add(CAMERA, { type: 'slow_motion' });
    expect(marked()).toEqual([]);
  });

  it('are on the links of a circle and not on what is behind it, and one mend opens it', () => {
    const editor = new Director({
      queues: [
        [
          { ...say('A'), id: 20, after_id: 30 },
          { ...FACE, id: 21 },
        ],
        [{ ...say('B'), id: 30, after_id: 20 }],
      ],
    });
    const warnings = warningsIn(editor.scene);
    expect([...warnings].map(([id, { reason }]) => [id, reason])).toEqual([
      [20, 'circle'],
      [30, 'circle'],
    ]);
    expect(timelineOf(editor).layout.cards.size).toBe(3);
    editor.apply(warnings.get(20).mend.command);
    expect(warningsIn(editor.scene).size).toBe(0);
  });

  it("count the narrator's messages", () => {
    const editor = new Director();
    editor.add(NARRATOR, { type: 'send_message', colour: 'red' });
    const id = editor.add(PIP, WAIT_FOR_RED);
    expect(editor.direct.forecast.warning(PIP, editor.script.get(id).card)).toBeUndefined();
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
