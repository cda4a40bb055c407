import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/maths/point.ts';
import { upTo } from '../../../src/maths/scatter.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { toneOf } from '../../../src/sim/acting/talk.ts';
import { steadyHeadOf } from '../../../src/sim/frame.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { go, prop, sceneOf, wait, withFigures } from '../sim/support/scenes.ts';

const at = (x, queue = [], more = {}) => ({ position: { x, y: 0 }, queue, ...more });
const say = (text, duration = 3, more = {}) => ({ type: 'speak', text, duration, ...more });
const LINE = 'I went to the woods this morning.';

/** For each figure, its frame at every tick, with acting and without. */
function film(figures, ticks, more = {}) {
  const scene = { ...withFigures(sceneOf(more), figures), narrator: more.narrator };
  const [acted, plain] = [new Simulation(scene), Simulation.withoutActing(scene)].map((run) => {
    const frames = upTo(ticks + 1).map((tick) => (tick && run.step(), run.frame()));
    return figures.map((_, index) => frames.map((frame) => frame.figures[index]));
  });
  return Object.assign(acted, { plain });
}

const headTurn = ({ turn, manner }) => turn + (manner?.glance ?? 0);
const jointsOf = (frames, name?) => frames.map(({ joints }) => (name ? joints[name] : joints));
const ticksWith = (frames, face) => frames.filter(({ expression }) => expression === face).length;
const farthest = (run, index, joint) =>
  Math.max(
    ...run[index].map(({ joints }, t) =>
      distance(joints[joint], run.plain[index][t].joints[joint]),
    ),
  );

describe('a listener', () => {
  it('turns round to a speaker behind it, head first, and back to walk on', () => {
    const [, listener] = film([at(-300, [say(LINE)]), at(0, [wait(2), go(400)])], 150);
    const headAt = listener.findIndex((frame) => headTurn(frame) < 0);
    expect(headAt).toBeGreaterThan(0);
    expect(listener.findIndex(({ turn }) => turn < 0)).toBeGreaterThan(headAt);
    expect(listener[100]).toMatchObject({ turn: -1, facing: 'right' });
    expect([listener[150].turn, headTurn(listener[150])]).toEqual([1, 1]);
  });

  it('nods, and in a crowd turns at a time of its own', () => {
    const crowd = upTo(8).map((index) => at(150 * index));
    const [, ...listeners] = film([at(-300, [say(LINE, 6)]), ...crowd], 360);
    const turns = listeners.map((frames) => frames.findIndex(({ turn }) => turn < 0));
    expect(Math.min(...turns)).toBeGreaterThan(0);
    expect(Math.max(...turns)).toBeLessThan(70);
    expect(new Set(turns).size).toBeGreaterThan(5);
    // Breathing tips a head by about 4° in all.
    const tilts = listeners.map((frames) => frames.slice(110).map(({ headTilt }) => headTilt));
    expect(
      tilts.filter((each) => Math.max(...each) - Math.min(...each) > 0.14).length,
    ).toBeGreaterThan(4);
  });

  it.each([
    ['has been turned', at(0, [{ type: 'turn', facing: 'right' }])],
    ['is posed', at(0, [], { pose: STANDING_POSE })],
    ['dances', at(0, [{ type: 'gesture', gesture: 'dance', duration: 3 }])],
    ['is asleep', at(0, [{ type: 'gesture', gesture: 'sleep', duration: 0.5 }])],
  ])('keeps its way when it %s', (_, listener) => {
    const run = film([at(-300, [wait(0.6), say(LINE)]), listener], 140);
    expect(run[1].map(headTurn)).toEqual(run.plain[1].map(headTurn));
  });

  it.each([
    ['a hidden speaker', at(-300, [say(LINE)], { hidden: true }), {}],
    ['a thinker', at(-300, [{ type: 'think', text: LINE, duration: 2 }]), {}],
    ['a sneak', at(-600, [{ type: 'sneak', target: { x: -150, y: 0 } }]), {}],
    [
      'the narrator',
      at(-300),
      { narrator: { queue: [{ ...say(LINE), type: 'narrate', id: 77 }] } },
    ],
  ])('does not look round for %s', (_, other, more) => {
    const run = film([other, at(0)], 120, more);
    expect(jointsOf(run[1])).toEqual(jointsOf(run.plain[1]));
    expect(new Set(run[1].map(headTurn))).toEqual(new Set([1]));
  });

  it('follows a ball over its head', () => {
    const kick = { type: 'kick', prop_id: 100, target: { x: 100, y: -700 } };
    const [, watcher] = film([at(-700, [kick]), at(0)], 130, { props: [prop('football', -600)] });
    const behind = watcher.findIndex((frame) => headTurn(frame) === -1);
    expect(behind).toBeGreaterThan(0);
    expect(watcher.findLastIndex((frame) => headTurn(frame) === 1)).toBeGreaterThan(behind);
    expect(Math.min(...watcher.map(({ manner }) => manner?.gaze ?? 0))).toBeLessThan(-0.6);
  });
});

