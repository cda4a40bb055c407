import { describe, expect, it } from 'vitest';
import { addAction, setOnItsOwn } from '../../../src/scene/commands/queue.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { after, BO, by, figure, ground, PIP, play, say, stage, wait, walk, when } from './stage.ts';

const CY = 6;
const card = (id, action, links = {}) => ({ id, ...action, ...links });
const cast = (...queues) =>
  stage({ stickmen: queues.map((queue, at) => figure([PIP, BO, CY][at], 300 + 300 * at, queue)) });
const withRules = (scene, ...rules) => stage({ ...scene, rules });
const send = { type: 'send_message', colour: 'red' };
const waitForRed = { type: 'wait_for_message', colour: 'red', remember: true };
const REPEAT = { type: 'repeat' };

const ticksOf = (run, type, id) =>
  run.events.filter((each) => each.type === type && each.action.id === id).map(({ tick }) => tick);
const starts = (run, id) => ticksOf(run, 'action_started', id);
const ends = (run, id) => ticksOf(run, 'action_finished', id);

describe('after another card', () => {
  it('starts on the tick that it ends, whichever figure comes first in the scene', () => {
    const run = play(
      cast(
        [card(10, say('a')), card(12, say('c'), { after_id: 11 })],
        [card(11, say('b'), { after_id: 10 })],
      ),
      4,
    );
    expect([10, 11, 12].map((id) => starts(run, id))).toEqual([[1], [61], [121]]);
  });

  it('starts when a rule cuts that card short', () => {
    const scene = cast([card(10, wait(9))], [card(11, say('b'), { after_id: 10 })]);
    expect(starts(play(withRules(scene, after(1, by(PIP, wait(5)))), 2), 11)).toEqual([60]);
  });

  it('also waits for what that card is at the same time as', () => {
    const face = card(11, { type: 'face', face: 'happy' }, { with_id: 10 });
    const run = play(cast([card(10, say('a', 2))], [face, card(12, say('b'))]), 4);
    expect([starts(run, 11), starts(run, 12)]).toEqual([[1], [121]]);
  });

  it('keeps two figures who repeat in step', () => {
    const scene = cast(
      [card(10, say('tick')), card(12, REPEAT, { after_id: 11 })],
      [card(11, say('tock', 0.5), { after_id: 10 }), card(13, REPEAT)],
    );
    const run = play(scene, 4.6);
    expect([starts(run, 10), starts(run, 11)]).toEqual([
      [1, 91, 181, 271],
      [61, 151, 241],
    ]);
  });

  it('waits only the first time round for a card that is played once', () => {
    const scene = cast(
      [card(10, say('go'))],
      [card(11, wait(1), { after_id: 10 }), card(12, REPEAT)],
    );
    expect(starts(play(scene, 3.5), 11)).toEqual([61, 121, 181]);
  });

  it('resumes from a snapshot just as it went on', () => {
    const simulation = new Simulation(
      cast([card(10, say('a'))], [card(11, say('b'), { after_id: 10 })]),
    );
    for (let tick = 0; tick < 30; tick++) simulation.step();
    const copy = Simulation.restore(simulation.snapshot());
    for (let tick = 0; tick < 100; tick++) expect(copy.step()).toEqual(simulation.step());
  });
});

