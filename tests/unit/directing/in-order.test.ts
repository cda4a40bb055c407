import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { after, at, BO, by, figure, FIRST_RULE, FLOP, ground, PIP, play } from './stage.ts';
import { say, stage, THING, wait, walk, when } from './stage.ts';

const inOrder = (rule) => ({ ...rule, in_order: true });
const pip = (action) => by(PIP, action);
const bo = (action) => by(BO, action);
const SOUND = by(undefined, { type: 'play_sound', sound: 'pop' });
const NEXT_SCENE = by(undefined, { type: 'go_to_scene', scene_key: 2 });
const send = (colour) => ({ type: 'send_message', colour });
const waitFor = (colour) => ({ type: 'wait_for_message', colour, remember: true });
const act = (gesture) => ({ type: 'gesture', gesture, duration: 1 });
const GET_UP = { type: 'recover' };
const END = say('End', 0.5);

const duet = (queue, rules, more) =>
  stage({
    stickmen: [figure(PIP, 300, queue), figure(BO, 1500)],
    rules: rules.map(inOrder),
    ...more,
  });
/** The rule fires on tick 60. */
const afterOne = (...actions) => play(duet([], [after(1, ...actions)]), 8);
const ticks = (events) => events.map(({ tick }) => tick);
const lines = ({ all }) => all('speech_started').map(({ text, tick }) => `${text}@${tick}`);

describe('a line holds back', () => {
  it('the next line, whoever says it', () => {
    const run = afterOne(pip(say('A')), pip(say('B')), bo(say('C')));
    expect(lines(run)).toEqual(['A@60', 'B@120', 'C@180']);
    expect(run.all('speech_finished')).toHaveLength(3);
  });

  it('a Wait, a message and a change of scene', () => {
    expect(ticks(afterOne(pip(say('A')), pip(wait(2)), SOUND).all('sound'))).toEqual([240]);
    expect(ticks(afterOne(pip(say('A')), by(undefined, send('red'))).all('message'))).toEqual([
      120,
    ]);
    expect(ticks(afterOne(pip(say('A')), NEXT_SCENE).all('go_to_scene'))).toEqual([120]);
  });

  it('even with other actions in between, and as a thought', () => {
    const thought = { type: 'think', text: 'Hm', duration: 2 };
    const run = afterOne(pip(thought), SOUND, bo({ type: 'face' }), bo(say('B')));
    expect([ticks(run.all('sound')), lines(run)]).toEqual([[60], ['B@180']]);
  });

  it.each([walk(600), FLOP])('no $type', (action) => {
    const { all } = afterOne(pip(say('A')), pip(action));
    expect(ticks(all('action_started'))).toEqual([60, 60]);
    expect(ticks(all('speech_finished'))).toEqual([120]);
  });

  it('the speaker’s own next Speak card, but no other card', () => {
    const run = play(duet([wait(1.15), wait(0.1), END], [after(1, pip(say('A')))]), 3);
    expect(lines(run)).toEqual(['A@60', 'End@120']);
    expect(run.story()).toBe('+wait +A -wait +wait -wait -A +End -End');
  });

  it('that card until the speaker’s last line in the list', () => {
    const rule = after(1, pip(say('A')), bo(say('B')), pip(say('C')));
    const run = play(duet([wait(1.5), END], [rule]), 5);
    expect(lines(run)).toEqual(['A@60', 'B@120', 'C@180', 'End@240']);
  });
});

