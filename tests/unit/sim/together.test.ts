import { describe, expect, test } from 'vitest';
import { between, distance, distanceToSegment } from '../../../src/maths/point.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { endsOf, perform, twosome, withinBounds } from './support/cast.ts';
import { go, LEVEL, piece, prop, wait } from './support/scenes.ts';

const to = (type, other_id = 2, more = {}) => ({ type, other_id, ...more });
const CHASE = to('chase', 2, { style: 'run' });
const EVERY = [CHASE, to('push'), to('high_five'), to('hug'), to('swing_sword')];
const HANDS = ['left_hand', 'right_hand'];

/** On the tick before, since a blow has moved the partner by the end of its own. */
const atCue = (run, type, later = -1) =>
  run.frames[run.cues.find((cue) => cue.type === type).tick + later].figures;
const handGap = ([a, b]) =>
  Math.min(...HANDS.flatMap((one) => HANDS.map((two) => distance(a.joints[one], b.joints[two]))));
const apart = ([a, b]) => Math.abs(a.position.x - b.position.x);

const HILLS = {
  level: { terrain: [LEVEL], y: 0 },
  'a gentle slope': { terrain: [LEVEL, piece('ramp', 100, -400, 1200, 400)], y: -200 },
  'the steepest slope': { terrain: [LEVEL, piece('ramp', 100, -1200, 1200, 1200)], y: -600 },
  stairs: { terrain: [LEVEL, piece('step', 130, -320, 960, 320)], y: -192 },
};
const SIZES = [
  [1, 1],
  [0.75, 1.5],
  [1.5, 0.75],
  [0.75, 0.75],
  [1.5, 1.5],
];

describe.each(Object.entries(HILLS))('on %s', (_, { terrain, y }) => {
  const meeting = (queue, [own, other], more = {}) =>
    perform(
      twosome(
        { queue, scale: own },
        { position: { x: 700, y }, scale: other },
        { terrain, ...more },
      ),
    );

  test.each(SIZES)('hands meet in a high five, at scales %d and %d', (...sizes) => {
    const run = meeting([to('high_five')], sizes);
    expect(endsOf(run, 1)).toEqual(['finished']);
    expect(handGap(atCue(run, 'clap'))).toBeLessThan(12);
    withinBounds(run);
  });

  test.each(SIZES)('a gift goes from hand to hand, at scales %d and %d', (...sizes) => {
    const queue = [{ type: 'pick_up', prop_id: 100 }, to('give')];
    const run = meeting(queue, sizes, { props: [prop('ball', -150)] });
    expect(endsOf(run, 1)).toEqual(['finished', 'finished']);
    expect(handGap(atCue(run, 'collect'))).toBeLessThan(12);
    expect(run.frames.at(-1).props[0].heldBy).toBe(2);
    withinBounds(run);
  });

  test.each(SIZES)('a push and a hug touch the partner, at scales %d and %d', (...sizes) => {
    for (const [type, cue] of [
      ['push', 'kick'],
      ['hug', 'hug'],
    ]) {
      const run = meeting([to(type)], sizes);
      const [own, { joints }] = atCue(run, cue, type === 'hug' ? 20 : -1);
      const gaps = HANDS.flatMap((hand) =>
        [
          ['neck', 'hip'],
          ['hip', 'left_knee'],
          ['hip', 'right_knee'],
          ['neck', 'head'],
        ].map(([from, end]) => distanceToSegment(own.joints[hand], joints[from], joints[end])),
      );
      expect(Math.min(...gaps), type).toBeLessThan(24 * sizes[1]);
      withinBounds(run, type);
    }
  });
});