describe('a speaker', () => {
  it.each([
    ['whoever it names', 'Come here, Bo!', false, -1],
    ['whoever it answers', 'Yes, I will.', true, -1],
    ['else whoever is in front', 'Boats float.', false, 1],
  ])('addresses %s', (_, text, isAsked, way) => {
    const behind = at(-300, isAsked ? [say('Will you?', 0.2)] : [], { name: 'Bo' });
    const [speaker] = film(
      [at(0, [wait(1.5), say(text)]), behind, at(350, [], { name: 'Mei' })],
      150,
    );
    expect(speaker[150].turn).toBe(way);
  });

  it('holds its hands differently to tell, ask, exclaim and think', () => {
    const lines = [say('It is big.'), say('It is big?'), say('It is big!')];
    const thought = { type: 'think', text: 'It is big.', duration: 3 };
    const poses = [...lines, thought].map((line) => film([at(0, [line])], 30)[0][30].joints);
    const apart = (a, b) =>
      distance(a.left_hand, b.left_hand) + distance(a.right_hand, b.right_hand);
    poses.forEach((pose, index) => {
      for (const other of poses.slice(0, index)) expect(apart(pose, other)).toBeGreaterThan(50);
    });
    expect(poses[2].left_hand.y).toBeLessThan(poses[2].neck.y);
    expect(distance(poses[3].right_hand, poses[3].head)).toBeLessThan(55);
  });

  it.each([
    ['Hello! How are you?', 0.1, 'exclaiming'],
    ['Hello! How are you?', 0.9, 'asking'],
    ['Wow! It is a cat', 0.9, 'telling'],
    ['What?! ', 1, 'asking'],
    ['Tap one! 👆', 1, 'exclaiming'],
    ['元気？', 0.5, 'asking'],
    ['كيف حالك؟', 0.5, 'asking'],
    ['', 0.5, 'telling'],
  ])('takes "%s" at %d for %s', (text, share, tone) => expect(toneOf(text, share)).toBe(tone));

  it('bobs its head, but not its words or the camera', () => {
    const run = film([at(0, [say('Look out! It is huge!')])], 120);
    expect(farthest(run, 0, 'head')).toBeGreaterThan(15);
    run[0].forEach((frame, tick) =>
      expect(distance(steadyHeadOf(frame), run.plain[0][tick].joints.head)).toBeCloseTo(0),
    );
  });

  it('talks with a hand while it walks', () => {
    const run = film([at(0, [go(900), say('Look out!', 3, { with_id: 1000 })])], 90);
    expect(farthest(run, 0, 'left_hand')).toBeGreaterThan(60);
  });

  it('talks with its free hand, and keeps the other under what it holds', () => {
    const queue = [{ type: 'pick_up', prop_id: 100 }, wait(0.5), say(LINE)];
    const run = film([at(0, queue)], 200, { props: [prop('ball', 90)] });
    expect(farthest(run, 0, 'left_hand')).toBeGreaterThan(30);
    expect(jointsOf(run[0].slice(70), 'right_hand')).toEqual(
      jointsOf(run.plain[0].slice(70), 'right_hand'),
    );
  });

  it.each([
    [
      'a wave',
      at(0, [{ type: 'gesture', gesture: 'wave', duration: 3 }, say(LINE, 3, { with_id: 1000 })]),
    ],
    ['a pose', at(0, [say(LINE)], { pose: STANDING_POSE })],
  ])('leaves its arms to %s', (_, figure) => {
    const run = film([figure], 120);
    expect(run[0][60].speech.text).toBe(LINE);
    expect(farthest(run, 0, 'left_hand') + farthest(run, 0, 'right_hand')).toBe(0);
  });
});