describe('an action', () => {
  it('waits for the one before, whoever does it', () => {
    const props = [{ id: THING, kind: 'ball', position: at(2500, 864), hidden: true }];
    const rule = after(1, pip(walk(600)), bo(wait(1)), by(THING, { type: 'show' }), SOUND);
    const { all } = play(duet([], [rule], { props }), 5);
    const [{ tick }] = all('action_finished', PIP);
    expect(ticks(all('action_started'))).toEqual([60, tick, tick + 60]);
    expect(ticks(all('sound'))).toEqual([tick + 60]);
  });

  it('waits for arms that are still busy, but not for another’s', () => {
    const run = afterOne(pip(act('wave')), bo(act('wave')), pip(act('cheer')));
    expect(ticks(run.all('action_started'))).toEqual([60, 60, 120]);
    expect(run.all('action_interrupted')).toEqual([]);
  });

  it('costs the queue one card, however long the others take in between', () => {
    const rule = after(1, pip(wait(0.5)), bo(wait(1)), pip(wait(0.5)));
    const { story } = play(duet([wait(9), walk(2000)], [rule]), 4);
    expect(story()).toBe('+wait xwait +wait -wait +wait -wait +move_to');
  });

  it('costs no card when it answers the end of one', () => {
    const actions = [bo(say('A')), bo(say('B')), pip(wait(0.5))];
    const rule = when('action_finished', PIP, { action_type: 'wait' }, ...actions);
    expect(play(duet([wait(0.5), walk(2000)], [rule]), 4).story()).toBe(
      '+wait -wait +wait -wait +move_to',
    );
  });

  it('leaves a figure to its cards until its turn comes', () => {
    const { story } = play(duet([wait(0.5), wait(9)], [after(0, bo(wait(1)), pip(wait(1)))]), 3);
    expect(story()).toBe('+wait -wait +wait xwait +wait -wait');
  });

  it('lets a figure play the card that the list is waiting for', () => {
    const rule = after(0, pip(wait(0.5)), bo(waitFor('red')), pip(wait(0.5)), SOUND);
    expect(play(duet([wait(0.5), send('red')], [rule]), 3).all('sound')).toHaveLength(1);
  });

  it('keeps a limp figure down for its Get Up', () => {
    const { all } = play(duet([], [after(0, pip(FLOP), bo(wait(5)), pip(GET_UP))]), 14);
    expect(all('state_changed')[1].tick).toBeGreaterThanOrEqual(all('action_finished', BO)[0].tick);
  });
});

describe('a list that is still playing', () => {
  it('is played to its end, however often a timer or a finger calls', () => {
    const actions = [pip(say('A')), pip(say('B'))];
    const timed = play(
      duet([], [when('timer', undefined, { seconds: 0.5, repeat: true }, ...actions)]),
      4,
    );
    expect(lines(timed)).toEqual(['A@30', 'B@90', 'A@150', 'B@210']);
    const tapped = play(duet([], [when('tapped', PIP, {}, ...actions)]), 4, {
      10: PIP,
      20: PIP,
      100: PIP,
    });
    expect(lines(tapped)).toEqual(['A@10', 'B@70']);
    expect(tapped.all('rule_fired')).toHaveLength(1);
  });

  it('plays once more for messages that came meanwhile', () => {
    const rule = when('message', undefined, { colour: 'red' }, bo(say('A')), bo(say('B')));
    const queue = [send('red'), wait(0.5), send('red'), wait(0.5), send('red')];
    expect(lines(play(duet(queue, [rule]), 8))).toEqual(['A@2', 'B@62', 'A@122', 'B@182']);
  });

  it('starts over if all of it began at once', () => {
    const run = play(duet([], [when('tapped', PIP, {}, SOUND, pip(say('A')))]), 2, {
      10: PIP,
      20: PIP,
    });
    expect([ticks(run.all('sound')), lines(run)]).toEqual([
      [10, 20],
      ['A@10', 'A@20'],
    ]);
  });

  it.each([true, false])(
    'gives way to a later rule (in order: %s), and then goes on',
    (in_order) => {
      const stop = (text) => pip(say(text, 1, { interrupt: true }));
      const rules = [
        inOrder(after(0, stop('A'), stop('B'))),
        { ...after(0.5, stop('C'), stop('D')), in_order },
      ];
      const { story } = play(stage({ stickmen: [figure(PIP, 300, [END])], rules }), 5);
      expect(story()).toBe('+A xA +C -C +D -D +B -B +End -End');
    },
  );

  it('does not wipe a later rule’s line', () => {
    const rules = [after(0, pip(say('A')), pip(say('B'))), after(0.5, pip(say('C')))];
    expect(lines(play(duet([], rules), 3))).toEqual(['A@1', 'C@30', 'B@90']);
  });

  it('keeps its time when another rule cuts its Wait short', () => {
    const rules = [after(1, pip(wait(1)), SOUND, pip(wait(1)), SOUND), after(1.5, pip(wait(9)))];
    expect(ticks(play(duet([], rules), 4).all('sound'))).toEqual([120, 180]);
  });
});