describe('a card that can never end is not waited for, if it', () => {
  const second = [card(11, say('b'), { after_id: 10 })];

  it.each([
    ['is missing', []],
    ['is behind a Repeat', [card(20, wait(1)), card(21, REPEAT), card(10, say('a'))]],
  ])('%s', (_, queue) => expect(starts(play(cast(queue, second), 1), 11)).toEqual([1]));

  it('is missing, and no card without an id is mistaken for it', () => {
    const scene = cast([say('a'), say('b')], [card(7, say('c'), { after_id: 8 })]);
    expect(starts(play(scene, 1), 7)).toEqual([1]);
  });

  it('waits for a message that nobody sends', () => {
    expect(starts(play(cast([card(10, waitForRed)], second), 1), 11)).toEqual([2]);
  });

  it('waits for a message that only this figure would send, and then the rest keep their turns', () => {
    const scene = cast(
      [card(20, waitForRed), card(10, say('a'))],
      [card(12, say('c'), { after_id: 10 })],
      [...second, card(13, send)],
    );
    const run = play(scene, 4);
    expect(starts(run, 11)).toEqual([2]);
    expect(starts(run, 12)).toEqual(ends(run, 10));
  });

  it('waits for a rule that nothing is left to fire', () => {
    const scene = withRules(
      cast([card(10, waitForRed)], second),
      when('fell_off', PIP, {}, by(BO, send)),
    );
    expect(starts(play(scene, 2), 11)).toHaveLength(1);
  });

  it('belongs to a figure who has fallen off', () => {
    const stickmen = [figure(PIP, 300, [walk(-900), card(10, say('a'))]), figure(BO, 600, second)];
    const run = play(stage({ terrain: [ground(0)], stickmen }), 8);
    expect(starts(run, 11)).toEqual(run.all('fell_off').map(({ tick }) => tick));
    expect(starts(run, 11)).toHaveLength(1);
  });

  it('is in a circle, of which just one card goes ahead', () => {
    const run = play(cast([card(10, say('a'), { after_id: 11 })], second), 3);
    expect([starts(run, 10), starts(run, 11)]).toEqual([[1], [61]]);
  });
});

it('a card behind a tap is waited for, and the stage is still meanwhile', () => {
  const scene = withRules(
    cast([card(10, waitForRed)], [card(11, say('b'), { after_id: 10 })]),
    when('tapped', BO, {}, by(undefined, send)),
  );
  expect(play(scene, 2).simulation.isStill()).toBe(true);
  expect(starts(play(scene, 3, { 150: BO }), 11)).toEqual([151]);
});

describe('at the same time', () => {
  it('two figures start on one tick', () => {
    const run = play(
      cast([card(12, say('b'), { with_id: 11 })], [card(10, wait(1)), card(11, say('a'))]),
      2,
    );
    expect([starts(run, 11), starts(run, 12)]).toEqual([[61], [61]]);
  });

  it.each([
    ['walk, line', [card(10, walk(900)), card(11, say('a'), { with_id: 10 })]],
    ['line, walk', [card(11, say('a')), card(10, walk(900), { with_id: 11 })]],
  ])('a figure talks while it walks (%s), and goes on when both are over', (_, both) => {
    const run = play(cast([...both, card(12, say('b'))]), 5);
    expect([starts(run, 10), starts(run, 11), ends(run, 11)]).toEqual([[1], [1], [61]]);
    expect(run.path(PIP)[30]).toMatchObject({ speech: { text: 'a' }, busy: true });
    expect(run.path(PIP)[30].position.x).toBeGreaterThan(400);
    expect(starts(run, 12)).toEqual(ends(run, 10));
  });

  it('a figure is not all done while its line outlasts its walk', () => {
    const run = play(cast([card(10, walk(400)), card(11, say('a', 3), { with_id: 10 })]), 4);
    expect(run.all('queue_finished').map(({ tick }) => tick)).toEqual([181]);
  });

  it('two cards that need the same body, or the same bubble, still take turns', () => {
    const run = play(cast([card(10, say('a')), card(11, say('b'), { with_id: 10 })]), 3);
    expect(run.story()).toBe('+a -a +b -b');
  });
});

describe('a new card', () => {
  const added = (scene, ...cards) =>
    cards.reduce((sofar, [who, action]) => addAction(who, action).run(sofar).value, scene);
  const firstLines = (scene) =>
    play(scene, 2.5)
      .all('speech_started')
      .map(({ text, tick }) => `${text} ${tick}`);

  it('does not wait for somebody who repeats, but for what they waited for', () => {
    const scene = added(
      cast([], [], []),
      [PIP, say('a')],
      [BO, wait(5)],
      [BO, REPEAT],
      [CY, say('b')],
      [PIP, say('c')],
    );
    expect(firstLines(scene)).toEqual(['a 1', 'b 61', 'c 121']);
    expect(starts(play(scene, 2), scene.stickmen[1].queue[0].id)).toEqual([61]);
  });

  it('set on its own begins a thread, which the next card goes on with', () => {
    const two = added(cast([], []), [PIP, say('a', 5)], [BO, say('b')]);
    const apart = setOnItsOwn(two.stickmen[1].queue[0].id).run(two).value;
    expect(firstLines(added(apart, [BO, say('c')]))).toEqual(['a 1', 'b 1', 'c 61']);
  });
});
