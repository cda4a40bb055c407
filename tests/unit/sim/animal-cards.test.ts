import { describe, expect, it } from 'vitest';
import { typesIn } from '../../../src/editor/direct/action-draft.ts';
import { newActionState, performerOf } from '../../../src/editor/drafts/action-state.ts';
import { distance } from '../../../src/maths/point.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { GESTURES } from '../../../src/scene/choices.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { hero, HERO, Match, pad, rival, RIVAL } from '../game/support.ts';
import { led, sweep } from '../performance/support/gestures.ts';
import { endsOf, perform, twosome, withinBounds } from './support/cast.ts';
import { expectWithinBounds } from './support/measure.ts';
import { go, LEVEL, piece, play, prop, sceneOf, wait } from './support/scenes.ts';

const dog = (queue, more = {}) => sceneOf({ queue, figure: { species: 'dog' }, ...more });
const to = (type, more = {}) => ({ type, other_id: 2, ...more });
const PICK_UP = { type: 'pick_up', prop_id: 100 };
const atCue = (run, type) => run.frames[run.cues.find((cue) => cue.type === type).tick - 1];
const up = (joint) => -joint.y;

describe('a gesture', () => {
  /** What must be seen at some moment, from its joints and the height of its back at ease. */
  const SHOWS = {
    wave: ({ right_hand }, back) => up(right_hand) > 0.9 * back,
    dance: ({ neck, hip }, back) => up(neck) > up(hip) + 0.6 * back,
    cheer: ({ left_hand, right_hand }, back) => Math.min(up(left_hand), up(right_hand)) > back,
    sit: ({ hip, neck }, back) => up(hip) < 0.5 * back && up(neck) > 0.9 * back,
    point: ({ right_hand, neck }, back) => right_hand.x > neck.x + 0.7 * back,
    bow: ({ hip, neck }, back) => up(neck) < 0.5 * back && up(hip) > 0.9 * back,
    laugh: ({ hip, neck }, back) => up(neck) < up(hip) - 0.2 * back,
    cry: ({ hip }, back) => up(hip) < 0.5 * back,
    sleep: ({ hip, neck, head }, back) => [hip, neck, head].every((each) => up(each) < 0.6 * back),
  };

  it.each(Object.keys(GESTURES))('%s is its own, with no joint under the ground', (gesture) => {
    const run = play(dog([{ type: 'gesture', gesture, duration: gesture === 'dance' ? 3 : 1.2 }]));
    const [{ joints: resting }] = run.figures;
    const shows = ({ joints }) => SHOWS[gesture](joints, up(resting.hip));
    expect([shows(run.figures[0]), run.figures.some(shows)]).toEqual([false, true]);
    const lowest = run.figures.flatMap(({ joints }) => Object.values(joints).map(({ y }) => y));
    expect(Math.max(...lowest)).toBeLessThan(1);
    expectWithinBounds(run);
  });
});

describe('with a thing', () => {
  const props = [prop('ball', 400)];

  it('it carries it at its mouth, and tosses it to a place', () => {
    const run = play(
      dog([PICK_UP, go(700), { type: 'throw', target: { x: 1400, y: -200 } }], { props }),
      { after: 60 },
    );
    const { figures, props: held } = run.frames[run.of('arrived')[0].tick];
    const [{ joints, skeleton }] = figures;
    expect(held[0].heldBy).toBe(1);
    expect(held[0].position.x).toBeGreaterThan(joints.head.x);
    expect(distance(held[0].position, joints.head)).toBeLessThan(skeleton.headRadius + 64);
    const miss = Math.min(
      ...run.frames.map((frame) => distance(frame.props[0].position, { x: 1400, y: -200 })),
    );
    expect(miss).toBeLessThan(32);
  });

  it('it turns its back to kick, and sends it off with a hind foot', () => {
    const run = play(dog([{ type: 'kick', prop_id: 100 }], { props }), { after: 30 });
    const { figures, props: before } = atCue(run, 'kick');
    expect(figures[0].facing).toBe('left');
    expect(distance(figures[0].joints.right_foot, before[0].position)).toBeLessThan(32 + 25);
    expect(run.frames.at(-1).props[0].position.x).toBeGreaterThan(800);
  });

  it('it catches what a person throws to it, and gives it back', () => {
    const throws = [PICK_UP, { type: 'throw', target: { x: 900, y: -100 } }];
    const other = {
      species: 'dog',
      position: { x: 900, y: 0 },
      queue: [wait(4.5), to('give', { other_id: 1 })],
    };
    const { frames } = perform(twosome({ queue: throws }, other, { props }));
    const holders = frames.map(({ props: [ball] }) => ball.heldBy).filter(Boolean);
    expect(holders.filter((id, index) => id !== holders[index - 1])).toEqual([1, 2, 1]);
  });
});

