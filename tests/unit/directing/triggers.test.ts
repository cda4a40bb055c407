import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isForGames } from '../../../src/scene/game/menus.ts';
import { TRIGGER_TYPES } from '../../../src/scene/triggers.ts';
import { after, at, BO, by, figure, FIRST_RULE, FLOP, ground, OTHER, PIP, play } from './stage.ts';
import { say, stage, THING, wait, walk, when } from './stage.ts';

const send = (colour) => ({ type: 'send_message', colour });
const [AREA, FAR_AREA] = [6, 7];

/** Pip walks through an area and past Bo, speaks, sends, and walks off the edge. A ball drops past. */
const BUTTON = 80;

const SHOW = {
  terrain: [
    ground(0, 1500),
    {
      id: 90,
      shape: 'ground',
      material: 'water',
      position: at(-400, 1000),
      size: { x: 200, y: 8 },
    },
  ],
  props: [
    { id: BUTTON, kind: 'button', position: at(0, 881) },
    { id: THING, kind: 'ball', position: at(-300, 0) },
    { id: OTHER, kind: 'tree', position: at(100, 672) },
    { id: AREA, kind: 'area', position: at(500, 736), size: { x: 100, y: 320 } },
    { id: FAR_AREA, kind: 'area', position: at(-300, 1500), size: { x: 200, y: 4 } },
  ],
  stickmen: [
    figure(PIP, 300, [walk(700), walk(1200), say('Hi'), send('blue'), walk(3000)]),
    figure(BO, 950, [wait(1)]),
  ],
};

/** The trigger, and the event and thing whose ticks it must fire on, or the ticks themselves. */
const CASES = [
  ['collided', PIP, { other_id: BO }, ['collided', PIP]],
  ['collided', BO, {}, ['collided', BO]],
  ['collided', PIP, { other_id: THING }, []],
  ['tapped', PIP, {}, [10]],
  ['tapped', OTHER, {}, [20]],
  ['arrived_at_waypoint', PIP, { waypoint_pos: at(1200) }, ['arrived', PIP, 1]],
  ['entered_area', PIP, { area_id: AREA }, ['entered_area', PIP]],
  ['entered_area', PIP, { area_id: FAR_AREA }, []],
  ['entered_area', THING, {}, ['entered_area', THING]],
  ['action_finished', PIP, { action_type: 'speak' }, ['speech_finished', PIP]],
  ['action_finished', BO, { action_type: '' }, [61]],
  ['speech_finished', PIP, {}, ['speech_finished', PIP]],
  ['queue_finished', BO, {}, [61]],
  ['fell_off', PIP, {}, ['fell_off', PIP]],
  ['fell_off', THING, {}, ['fell_off', THING]],
  ['entered_water', THING, {}, ['entered_water', THING]],
  ['entered_water', BO, {}, []],
  // A poke is felt on the next tick, and holds it down for 0.4 s.
  ['button_pressed', BUTTON, {}, [31]],
  ['button_released', BUTTON, {}, [55]],
  ['scene_started', undefined, {}, [1]],
  ['timer', undefined, { seconds: 2 }, [120]],
  ['timer', undefined, { seconds: 3, repeat: true }, [180, 360, 540]],
  ['message', undefined, { colour: 'red' }, []],
];

describe('a trigger', () => {
  const rules = [...CASES, ['message', undefined, { colour: 'blue' }]].map((each) =>
    when(...each.slice(0, 3)),
  );
  const switchedOff = { ...when('scene_started'), enabled: false };
  const { all } = play(stage({ ...SHOW, rules: [...rules, switchedOff] }), 9, {
    10: PIP,
    20: OTHER,
    30: BUTTON,
  });
  const ticksOf = (type, id) => all(type, id).map(({ tick }) => tick);

  it('of every type is tried here', () => {
    expect(new Set(CASES.map(([type]) => type))).toEqual(
      new Set(TRIGGER_TYPES.filter((type) => !isForGames(type))),
    );
  });

  it.each(CASES.map((each, index) => [...each, index]))(
    '%s of %s with %j',
    (_, __, ___, cause, index) => {
      const [type, id, skipped = 0] = cause;
      const expected = typeof type === 'string' ? ticksOf(type, id).slice(skipped) : cause;
      if (typeof type === 'string') expect(expected).toHaveLength(1);
      expect(ticksOf('rule_fired', FIRST_RULE + index)).toEqual(expected);
    },
  );

  it('answers a message on the next tick', () => {
    expect(ticksOf('rule_fired', FIRST_RULE + CASES.length)).toEqual([
      ticksOf('message', PIP)[0] + 1,
    ]);
  });

  it('that is switched off never fires', () => {
    expect(all('rule_fired', FIRST_RULE + rules.length)).toEqual([]);
  });

  it('does not count standing in an area at the start, but counts coming back', () => {
    const stickmen = [figure(PIP, 500, [walk(700), walk(500)])];
    const entries = play(stage({ ...SHOW, stickmen }), 3).all('entered_area', PIP);
    expect(entries).toHaveLength(1);
    expect(entries[0].tick).toBeGreaterThan(60);
  });
});

