import { describe, expect, it } from 'vitest';
import { convert } from '../../../src/sim/performance/cards.ts';
import { go, PIP, prop, sceneOf, wait } from '../sim/support/scenes.ts';
import { flick, led, lift, press, shaky, sweep } from './support/gestures.ts';
import { film, isWithinBound, marked, missesOf, withCards } from './support/replay.ts';

const line = (tick, seconds) => ({ id: PIP, tick, seconds, recording: `said at ${tick}` });
const typesIn = (scene) => scene.stickmen[0].queue.map(({ type }) => type);

async function converted(scene, ticks, inputs, lines = []) {
  const acted = led(scene, ticks, ...inputs);
  const done = await withCards(scene, { ...acted.performance, lines });
  const replay = film(done, ticks);
  const misses = missesOf(acted.frames, replay.frames, 0).filter((miss) => !isWithinBound(miss));
  return { done, acted, replay, misses };
}

describe('a performance as cards', () => {
  it('makes one slow walk of a slow, shaking finger, in tenths of a second', async () => {
    const inputs = [shaky(sweep(60, 240, [0], [400]), 20), lift(301)];
    const { done, misses } = await converted(sceneOf(), 380, inputs);
    expect([typesIn(done), misses]).toEqual([['wait', 'move_to'], []]);
    for (const { duration } of done.stickmen[0].queue)
      expect(String(duration)).toMatch(/^\d(\.\d)?$/);
  });

  it('says each line when it was said, in mid-stride and across a jump', async () => {
    const lines = [line(50, 0.74), line(130, 2), line(330, 1)];
    const inputs = [sweep(1, 120, [0], [500]), flick(190, 500)];
    const { done, replay, misses } = await converted(sceneOf(), 420, inputs, lines);
    const starts = replay.events.filter(({ type }) => type === 'speech_started');
    expect(starts.map(({ tick }, at) => Math.abs(tick - lines[at].tick) <= 6)).toEqual([
      true,
      true,
      true,
    ]);
    expect(done.stickmen[0].queue.filter(({ type }) => type === 'speak')).toMatchObject([
      { recording: 'said at 50', duration: 0.8 },
      { recording: 'said at 130', duration: 2 },
      { recording: 'said at 330', duration: 1 },
    ]);
    expect([misses, marked(done)]).toEqual([[], []]);
  });

  it('gives a figure that only talks plain cards, and an empty performance none', async () => {
    const performance = { inputs: [], lines: [line(61, 1), line(181, 1)], ticks: 300 };
    const { queue } = (await withCards(sceneOf(), performance)).stickmen[0];
    expect(queue.map(({ type, duration, delay }) => [type, duration, delay])).toEqual(
      ['wait', 'speak', 'wait', 'speak'].map((type) => [type, 1, undefined]),
    );
    const scene = sceneOf();
    expect(await withCards(scene, { ...performance, lines: [] })).toBe(scene);
  });

  it('lists two lines in the order that they were said, with no breath between them', async () => {
    const lines = [line(1, 1.41), line(87, 1)];
    const { done } = await converted(sceneOf(), 200, [sweep(90, 30, [0], [300])], lines);
    const said = done.stickmen[0].queue.flatMap(({ recording }) => recording ?? []);
    expect(said).toEqual(['said at 1', 'said at 87']);
  });

  it('keeps a figure down through a line, until it was led', async () => {
    const inputs = [press(1, 'flop'), sweep(400, 20, [0], [400])];
    const { done, misses } = await converted(sceneOf(), 640, inputs, [line(300, 1)]);
    expect(typesIn(done)).toEqual(['ragdoll', 'wait', 'speak', 'wait', 'recover', 'move_to']);
    expect(misses).toEqual([]);
  });

  it('follows the cards that the figure has', async () => {
    const scene = sceneOf({ queue: [go(200), wait(0.5)] });
    const { done, misses } = await converted(scene, 320, [sweep(150, 40, [200], [-100])]);
    expect(done.stickmen[0].queue.slice(0, 2)).toEqual(scene.stickmen[0].queue);
    expect([typesIn(done).slice(2), misses]).toEqual([['wait', 'move_to'], []]);
  });

  it('jumps on to a trampoline that it is led to', async () => {
    const scene = sceneOf({ props: [prop('trampoline', 400)] });
    const { done, misses } = await converted(scene, 200, [sweep(1, 40, [0], [400]), lift(42)]);
    expect(typesIn(done).slice(-2)).toEqual(['move_to', 'jump']);
    expect([misses, marked(done)]).toEqual([[], []]);
  });

  it('slips and gets up when it did, though a later Get Up would keep it down', async () => {
    const scene = sceneOf({ props: [prop('banana', 200)] });
    const inputs = [sweep(1, 20, [0], [700]), lift(22), press(480, 'flop'), press(560, 'jump')];
    const { replay, acted } = await converted(scene, 600, inputs);
    const [rose, rises] = [acted, replay].map(({ events }) =>
      events.find(({ state }) => state === 'animated'),
    );
    expect(rose.tick).toBeLessThan(480);
    expect(Math.abs(rises.tick - rose.tick)).toBeLessThanOrEqual(18);
  });

  it('walks into the place where a rule took it over, however long the rule keeps it', async () => {
    const trigger = { type: 'entered_area', source_id: PIP, params: { area_id: 100 } };
    const actions = [{ id: 51, type: 'wait', target_id: PIP, params: { duration: 7 } }];
    const scene = sceneOf({ props: [prop('area', 400)], rules: [{ id: 50, trigger, actions }] });
    const { replay } = await converted(scene, 120, [sweep(1, 40, [0], [700]), lift(42)]);
    expect(replay.events.filter(({ type }) => type === 'rule_fired')).toHaveLength(1);
  });

  it.each([
    ['stands', [sweep(1, 20, [0], [200]), lift(22)]],
    ['walks', [sweep(1, 20, [0], [900]), lift(22), sweep(130, 1, [600], [600]), lift(132)]],
  ])('keeps its time through a rule that takes it over as it %s', async (_, before) => {
    const trigger = { type: 'timer', params: { seconds: 2 } };
    const actions = [{ id: 51, type: 'wait', target_id: PIP, params: { duration: 2 } }];
    const scene = sceneOf({ rules: [{ id: 50, trigger, actions }] });
    const inputs = [...before, sweep(400, 20, [0], [-300])];
    const { replay, misses } = await converted(scene, 560, inputs, [line(150, 1)]);
    const [fired, said] = ['rule_fired', 'speech_started'].map((type) =>
      replay.events.find((event) => event.type === type),
    );
    expect(Math.abs(fired.tick - 120)).toBeLessThanOrEqual(1);
    expect(Math.abs(said.tick - 150)).toBeLessThanOrEqual(6);
    expect(misses).toEqual([]);
  });

  it('folds the shortest Waits of a row that is too long, and no more of them', async () => {
    const jumps = [31, 151, 331, 461, 661, 831, 1021];
    const inputs = jumps.map((tick) => press(tick, 'jump'));
    const { done, replay } = await converted(sceneOf(), 1100, inputs, [line(161, 0.5)]);
    const { queue } = done.stickmen[0];
    const isFolded = queue.flatMap(({ type, delay }) => (type === 'jump' ? delay > 0 : []));
    expect([queue.length, isFolded]).toEqual([12, [true, true, false, true, false, false, false]]);
    const starts = replay.events.filter(
      ({ type, action }) => type === 'action_started' && action.type !== 'wait',
    );
    const acted = jumps.toSpliced(2, 0, 161);
    for (const [at, tick] of acted.entries())
      expect(Math.abs(starts[at].tick - tick)).toBeLessThanOrEqual(6);
  });

  it('throws an anvil no farther than it goes', async () => {
    const scene = sceneOf({ props: [prop('anvil', 300)] });
    const inputs = [sweep(1, 40, [0], [300]), flick(200, 300, 250)];
    const { done, replay } = await converted(scene, 320, inputs);
    expect(typesIn(done)).toContain('pick_up');
    expect([replay.frames.at(-1).props[0].heldBy, marked(done)]).toEqual([undefined, []]);
  });

  it('simulates a few ticks for each one acted, however long the performance', () => {
    const ticksFor = (laps) => {
      const inputs = Array.from({ length: laps }, (_, lap) =>
        sweep(1 + 120 * lap, 20, [lap % 2 ? 200 : 0], [lap % 2 ? 0 : 200]),
      ).flat();
      return [...convert(sceneOf(), { inputs, lines: [], ticks: 120 * laps })].length;
    };
    for (const laps of [2, 12]) expect(ticksFor(laps)).toBeLessThan(3 * 120 * laps);
  });

  it('ends where the row is full', async () => {
    const scene = sceneOf({ queue: Array.from({ length: 497 }, () => wait(0)) });
    const done = await withCards(scene, {
      inputs: [],
      lines: [line(61, 1), line(181, 1)],
      ticks: 250,
    });
    expect(typesIn(done).slice(497)).toEqual(['wait', 'speak', 'wait']);
  });
});
