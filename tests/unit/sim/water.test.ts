import { describe, expect, it } from 'vitest';
import { PROPS } from '../../../src/scene/props.ts';
import { LIBRARY } from '../../../src/scene/things/library.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { dice, howMany, piece, play, prop, sceneOf } from './support/scenes.ts';
import { BED, block, FIRST, floated, lake, water } from './support/lake.ts';

describe('a floating block', () => {
  const CASES = [
    ['crate', 96, 0.6, {}],
    ['plank', 24, 0.6, {}],
    ['plank', 12, 0.6, { scale: 0.5 }],
    ['plank', 24, 0.9, { material: 'ice' }],
    ['crate', 96, 0.9, { material: 'ice' }],
    ['crate', 288, 0.6, { material: 'wood', scale: 3 }],
    ['drawn', 80, 0.6, { outline: block(240, 80) }],
    ['drawn', 300, 0.6, { outline: block(900, 300) }],
  ];

  it.each(CASES)(
    '%s, %d high, has %d of itself under and is asleep in 15 s: %j',
    (kind, height, share, more) => {
      for (let seed = 0; seed < howMany(2, 25); seed++) {
        const { roll, pick } = dice(seed);
        const start = prop(kind, 0, roll(-700, 60), { ...more, rotation: roll(-0.3, 0.3) });
        // At a sixth of the gravity, everything takes √6 times as long.
        const world = pick([{}, {}, { backdrop: 'moon', seconds: 15 * Math.sqrt(6) }]);
        const { ends, isAsleep } = floated([start], world);
        const under = (ends[0].position.y + height / 2) / height;
        expect(Math.abs(under / share - 1)).toBeLessThan(0.05);
        expect(Math.abs(Math.sin(2 * ends[0].rotation))).toBeLessThan(0.06);
        expect(isAsleep).toBe(true);
      }
    },
  );

  it('floats the same in boxes that lie side by side, overlap each other, and run into the land', () => {
    const pieces = [water(-2500, 0, 2510, 900), water(10, 0, 900, 300), water(-300, 20, 2600, 600)];
    const { ends } = floated([prop('plank', 0, -100)], {
      terrain: [...lake().slice(0, 3), ...pieces],
      seconds: 6,
    });
    expect(ends[0].position.y).toBeCloseTo(0.6 * 24 - 12, 0);
    expect(ends[0].rotation).toBeCloseTo(0, 2);
  });
});

describe('in a lake', () => {
  const FLOATERS = [
    'crate',
    'ball',
    'plank',
    'barrel',
    'beach_ball',
    'football',
    'cart',
    'duck',
    'log',
    'apple',
  ];
  const SINKERS = ['anvil', 'anchor', 'key', 'coin', 'car', 'treasure_chest', 'sword', 'potato'];

  it('what a child expects to float does, and the rest lies on the bed, each after one splash', () => {
    const props = [
      ...[...FLOATERS, ...SINKERS].map((kind) => ({ kind })),
      ...['stone', 'rubber'].map((material) => ({ kind: 'crate', material })),
    ].map((each, at) => prop(each.kind, at * 700, -400, each));
    const { ends, entered, cues, isAsleep } = floated(props, {
      terrain: lake(18_000),
      seconds: 12,
    });
    const kinds = (test) =>
      props
        .filter(({ kind }, at) => test(ends[at].position.y, PROPS[kind].size.y))
        .map(({ kind }) => kind);
    expect(kinds((y, height) => Math.abs(y) < height / 2)).toEqual(FLOATERS);
    expect(kinds((y, height) => y > BED - height)).toEqual([...SINKERS, 'crate', 'crate']);
    expect(entered.toSorted()).toEqual(props.map((_, at) => FIRST + at));
    expect(
      cues.filter(({ type, speed }) => type === 'splash' && speed > 0).map(({ at }) => at.y),
    ).toEqual(props.map(() => 0));
    expect(isAsleep).toBe(true);
  });

  it('every loose thing of the library comes to rest', () => {
    const kinds = LIBRARY.map(({ kind }) => kind).filter(
      (kind, at) => PROPS[kind].body === 'loose' && at % howMany(5, 1) === 0,
    );
    const props = kinds.map((kind, at) => prop(kind, at * 1200, -400, { rotation: at }));
    const { simulation } = floated(props, { terrain: lake(kinds.length * 1200 + 4000) });
    const awake = simulation.snapshot().state.physics.awake;
    expect(awake.map(({ tag }) => kinds[tag.id - FIRST])).toEqual([]);
  });

  it('a duck that goes in head first comes up the right way', () => {
    const { ends } = floated([prop('duck', 0, -300, { rotation: 2.8 })], { seconds: 8 });
    expect(Math.cos(ends[0].rotation)).toBeGreaterThan(0.95);
  });

  it('water slows what falls through it', () => {
    const ticksToBed = (terrain) =>
      floated([prop('anvil', 0, 50)], { terrain, seconds: 3 }).frames.findIndex(
        ({ props }) => props[0].position.y > BED - 45,
      );
    expect(ticksToBed(lake())).toBeGreaterThan(1.2 * ticksToBed(lake().slice(0, 3)));
  });

  it('what starts in the water, or rests on land that is level with it, has not fallen in', () => {
    const terrain = [...lake(), piece('ground', 500, 0, 500, BED)];
    expect(
      floated([prop('crate', 0, 0), prop('crate', 700)], { terrain, seconds: 2 }).entered,
    ).toEqual([]);
  });

  it('a limp figure floats', () => {
    const figure = { position: { x: 0, y: -300 }, auto_recover: false };
    const { last, of } = play(
      sceneOf({
        terrain: lake(),
        figure,
        queue: [{ type: 'ragdoll' }, { type: 'wait', duration: 9 }],
      }),
      { ticks: 480, after: 480 },
    );
    for (const joint of [last.joints.head, last.joints.hip])
      expect(Math.abs(joint.y)).toBeLessThan(40);
    expect(of('entered_water')).toHaveLength(1);
  });
});

it('the water at a point has a surface, and a depth down to the land that stands in it', () => {
  const landscape = landscapeOf(
    sceneOf({
      terrain: [water(0, 0, 400, 100), water(0, 100, 400, 100), piece('ramp', 200, -100, 400, 400)],
    }),
  );
  expect(landscape.waterAt({ x: 100, y: 150 })).toEqual({ surface: 0, depth: 200 });
  expect(landscape.waterAt({ x: 380, y: 50 })).toEqual({ surface: 0, depth: 120 });
  expect(landscape.waterAt({ x: 100, y: -30 })).toBeUndefined();
  expect(landscape.waterAt({ x: 100, y: -30 }, 40)?.surface).toBe(0);
});