describe('a push', () => {
  test.each([1, -1])('sends the partner away from the pusher (%d)', (way) => {
    for (const topples of [false, true]) {
      const partner = { position: { x: way * 500, y: 0 }, topples };
      const run = perform(twosome({ queue: [to('push')] }, partner));
      expect(run.frames.at(-1).figures[1].position.x * way).toBeGreaterThan(600);
      expect(run.frames.some(({ figures }) => figures[1].state === 'ragdoll')).toBe(topples);
      expect(endsOf(run, 1)).toEqual(['finished']);
    }
  });

  test('by a small figure only staggers a big one', () => {
    const run = perform(
      twosome({ queue: [to('push')], scale: 0.75 }, { scale: 1.5, topples: true }),
    );
    expect(run.frames.every(({ figures }) => figures[1].state === 'animated')).toBe(true);
    expect(run.frames.at(-1).figures[1].position.x).toBeGreaterThan(520);
  });
});

describe.each(EVERY)('$type', (card) => {
  test.each(['walk', 'run'])('reaches one who goes at a %s, who then carries on', (style) => {
    const run = perform(twosome({ queue: [card] }, { queue: [go(5000, style)] }));
    expect([endsOf(run, 1), endsOf(run, 2)]).toEqual([['finished'], ['finished']]);
    const ended = run.events.find(({ type }) => type === 'action_finished');
    expect(ended.id).toBe(1);
    expect(apart(run.frames[ended.tick].figures)).toBeLessThan(500);
    expect(run.frames.at(-1).figures[1].position.x).toBe(5000);
    withinBounds(run);
  });

  test('reaches one beyond an apple, and does not shove the two of them along', () => {
    const props = [prop('apple', 500)];
    const run = perform(twosome({ queue: [card] }, { position: { x: 700, y: 0 } }, { props }));
    expect(endsOf(run, 1)).toEqual(['finished']);
    expect(run.frames.at(-1).props[0].position.x).toBeLessThan(700);
  });

  const ISLAND = [piece('ground', -400, 0, 700, 128), piece('ground', 700, 0, 600, 128)];
  const TOWER = [LEVEL, piece('ground', 400, -400, 400, 400)];
  test.each([
    ['across a gap', { position: { x: 900, y: 0 } }, ISLAND],
    ['up a tower', { position: { x: 500, y: -400 } }, TOWER],
    ['limp', { queue: [{ type: 'ragdoll' }], auto_recover: false }, [LEVEL]],
    ['gone', { position: { x: 500, y: 0 } }, ISLAND],
  ])('is blocked by a partner who is %s', (_, partner, terrain) => {
    const run = perform(twosome({ queue: [card] }, partner, { terrain }));
    expect(endsOf(run, 1)).toEqual(['blocked']);
    expect(run.frames.at(-1).figures[0].position.y).toBe(0);
    expect(run.events.find(({ reason }) => reason === 'blocked').tick).toBeLessThan(5 * 60);
  });

  test('is finished by both of two who do it to each other at once', () => {
    const run = perform(twosome({ queue: [card] }, { queue: [{ ...card, other_id: 1 }] }));
    expect([endsOf(run, 1), endsOf(run, 2)]).toEqual([['finished'], ['finished']]);
  });

  test('is finished by each of three who do it to one', () => {
    const others = [-400, 1100].map((x) => ({ position: { x, y: 0 }, queue: [card] }));
    const run = perform(twosome({ queue: [card] }, {}, { others }));
    expect([1, 3, 4].flatMap((id) => endsOf(run, id))).toEqual(Array(3).fill('finished'));
  });

  test('goes on alike from a snapshot', () => {
    const first = new Simulation(twosome({ queue: [card] }, {}));
    while (first.tick < 90) first.step();
    const second = Simulation.restore(first.snapshot());
    for (const each of [first, second]) while (each.tick < 300) each.step();
    expect(second.hash()).toBe(first.hash());
  });
});

describe('a chase', () => {
  test.each(['run', 'walk'])(
    'at a %s makes an idle figure flee, and ends with it caught',
    (style) => {
      const run = perform(twosome({ queue: [{ ...CHASE, style }] }, {}));
      const xs = run.frames.map(({ figures }) => figures[1].position.x);
      expect(Math.max(...xs)).toBeGreaterThan(900);
      expect(endsOf(run, 1)).toEqual(['finished']);
      expect(apart(run.frames.at(-1).figures)).toBeLessThan(180);
      expect(run.frames.length).toBeLessThan(11 * 60);
      withinBounds(run);
    },
  );

  test('takes nobody off a small island', () => {
    const terrain = [piece('ground', -200, 0, 900, 128)];
    const run = perform(twosome({ queue: [CHASE] }, {}, { terrain }));
    expect(endsOf(run, 1)).toEqual(['finished']);
    expect(run.frames.at(-1).figures.map(({ position }) => position.y)).toEqual([0, 0]);
  });
});