describe('a face', () => {
  const bang = { type: 'effect', effect: 'bang', target: { x: -1500, y: -50 } };
  const toss = (y) => [
    { type: 'pick_up', prop_id: 100 },
    { type: 'throw', target: { x: 0, y } },
  ];
  const BALL = { props: [prop('ball', -610)] };

  it.each([
    ['a flop', at(-300, [{ type: 'ragdoll' }]), {}, 'surprised'],
    ['a friend’s knock', at(-300), { props: [prop('ball', -310, -900)] }, 'surprised'],
    ['a bang', at(-3000, [bang]), {}, 'surprised'],
    ['a crash', at(-3000), { props: [prop('anvil', 300, -700)] }, 'surprised'],
    ['a near miss', at(-700, toss(-385)), BALL, 'surprised'],
    ['a bump', at(-400, [go(400)]), {}, 'surprised'],
    ['a catch', at(-700, toss(-180)), BALL, 'happy'],
    ['confetti', at(-300, [{ type: 'effect', effect: 'confetti' }]), {}, 'happy'],
  ])('follows %s for a moment, unless a Face card has set it', (_, other, more, face) => {
    const [, free] = film([other, at(0)], 300, more);
    expect(ticksWith(free, face)).toBeGreaterThan(20);
    expect(ticksWith(free, face)).toBeLessThan(120);
    expect(free.at(-1).expression).toBe('plain');
    const [, cross] = film([other, at(0, [{ type: 'face', face: 'cross' }])], 300, more);
    expect(ticksWith(cross, face)).toBe(0);
  });

  it('is glad of a win', () => {
    const rules = [
      {
        id: 50,
        trigger: { type: 'timer', params: { seconds: 0.5 } },
        actions: [{ id: 51, type: 'win', params: {} }],
      },
    ];
    const [, friend] = film([at(-400, [], { part: 'hero' }), at(0)], 60, { rules });
    expect([friend[20].expression, friend[60].expression]).toEqual(['plain', 'happy']);
  });
});

it('leaves hair, cape and back behind in a run, overshoots at the stop, and settles', () => {
  const run = film([at(0, [go(600, 'run')])], 330);
  const [runner] = run;
  const stop = runner.findIndex(({ busy }, tick) => tick > 1 && !busy);
  for (const part of ['hair', 'cape']) {
    expect(runner[50].manner[part]).toBeGreaterThan(0.7);
    expect(Math.min(...runner.slice(stop).map(({ manner }) => manner?.[part] ?? 0))).toBeLessThan(
      -0.1,
    );
  }
  const ahead = (tick) => runner[tick].joints.neck.x - run.plain[0][tick].joints.neck.x;
  expect(ahead(12)).toBeLessThan(-8);
  expect(Math.max(...upTo(20).map((tick) => ahead(stop - 10 + tick)))).toBeGreaterThan(8);
  expect(runner.at(-1)).toEqual(run.plain[0].at(-1));
});
