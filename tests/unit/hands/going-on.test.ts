import { expect, test } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { expectEachActionToEndOnce } from '../sim/support/measure.ts';
import {
  go,
  howMany,
  LEVEL,
  piece,
  PIP,
  play,
  prop,
  sceneOf,
  wait,
  withFigures,
} from '../sim/support/scenes.ts';
import { performing, stroke, xy } from './fingers.ts';

const [BALL, BO] = [100, 2];
const TOSS = [
  [xy(-60, -200), 30],
  [xy(-100, -20), 10],
];

/** A finger takes a figure by the head, or a prop by the middle, wherever it is on that tick. */
function meddle(scene, id, tick, legs = TOSS, after = 1) {
  const before = new Simulation(scene);
  while (before.tick < tick - 1) before.step();
  const { figures, props } = before.frame();
  const thing = [...figures, ...props].find((each) => each.id === id);
  const take = stroke(id, tick, thing.joints?.head ?? thing.position, legs);
  const run = play(scene, { ticks: 2400, after, inputs: performing(take) });
  const cut = run.events.filter(({ type }) => type === 'action_interrupted');
  const tickOf = (type, card) =>
    run.events.find((each) => each.type === type && each.action.id === card)?.tick;
  return { ...run, cut, tickOf, releasedAt: take.at(-1).tick };
}

const gesture = (name) => ({ type: 'gesture', gesture: name, duration: 2 });
const pair = (own, other = []) =>
  withFigures(sceneOf(), [{ queue: own }, { position: xy(500, 0), facing: 'left', queue: other }]);

const CARDS = [
  ['a walk', go(900), 40],
  ['a jump', { type: 'jump', target: xy(500, 0) }, 35],
  ['a sleep', gesture('sleep'), 160],
  ['growing', { type: 'resize', size: 'grow' }, 40],
  ['a kick', { type: 'kick', prop_id: BALL }, 20],
  ['an exit', { type: 'vanish' }, 10],
];
const MORE_CARDS = [
  ['a flip', { type: 'flip' }, 35],
  ['a climb', { type: 'climb', target: xy(1200, -200) }, 240],
  ['a wait', wait(2), 40],
  ['a wave', gesture('wave'), 40],
  ['a dance', gesture('dance'), 40],
];

test.each([...CARDS, ...howMany([], MORE_CARDS)])(
  'a figure that is tossed in %s gets up unasked, and finishes that card',
  (_, card, tick) => {
    const scene = sceneOf({
      terrain: [LEVEL, piece('ground', 1000, -200, 600, 200)],
      props: card.type === 'kick' ? [prop('ball', 300)] : [],
      queue: [card, wait(0.1)],
      figure: { auto_recover: false },
    });
    const run = meddle(scene, PIP, tick);
    const stood = run.of('state_changed').find(({ state }) => state === 'animated').tick;
    expect(run.cut).toEqual([]);
    expect(stood - run.releasedAt).toBeLessThan(5 * 60);
    expect(run.tickOf('action_finished', 1000)).toBeGreaterThan(stood);
    expectEachActionToEndOnce(run);
    if (card.target) expect(run.last.position).toEqual(card.target);
    if (card.type === 'resize') expect(run.last.scale).toBe(2);
  },
);

test('one that the story has left limp stays limp', () => {
  const scene = sceneOf({ queue: [{ type: 'ragdoll' }, wait(8)], figure: { auto_recover: false } });
  const run = meddle(scene, PIP, 200);
  expect(run.of('state_changed').map(({ state }) => state)).toEqual(['ragdoll']);
  expect(run.simulation.isStill()).toBe(true);
});