test('two who both mean to high five do it once', () => {
  const run = perform(twosome({ queue: [to('high_five')] }, { queue: [to('high_five', 1)] }));
  expect(run.cues.filter(({ type }) => type === 'clap')).toHaveLength(1);
});

test('there is no gift from empty hands', () => {
  expect(endsOf(perform(twosome({ queue: [to('give')] }, {})), 1)).toEqual(['missing']);
});

test('a partner goes on talking through a hug', () => {
  const queue = [wait(1), { type: 'speak', text: 'Aah', duration: 2 }];
  const run = perform(twosome({ queue: [to('hug')] }, { queue }));
  expect(atCue(run, 'hug')[1].speech.text).toBe('Aah');
});

test('a foam sword is out only for its swing, and lands on the head', () => {
  const run = perform(twosome({ queue: [to('swing_sword')] }, {}));
  const [{ joints, sword }, partner] = atCue(run, 'bonk');
  const [elbow, hand] = [joints[`${sword}_elbow`], joints[`${sword}_hand`]];
  const tip = between(elbow, hand, (50 + 140) / 50);
  expect(distanceToSegment(partner.joints.head, hand, tip)).toBeLessThan(34 + 28);
  expect(run.frames.at(-1).figures[0].sword).toBeUndefined();
  expect(run.frames.at(-1).figures[1].position.x).toBeGreaterThan(520);
});

test('a sleeper gets up for a high five', () => {
  const queue = [{ type: 'gesture', gesture: 'sleep', duration: 20 }];
  const run = perform(twosome({ queue: [wait(3), to('high_five')] }, { queue }));
  expect(handGap(atCue(run, 'clap'))).toBeLessThan(12);
  withinBounds(run);
});

test.each([
  ['hug', 'crate', -96, 'finished'],
  ['push', 'cart', -64, 'finished'],
  ['hug', 'cart', -64, 'blocked'],
])('on its way to %s somebody on a %s, it does not wheel them away', (type, kind, y, end) => {
  const props = [prop(kind, 600)];
  const run = perform(twosome({ queue: [to(type)] }, { position: { x: 600, y } }, { props }));
  expect(endsOf(run, 1)).toEqual([end]);
  expect(run.frames.at(-1).figures[0].position.x).toBeLessThan(552);
});

test.each([
  [CHASE, 2],
  [to('hug'), 1],
  [to('hug'), 0.1],
])('a partner who vanishes gets away from %j, after %d s', (card, seconds) => {
  const run = perform(twosome({ queue: [card] }, { queue: [wait(seconds), { type: 'vanish' }] }));
  expect([endsOf(run, 1), endsOf(run, 2)]).toEqual([['blocked'], ['finished', 'finished']]);
  expect(run.frames.findIndex(({ figures }) => figures[1].out) / 60).toBeLessThan(seconds + 0.6);
});

test('a Hero who stands still is caught', () => {
  expect(endsOf(perform(twosome({ queue: [CHASE] }, { part: 'hero' }), 600), 1)).toEqual([
    'finished',
  ]);
});

test('to push a tiny figure it kneels on the ground, and not in it', () => {
  const shrink = { type: 'resize', size: 'shrink' };
  const run = perform(twosome({ queue: [wait(4), to('push')] }, { queue: [shrink, shrink] }));
  const knees = run.frames.flatMap(({ figures: [{ joints }] }) => [
    joints.left_knee.y,
    joints.right_knee.y,
  ]);
  expect(endsOf(run, 1)).toEqual(['finished', 'finished']);
  expect(Math.max(...knees)).toBeLessThan(3);
});
