import { describe, expect, test } from 'vitest';
import { firstSight } from '../../../src/scene/geometry/first-sight.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { endsOf, perform, twosome, withinBounds } from './support/cast.ts';
import { go, LEVEL, piece, prop, sceneOf, wait } from './support/scenes.ts';

const [APPEAR, VANISH] = [{ type: 'appear' }, { type: 'vanish' }];
const on = (side = 'near', style = 'walk') => ({ type: 'walk_on', side, style });
const off = (side = 'near', style = 'walk') => ({ type: 'walk_off', side, style });
const HIDDEN = { hidden: true };

const pip = ({ frames }) => frames.map(({ figures }) => figures[0]);
const seen = (run) => pip(run).filter(({ out }) => !out);
const puffs = ({ cues }) => cues.filter(({ type }) => type === 'magic');
const rule = (trigger, ...types) => ({
  id: 5000,
  in_order: true,
  trigger: { params: {}, ...trigger },
  actions: types.map((type, index) => ({ id: 5001 + index, type, target_id: 1, params: {} })),
});

describe('a hidden figure', () => {
  test('plays its cards, and is there from its Appear', () => {
    const run = perform(sceneOf({ figure: HIDDEN, queue: [wait(1), APPEAR, go(300)] }));
    expect(pip(run).findIndex(({ out }) => !out)).toBe(61);
    expect(endsOf(run, 1)).toEqual(['finished', 'finished', 'finished']);
    expect(puffs(run)).toHaveLength(1);
    withinBounds(run);
  });

  test('waits for its turn', () => {
    const run = perform(
      twosome({ ...HIDDEN, queue: [{ ...APPEAR, after_id: 2000 }] }, { queue: [wait(2)] }),
    );
    expect(pip(run).findIndex(({ out }) => !out)).toBe(121);
  });

  test('has no body, and nothing bumps it', () => {
    const props = [prop('ball', 0, -600)];
    const scene = twosome(
      HIDDEN,
      { queue: [go(-500), { type: 'hug', other_id: 1 }] },
      { props: [] },
    );
    expect(perform(scene).events.filter(({ type }) => type === 'collided')).toEqual([]);
    expect(endsOf(perform(scene), 2)).toEqual(['finished', 'blocked']);
    const dropped = perform(sceneOf({ figure: HIDDEN, props }));
    expect(dropped.frames.at(-1).props[0].position.x).toBeCloseTo(0);
  });

  test('can be heard', () => {
    const queue = [{ type: 'speak', text: 'Knock knock', duration: 1 }];
    expect(pip(perform(sceneOf({ figure: HIDDEN, queue })))[30]).toMatchObject({
      hidden: true,
      speech: { text: 'Knock knock' },
    });
  });

  test('moves and turns at once, and can do nothing else with its body', () => {
    const queue = [VANISH, go(900), { type: 'turn', facing: 'left' }, { type: 'jump' }, APPEAR];
    const run = perform(sceneOf({ queue }));
    expect(endsOf(run, 1)).toEqual(['finished', 'finished', 'finished', 'blocked', 'finished']);
    expect(pip(run).at(-1)).toMatchObject({
      out: false,
      facing: 'left',
      position: { x: 900, y: 0 },
    });
    expect(run.frames.length).toBeLessThan(2 * 60);
  });

  test('is brought in by a rule', () => {
    const rules = [rule({ type: 'timer', params: { seconds: 1 } }, 'appear')];
    const run = perform(sceneOf({ figure: HIDDEN, rules }));
    expect([pip(run)[59].out, pip(run)[61].out]).toEqual([true, false]);
  });

  test.each(['crate', 'anvil'])(
    'appears beside a %s that is on its place, and leaves it be',
    (kind) => {
      const run = perform(
        sceneOf({ figure: HIDDEN, props: [prop(kind, 10)], queue: [wait(1), APPEAR] }),
      );
      expect(pip(run).at(-1).position.y).toBe(0);
      expect(pip(run).at(-1).position.x).toBeLessThan(-60);
      expect(run.frames.at(-1).props[0].position.x).toBeCloseTo(10, 0);
    },
  );

  test.each([
    [VANISH, APPEAR],
    [off(), on()],
  ])('takes what it holds away and brings it back (%j)', (leave, come) => {
    const queue = [{ type: 'pick_up', prop_id: 100 }, leave, wait(1), come];
    const run = perform(sceneOf({ props: [prop('ball', 100)], queue }));
    expect(run.frames.every(({ figures, props }) => figures[0].out === props[0].hidden)).toBe(true);
    expect(run.frames.at(-1).props[0]).toMatchObject({ hidden: false, heldBy: 1 });
  });
});

test.each([
  ['goal', 0],
  ['basket', -14],
])('one who hides inside a %s appears there', (kind, y) => {
  const figure = { ...HIDDEN, position: { x: 0, y } };
  const run = perform(sceneOf({ figure, props: [prop(kind, 0)], queue: [APPEAR] }));
  expect(pip(run).at(-1).position).toEqual({ x: 0, y });
});

test.each(['hug', 'push'])(
  'stopped for a %s on its way off, it comes back to where it set out',
  (type) => {
    const other = { position: { x: 400, y: 0 }, queue: [{ type, other_id: 1 }] };
    const run = perform(twosome({ queue: [off('right'), APPEAR] }, other));
    expect([endsOf(run, 1), endsOf(run, 2)]).toEqual([['finished', 'finished'], ['finished']]);
    expect(pip(run).at(-1).position).toEqual({ x: 0, y: 0 });
  },
);