describe('a figure that cannot act', () => {
  const fallen = (...actions) =>
    stage({
      terrain: [ground(1000, 2000)],
      stickmen: [figure(PIP, 300), figure(BO, 1500)],
      rules: [inOrder(when('fell_off', PIP, {}, ...actions))],
    });

  it('is passed over when it has fallen off, but its Wait takes its time', () => {
    const scene = fallen(pip(say('A')), pip(walk(0)), pip(wait(2)), NEXT_SCENE);
    const { all } = play(scene, 8);
    expect(ticks(all('go_to_scene'))).toEqual([all('fell_off')[0].tick + 120]);

    const simulation = new Simulation(scene);
    while (simulation.tick < all('go_to_scene')[0].tick) {
      if (simulation.tick > 1) expect(simulation.isStill()).toBe(false);
      simulation.step();
    }
    expect(simulation.isStill()).toBe(true);
  });

  it('holds nothing up by falling off in mid-action', () => {
    const scene = duet([], [after(0, bo(walk(3000)), SOUND)], { terrain: [ground(0, 1600)] });
    const { all } = play(scene, 6);
    expect(all('sound')).toHaveLength(1);
    expect(ticks(all('sound'))).toEqual(ticks(all('fell_off')));
  });

  const game = (rule) =>
    stage({
      stickmen: [figure(PIP, 300, [], { part: 'hero' }), figure(BO, 5000, [], { part: 'rival' })],
      rules: [inOrder(rule)],
    });

  it('speaks but does not walk when it is knocked out', () => {
    const hurt = pip({ type: 'change_hearts', amount: -30 });
    const run = play(game(after(1, hurt, pip(GET_UP), pip(walk(0)), pip(say('A')), NEXT_SCENE)), 3);
    expect([lines(run), ticks(run.all('go_to_scene'))]).toEqual([['A@60'], [120]]);
  });

  it('speaks once it has been brought in, and the game is won after the Wait', () => {
    const win = by(undefined, { type: 'win' });
    const run = play(game(after(1, bo({ type: 'bring_in' }), bo(say('A')), pip(wait(1)), win)), 4);
    expect([lines(run), ticks(run.all('won'))]).toEqual([['A@61'], [181]]);
  });
});

it('a scene is over when its list waits for a message that nobody sends', () => {
  const scene = duet([wait(0.1), END], [after(0, pip(wait(0.5)), bo(waitFor('red')), pip(FLOP))]);
  const { simulation, story } = play(scene, 2);
  expect([story(), simulation.isStill()]).toEqual(['+wait -wait +wait -wait +End -End', true]);
});

describe('in the middle of a list', () => {
  const scene = duet([wait(1.2), END], [after(1, pip(say('A')), bo(say('B')), pip(FLOP), SOUND)]);
  const goOn = (simulation) => {
    const events = [];
    while (simulation.tick < 480) events.push(...simulation.step().events);
    return events;
  };

  it('a snapshot goes on as the run did', () => {
    const { simulation } = play(scene, 1.5);
    const restored = Simulation.restore(structuredClone(simulation.snapshot()));
    expect(goOn(restored)).toEqual(goOn(simulation));
    expect(restored.hash()).toBe(simulation.hash());
  });

  const [rule] = scene.rules;
  const [a, b] = rule.actions;
  it.each([
    [
      'a later action changed',
      [{ ...rule, actions: [a, { ...b, params: { ...b.params, text: 'C' } }] }],
      ['C', 'End'],
    ],
    ['the running action removed', [{ ...rule, actions: [b] }], ['B', 'End']],
    ['the rule switched off', [{ ...rule, enabled: false }], ['End']],
    ['the rule removed', [], ['End']],
  ])('the run goes on with %s', (_, rules, expected) => {
    const { simulation } = play(scene, 1.5);
    simulation.redirect({ ...scene, rules });
    const said = goOn(simulation).filter(({ type }) => type === 'speech_started');
    expect(said.map(({ text, tick }) => [text, tick])).toEqual(expected.map((text) => [text, 120]));
  });
});