it('it scrambles up a ledge', () => {
  const run = play(
    dog([{ type: 'climb' }], { terrain: [LEVEL, piece('ground', 300, -300, 600, 300)] }),
  );
  expect([endsOf(run, 1), run.last.position.y, run.last.support.length]).toEqual([
    ['finished'],
    -300,
    4,
  ]);
  expectWithinBounds(run);
});

describe.each([
  ['goat', 'person'],
  ['person', 'cow'],
])('a %s and a %s', (own, other) => {
  it('chase, push, greet and bonk, and never stand inside each other', () => {
    const queue = [
      to('hug'),
      to('high_five'),
      to('swing_sword'),
      to('push'),
      to('chase', { style: 'run' }),
    ];
    const run = perform(twosome({ species: own, queue }, { species: other }));
    expect(endsOf(run, 1)).toEqual(queue.map(() => 'finished'));
    const [a, b] = atCue(run, 'hug').figures;
    const cheeks = b.joints.head.x - a.joints.head.x;
    expect(cheeks).toBeGreaterThan(20);
    expect(cheeks).toBeLessThan(150);
    withinBounds(run);
  });
});

it('it looks back at a speaker without moving its feet, and nods as it talks', () => {
  const line = { type: 'speak', text: 'Who is that on my bridge?', duration: 2 };
  const { frames } = perform(
    twosome({ queue: [line] }, { species: 'goat', queue: [wait(2), line] }),
  );
  const goat = frames.map(({ figures }) => figures[1]);
  expect(goat[90]).toMatchObject({ turn: 1, manner: { glance: -2 } });
  expect(goat[90].joints.left_hand).toEqual(goat[0].joints.left_hand);
  const tilts = goat.slice(140, 220).map(({ headTilt }) => headTilt);
  expect(Math.max(...tilts) - Math.min(...tilts)).toBeGreaterThan(0.1);
});

describe.each(['dog', 'horse'])('in a game, a %s', (species) => {
  const match = (stickmen) => new Match({ ...sceneOf(), stickmen });
  const on = (x) => ({ position: { x, y: 0 } });

  it('is a Hero who doubles back at once, and bonks a Rival', () => {
    const game = match([hero(0, { ...on(0), species }), rival(0, on(700))]);
    game
      .step(pad({ move: -1 }))
      .wait(20)
      .step(pad({ move: 1 }));
    expect(game.figure().facing).toBe('right');
    game.until(
      () => game.figure(RIVAL).position.x - game.figure().position.x < game.fighter().reach + 30,
    );
    expect(game.press('bonk').wait(20).all('hit', RIVAL)).toHaveLength(1);
  });

  it('is a Rival who hits a Hero of its kind, nose to tail', () => {
    const game = match([
      hero(0, { ...on(0), species, facing: 'left' }),
      rival(0, { ...on(700), species }),
    ]);
    game.until(() => game.all('hit', HERO).length > 0);
    expect(game.figure(RIVAL).joints.head.x).toBeGreaterThan(game.figure().joints.hip.x);
  });
});

it('a finger leads it to a ball, which it picks up', () => {
  const run = led(
    dog([], { props: [prop('ball', 600)] }),
    300,
    sweep(1, 80, [0], [600, -40]),
    sweep(82, 200, [600, -40], [600, -40]),
  );
  expect(run.did).toEqual(['move_to', 'pick_up']);
});

describe.each(['dog', 'drawn_hopper'])('a pose, for a %s', (species) => {
  const pose = { type: 'pose', pose: STANDING_POSE, duration: 5 };
  const rule = {
    id: 50,
    trigger: { type: 'scene_started', params: {} },
    actions: [{ id: 51, type: 'pose', target_id: 1, params: pose }],
  };

  it('is offered only to those who can strike one', () => {
    const [alone, both] = [sceneOf({ figure: { species } }), twosome({ species }, {})];
    const offers = (...asked) => typesIn(...asked).includes('pose');
    expect([offers(both, false, 1), offers(both, false, 2)]).toEqual([false, true]);
    expect([offers(alone, true), offers(both, true)]).toEqual([false, true]);
    expect(performerOf(newActionState('pose', [1, 2]), both)).toBe(2);
  });

  it('is marked in a file that asks anyway, and is passed over', () => {
    const scene = sceneOf({ figure: { species }, queue: [pose, go(100)], rules: [rule] });
    expect([1000, 51].map((id) => warningsIn(scene).get(id)?.reason)).toEqual([
      'wrong_body',
      'wrong_body',
    ]);
    expect(play(scene, { ticks: 90 }).of('arrived')).toHaveLength(1);
  });
});