test('a limp figure vanishes as it lies, and comes back on its feet', () => {
  const run = perform(sceneOf({ queue: [{ type: 'ragdoll' }, VANISH, wait(0.5), APPEAR] }));
  expect(pip(run).some(({ state }) => state === 'recovering')).toBe(false);
  expect(pip(run).at(-1)).toMatchObject({ out: false, state: 'animated', position: { y: 0 } });
});

test('one who is there already has nothing to do to come in, nor one who is gone to leave', () => {
  expect(perform(sceneOf({ queue: [APPEAR, on()] })).frames.length).toBeLessThan(5);
  expect(perform(sceneOf({ figure: HIDDEN, queue: [VANISH, off()] })).frames.length).toBeLessThan(
    5,
  );
});

const STAGE = { terrain: [piece('ground', 0, 896, 1920, 192)], position: { x: 700, y: 896 } };
const PLAIN = { terrain: [LEVEL], position: { x: 700, y: 0 } };

describe.each([
  ['a stage that ends with the picture', STAGE],
  ['a wide plain', PLAIN],
])('on %s', (_, { terrain, position }) => {
  const isOutside = (scene, { joints }, way) => {
    const { left, right } = firstSight(scene);
    return Object.values(joints).every(({ x }) => (way < 0 ? x < left - 50 : x > right + 50));
  };

  describe.each([
    ['left', -1, 0.75, 'run'],
    ['right', 1, 1.5, 'walk'],
    ['near', -1, 1, 'walk'],
  ])('by the %s side', (side, way, scale, style) => {
    test('it walks on from out of sight, to where it was placed and as it faced', () => {
      const figure = { ...HIDDEN, position, scale, facing: 'forward' };
      const run = perform(sceneOf({ terrain, figure, queue: [on(side, style)] }));
      expect(isOutside(run.scene, seen(run)[0], way)).toBe(true);
      expect(seen(run).every((each) => each.position.y === position.y)).toBe(true);
      expect(pip(run).at(-1)).toMatchObject({ position, facing: 'forward' });
      expect([endsOf(run, 1), puffs(run)]).toEqual([['finished'], []]);
    });

    test('it walks off out of sight, and comes back to where it set out', () => {
      const queue = [off(side, style), wait(0.5), APPEAR];
      const run = perform(sceneOf({ terrain, figure: { position, scale }, queue }));
      const last = pip(run)[pip(run).findIndex(({ out }) => out) - 1];
      expect(isOutside(run.scene, last, way)).toBe(true);
      expect(last.position.y).toBe(position.y);
      expect(pip(run).at(-1).position).toEqual(position);
      expect(puffs(run)).toHaveLength(1);
    });
  });
});

test('on an island it comes and goes in a puff at the edge, and never falls', () => {
  const terrain = [piece('ground', -300, 0, 600, 128)];
  const run = perform(sceneOf({ terrain, figure: HIDDEN, queue: [on('left'), off('right')] }));
  expect(puffs(run).map(({ at }) => Math.round(at.x / 100))).toEqual([-2, 2]);
  expect(endsOf(run, 1)).toEqual(['finished', 'finished']);
  withinBounds(run);
});

test('the nearest side is the open one', () => {
  const terrain = [LEVEL, piece('ground', -300, -400, 100, 400)];
  const run = perform(sceneOf({ terrain, queue: [off()] }));
  expect(seen(run).at(-1).position.x).toBeGreaterThan(600);
});

test('a walk from the wings goes on alike from a snapshot', () => {
  const figure = { ...HIDDEN, position: { x: 200, y: 896 } };
  const first = new Simulation(
    sceneOf({ terrain: STAGE.terrain, figure, queue: [on('left'), off('left')] }),
  );
  while (first.tick < 10) first.step();
  const second = Simulation.restore(first.snapshot());
  for (const each of [first, second]) while (each.tick < 140) each.step();
  expect(second.hash()).toBe(first.hash());
});

describe('in a game', () => {
  const HERO = { part: 'hero', position: { x: 200, y: 0 } };
  const play = (rules, ticks) => {
    const simulation = new Simulation(twosome({ ...HIDDEN, part: 'rival' }, HERO, { rules }));
    while (simulation.tick < ticks) simulation.step();
    return simulation.frame();
  };
  const AFTER_TWO = { type: 'timer', params: { seconds: 2 } };

  test('a hidden Rival hurts nobody, and is not beaten', () => {
    const { game } = play([], 300);
    expect(game.fighters.map(({ hearts }) => hearts)).toEqual([2, 5]);
    expect(game.result).toBeUndefined();
  });

  test.each(['appear', 'bring_in'])('%s brings it into the fight', (type) => {
    const { game, figures } = play([rule(AFTER_TWO, type)], 480);
    expect(figures[0].hidden).toBeUndefined();
    expect(game.fighters[1].hearts).toBeLessThan(5);
  });

  test('it can vanish in the thick of it', () => {
    const rules = [
      rule(AFTER_TWO, 'appear'),
      { ...rule({ type: 'timer', params: { seconds: 4 } }, 'vanish'), id: 6000 },
    ];
    expect(play(rules, 275).figures[0].out).toBe(true);
  });
});

test('one who grows in hiding appears as a giant', () => {
  const queue = [{ type: 'resize', size: 'grow' }, APPEAR];
  expect(seen(perform(sceneOf({ figure: HIDDEN, queue })))[0].scale).toBe(2);
});
