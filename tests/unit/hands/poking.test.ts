import { expect, test } from 'vitest';
import { STORIES } from '../../../src/examples/catalogue.ts';
import { distance } from '../../../src/maths/point.ts';
import { TOY_KINDS } from '../../../src/scene/props.ts';
import { tappableIn } from '../../../src/scene/takes.ts';
import { go, howMany, PIP, play, prop, sceneOf } from '../sim/support/scenes.ts';
import { performing, xy } from './fingers.ts';

const THING = 100;
const poked = (scene, id, ticks, until) =>
  play(scene, {
    ticks: until,
    after: until,
    inputs: performing(ticks.map((tick) => ({ tick, type: 'tap', id }))),
  });
const things = (...props) => sceneOf({ props, figure: { position: xy(-2000, 0) } });
const farthest = (one, other) =>
  Math.max(
    ...Object.keys(one.joints).map((name) => distance(one.joints[name], other.joints[name])),
  );

test('a figure has three answers that look, and sound, unlike each other', () => {
  const { figures, cues } = poked(sceneOf(), PIP, [10, 110, 210], 300);
  const poses = [0, 30, 130, 230].map((tick) => figures[tick]);
  expect(new Set(poses.map(({ expression }) => expression)).size).toBe(4);
  expect(cues.map(({ type }) => type).sort()).toEqual(['giggle', 'huh', 'yelp']);
  poses.forEach((pose, index) => {
    for (const other of poses.slice(0, index)) expect(farthest(pose, other)).toBeGreaterThan(40);
  });
});

test('a poked walker arrives on the same tick', () => {
  const scene = sceneOf({ queue: [go(900)] });
  expect(poked(scene, PIP, [20, 60, 100], 300).of('arrived')).toEqual(play(scene).of('arrived'));
});

test.each(Object.entries(howMany({ bananaSkin: STORIES.bananaSkin }, STORIES)))(
  'poking the cast of %s every second cuts no card short, and loses none',
  (_, story) => {
    const [scene] = story.scenes();
    const cast = scene.stickmen.filter(({ id }) => !tappableIn(scene).has(id));
    const ends = (inputs) =>
      play(scene, { ticks: howMany(900, 2700), after: 2700, inputs })
        .events.filter(({ type }) => ['action_interrupted', 'queue_finished'].includes(type))
        .map(({ type, id, action }) => `${type} ${id} ${action?.id}`)
        .sort();
    const taps = (tick) =>
      tick % 60 === 0 && tick < howMany(600, 1500)
        ? cast.map(({ id }) => ({ type: 'tap', id }))
        : [];
    expect(ends(taps)).toEqual(ends(() => []));
  },
);

test.each([
  ['sleeper', { type: 'gesture', gesture: 'sleep', duration: 9 }],
  ['limp figure', { type: 'ragdoll' }],
])('a %s stirs, and stays down', (_, card) => {
  const run = poked(sceneOf({ queue: [card], figure: { auto_recover: false } }), PIP, [200], 400);
  const stirs = run.figures.slice(200, 240).map((each) => farthest(each, run.figures[199]));
  expect(Math.max(...stirs)).toBeGreaterThan(30);
  expect(run.last.joints.head.y).toBeGreaterThan(-80);
});

test.each(TOY_KINDS.filter((kind) => !['area', 'tape', 'stopwatch', 'balloon'].includes(kind)))(
  'a %s is seen and heard to answer, and ends where it was',
  (kind) => {
    const scene = things(prop(kind, 0));
    const [run, calm] = [poked(scene, THING, [60], 300), play(scene, { ticks: 63 })];
    expect(run.cues.some(({ tick, id }) => tick === 60 && id === THING)).toBe(true);
    expect(run.frames[63].props[0]).not.toEqual(calm.frames[63].props[0]);
    expect(Math.abs(run.frames[300].props[0].position.x)).toBeLessThan(4);
  },
);

test('a balloon pops, and what hung from it falls', () => {
  const scene = things(prop('balloon', 0, -600, { pinned: true }), prop('cake', 0, -400));
  const { frames, cues } = poked(
    { ...scene, ropes: [{ id: 50, from_id: 100, to_id: 101 }] },
    THING,
    [60],
    160,
  );
  expect(cues[0]).toMatchObject({ type: 'pop', tick: 60 });
  expect(frames[60].props[0].hidden).toBe(true);
  expect([59, 160].map((tick) => Math.round(frames[tick].props[1].position.y))).toEqual([
    -400, -32,
  ]);
});

test.each([true, false])(
  'with a rule about the tap that is enabled: %s, the ball hops only if not',
  (enabled) => {
    const rules = [
      { id: 50, enabled, trigger: { type: 'tapped', source_id: THING, params: {} }, actions: [] },
    ];
    const { frames, events } = poked({ ...things(prop('ball', 0)), rules }, THING, [10], 30);
    expect(events.some(({ type }) => type === 'rule_fired')).toBe(enabled);
    expect(frames[30].props[0].position.y < -100).toBe(!enabled);
  },
);