describe('rules that feed each other', () => {
  const relay = (from, to) =>
    when('message', undefined, { colour: from }, by(undefined, send(to)), by(undefined, send(to)));
  const kickOff = after(0, by(undefined, send('red')));

  it.each([
    ['one that feeds itself', [relay('red', 'red')]],
    ['a ring of three', [relay('red', 'blue'), relay('blue', 'green'), relay('green', 'red')]],
    ['one that restarts a card', [when('action_finished', PIP, {}, by(PIP, wait(0)))]],
    ['a timer of no length', [when('timer', undefined, { seconds: 0, repeat: true })]],
  ])('are paused: %s', (_, rules) => {
    const stickmen = [figure(PIP, 300, [wait(0)])];
    const { all, simulation } = play(stage({ stickmen, rules: [...rules, kickOff] }), 4);
    const ticks = all('rule_fired', FIRST_RULE).map(({ tick }) => tick);
    expect(new Set(ticks).size).toBe(ticks.length);
    expect(all('rule_paused').map(({ id }) => id)).toEqual([FIRST_RULE]);
    expect(ticks.at(-1)).toBeLessThan(all('rule_paused')[0].tick);
    expect(simulation.isStill()).toBe(true);
  });

  it('are told apart from a quick timer', () => {
    const rules = [when('timer', undefined, { seconds: 0.05, repeat: true })];
    expect(play(stage({ rules }), 4).all('rule_fired')).toHaveLength(80);
  });
});

it('ends every started action exactly once, whatever the rules do', () => {
  const x = fc.integer({ min: 0, max: 1100 });
  const duration = fc.constantFrom(0, 0.1, 0.7);
  const action = fc.oneof(
    x.map(walk),
    duration.map(wait),
    fc.tuple(duration, fc.boolean()).map(([time, interrupt]) => say('Hi', time, { interrupt })),
    duration.map((time) => ({ type: 'think', text: 'Hm', duration: time })),
    fc
      .constantFrom('wave', 'dance')
      .map((gesture) => ({ type: 'gesture', gesture, duration: 0.5 })),
    fc.constantFrom(FLOP, { type: 'recover' }, { type: 'jump' }, { type: 'face' }, send('red')),
    fc.constantFrom({ type: 'pick_up', prop_id: THING }, { type: 'throw', target: at(500, 300) }),
  );
  const who = fc.constantFrom(PIP, BO);
  const actions = fc.array(
    fc.tuple(who, action).map((each) => by(...each)),
    { maxLength: 3 },
  );
  const moment = fc.integer({ min: 0, max: 40 }).map((tenths) => tenths / 10);
  const rule = fc.tuple(moment, actions).map(([seconds, list]) => after(seconds, ...list));
  const queue = fc.array(action, { minLength: 1, maxLength: 4 });

  const property = fc.property(queue, queue, fc.array(rule, { maxLength: 6 }), (pip, bo, rules) => {
    const scene = stage({
      terrain: [ground(-200, 1000)],
      props: [{ id: THING, kind: 'crate', position: at(500, 848) }],
      stickmen: [figure(PIP, 200, pip), figure(BO, 800, bo)],
      rules,
    });
    const { simulation, events } = play(scene, 1);
    while (!simulation.isStill() && simulation.tick < 6000)
      events.push(...simulation.step().events);
    const running = new Set();
    for (const { type, action } of events.filter((event) => event.action)) {
      expect(running.has(action.id)).toBe(type !== 'action_started');
      running[type === 'action_started' ? 'add' : 'delete'](action.id);
    }
    expect([...running]).toEqual([]);
    for (const { id, out } of simulation.frame().figures) {
      const ends = events.filter((event) => event.id === id && event.type === 'queue_finished');
      if (!out) expect(ends).toHaveLength(1);
    }
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.SHOWS ?? 10), endOnFailure: true });
});