test.each([
  ['it is tossed', PIP],
  ['the ball is taken from it', BALL],
])('a figure fetches the ball that it carried when %s, and throws it after all', (_, id) => {
  const queue = [
    { type: 'pick_up', prop_id: BALL },
    go(900),
    { type: 'throw', target: xy(1500, 0) },
  ];
  const run = meddle(sceneOf({ props: [prop('ball', 100)], queue }), id, 120);
  expect([119, 125].map((tick) => run.frames[tick].props[0].heldBy)).toEqual([PIP, undefined]);
  expect(run.cut).toEqual([]);
  expect(run.cues.filter(({ type }) => type === 'throw')).toHaveLength(1);
});

test('one that a finger knocks down with an anvil keeps its card too', () => {
  const figure = { topples: true, auto_recover: false };
  const scene = sceneOf({ props: [prop('anvil', 900)], queue: [go(600)], figure });
  const run = meddle(scene, BALL, 1, [
    [xy(0, -160), 20],
    [xy(-900, 0), 30],
    [xy(1400, -600), 60],
    [xy(0, 0), 30],
  ]);
  expect(run.of('state_changed')[0].state).toBe('ragdoll');
  expect([run.cut, run.last.position]).toEqual([[], xy(600, 0)]);
});

test('a Pick Up waits for a thing that a finger holds out of reach', () => {
  const scene = sceneOf({
    props: [prop('cake', 400)],
    queue: [{ type: 'pick_up', prop_id: BALL }],
  });
  const run = meddle(scene, BALL, 10, [
    [xy(0, -600), 20],
    [xy(0, 0), 400],
  ]);
  expect(run.cut).toEqual([]);
  expect(run.frames.at(-1).props[0].heldBy).toBe(PIP);
});

test.each(
  ['hug', 'chase', ...howMany([], ['high_five'])].flatMap((type) =>
    [PIP, BO].map((id) => [type, id]),
  ),
)('a %s happens after all when figure %d is tossed', (type, id) => {
  const run = meddle(pair([{ type, other_id: BO, style: 'run' }]), id, 70);
  expect(run.cut).toEqual([]);
  expect(run.tickOf('action_finished', 1000)).toBeGreaterThan(run.releasedAt + 60);
});

test('the next in turn waits, and a message sent meanwhile is not missed', () => {
  const [send, hear] = ['send_message', 'wait_for_message'].map((type) => ({
    type,
    colour: 'red',
  }));
  const run = meddle(
    pair([go(300), hear], [wait(2), send, { ...wait(0.1), after_id: 1000 }]),
    PIP,
    30,
  );
  expect(run.tickOf('action_finished', 2001)).toBeLessThan(run.tickOf('action_started', 1001));
  expect(run.tickOf('action_finished', 1001)).toBeDefined();
  expect(run.tickOf('action_started', 2002)).toBeGreaterThanOrEqual(
    run.tickOf('action_finished', 1000),
  );
});

test('one flung off the world comes back to its card, unless a rule is about its fall', () => {
  const scene = sceneOf({ terrain: [piece('ground', -300, 0, 1200, 64)], queue: [go(600)] });
  const away = [
    [xy(-1e6, -1e6), 1],
    [xy(0, 0), 200],
  ];
  const run = meddle(scene, PIP, 30, away);
  expect([run.of('fell_off'), run.cut, run.last.position]).toEqual([[], [], xy(600, 0)]);
  const rules = [
    { id: 50, trigger: { type: 'fell_off', source_id: PIP, params: {} }, actions: [] },
  ];
  expect(meddle({ ...scene, rules }, PIP, 30, away).of('fell_off')).toHaveLength(1);
});

test('a rule can make it vanish from the hand', () => {
  const actions = [{ type: 'vanish', target_id: PIP, params: { id: 51 } }];
  const rules = [{ id: 50, trigger: { type: 'timer', params: { seconds: 0.5 } }, actions }];
  const run = meddle(sceneOf({ rules, queue: [wait(1), { type: 'appear' }] }), PIP, 10);
  expect(run.of('released').map(({ tick }) => tick)).toEqual([30]);
  expect(run.last).toMatchObject({ out: false, state: 'animated', position: { y: 0 } });
});