describe('a rule does not answer itself', () => {
  const anyCard = (action) => when('action_finished', PIP, {}, pip(action));

  it.each([
    ['any card', [anyCard(say('A'))]],
    ['a Speak card', [when('action_finished', PIP, { action_type: 'speak' }, pip(say('A')))]],
    ['the end of a speech', [when('speech_finished', PIP, {}, pip(say('A')))]],
    ['any card, beside another about any card', [anyCard(say('A')), anyCard(act('wave'))]],
  ])('about %s', (_, rules) => {
    const run = play(duet([END], rules), 5);
    expect(lines(run)).toEqual(['End@1', 'A@31']);
    expect(run.simulation.isStill()).toBe(true);
  });

  it('with a line about any card, even in an old file', () => {
    const scene = stage({ stickmen: [figure(PIP, 300, [END])], rules: [anyCard(say('A'))] });
    expect(play(scene, 5).all('rule_fired', FIRST_RULE)).toHaveLength(1);
  });

  it('but it answers another rule', () => {
    const run = play(duet([], [anyCard(say('A')), after(0, pip(wait(1)))]), 4);
    expect(lines(run)).toEqual(['A@61']);
  });
});

it('a rule without the field begins all that it can at once', () => {
  const rules = [after(1, pip(say('A')), pip(say('B')), pip(wait(2)), SOUND)];
  const run = play(stage({ stickmen: [figure(PIP, 300, [wait(1.15)])], rules }), 2);
  expect([lines(run), ticks(run.all('sound'))]).toEqual([['A@60', 'B@60'], [60]]);
});

it('every list begins its actions in the order shown and comes to its end, whatever cuts in', () => {
  const duration = fc.constantFrom(0, 0.1, 0.7);
  const action = fc.oneof(
    fc.integer({ min: 200, max: 500 }).map(walk),
    duration.map(wait),
    fc.tuple(duration, fc.boolean()).map(([time, interrupt]) => say('Hi', time, { interrupt })),
    fc.constantFrom(act('wave'), act('bow'), FLOP, GET_UP, { type: 'face' }),
  );
  const step = fc.tuple(fc.constantFrom(PIP, BO), action).map((each) => by(...each));
  const rule = fc
    .tuple(fc.nat(20), fc.array(step, { maxLength: 5 }), fc.nat(3))
    .map(([tenths, list, odds]) => ({ ...after(tenths / 10, ...list, SOUND), in_order: odds > 0 }));
  const queue = fc.array(action, { minLength: 1, maxLength: 3 });

  const property = fc.property(
    queue,
    fc.array(rule, { minLength: 2, maxLength: 5 }),
    (cards, rules) => {
      const scene = stage({ stickmen: [figure(PIP, 300, cards), figure(BO, 500)], rules });
      const { simulation, events } = play(scene, 2.1);
      while (!simulation.isStill() && simulation.tick < 9000)
        events.push(...simulation.step().events);
      const count = (wanted) => events.filter(({ type }) => type === wanted).length;
      expect([count('sound'), count('queue_finished')]).toEqual([rules.length, 1]);
      expect(count('action_started')).toBe(count('action_finished') + count('action_interrupted'));
      const begun = events.flatMap(({ type, action }) =>
        type === 'action_started' ? action.id : [],
      );
      for (const { actions } of scene.rules.filter(({ in_order }) => in_order)) {
        const own = actions.map(({ id }) => id).filter((id) => begun.includes(id));
        expect(begun.filter((id) => own.includes(id))).toEqual(own);
      }
    },
  );
  fc.assert(property, { seed: 13, numRuns: Number(process.env.SHOWS ?? 15), endOnFailure: true });
});
