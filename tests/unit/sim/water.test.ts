import { describe, expect, it } from 'vitest';
import { shapeOfStroke } from '../../../src/editor/shapes/stroke-shape.ts';
import { holdsOf } from '../../../src/scene/geometry/holds.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { LIBRARY } from '../../../src/scene/things/library.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import {
  dice,
  go,
  howMany,
  piece,
  PIP,
  play,
  prop,
  sceneOf,
  wait,
  withFigures,
} from './support/scenes.ts';

const water = (x, y, width, height) => piece('ground', x, y, width, height, { material: 'water' });

/** The surface is at y = 0, and the bed at 600. */
const [BED, FIRST] = [600, 100];
const lake = (width = 4000) => [
  piece('ground', -3000, BED, width + 2000, 128),
  piece('ground', -3000, -16, 1000, BED + 16),
  piece('ground', width - 2000, -16, 1000, BED + 16),
  water(-2000, 0, width, BED),
];

function floated(props, { seconds = 15, terrain = lake(), ...more } = {}) {
  const run = play(sceneOf({ terrain, props, stickmen: [], ...more }), {
    ticks: Math.round(seconds * 60),
  });
  const bodies = run.simulation.snapshot().state.physics.bodies;
  return {
    ...run,
    ends: run.frames.at(-1).props,
    isAsleep: bodies.every((body) => body.isSleeping || body.isStatic),
    entered: run.events.filter(({ type }) => type === 'entered_water').map(({ id }) => id),
  };
}

const ring = (...corners) => corners.map(([x, y]) => ({ x, y }));
const block = (x, y) => ring([-x / 2, -y / 2], [x / 2, -y / 2], [x / 2, y / 2], [-x / 2, y / 2]);
/** 440 by 180, with walls 20 thick. */
const HULL = ring(
  [-220, -90],
  [-200, -90],
  [-200, 70],
  [200, 70],
  [200, -90],
  [220, -90],
  [220, 90],
  [-220, 90],
);
const boat = (more = {}) => prop('drawn', 0, -70, { outline: HULL, ...more });
const anvils = (count) =>
  [0, -132, 132].slice(0, count).map((x) => prop('anvil', count === 2 ? x + 66 : x, -42));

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

describe('a hollow boat', () => {
  it('has one hold, from lip to lip, whichever way round it is drawn', () => {
    for (const outline of [HULL, HULL.toReversed()])
      expect(holdsOf(outline)).toEqual([ring([200, -90], [200, 70], [-200, 70], [-200, -90])]);
    expect(holdsOf(block(100, 100))).toEqual([]);
  });

  it.each([{}, { flip: true }, { material: 'stone' }])(
    'carries an anvil, and keeps it dry: %j',
    (more) => {
      const { ends, entered, isAsleep } = floated([boat(more), ...anvils(1)]);
      // The hull's 15,200 px² weigh 0.55 or 2.25 g each, and sink all 440 px of its width. Then
      // the anvil is borne by twice that width.
      const empty = (15_200 * (more.material ? 0.00225 : 0.00055)) / 0.0009 / 440;
      const draught = empty + 60 / 0.0009 / 880;
      expect(Math.abs(ends[0].position.y + 90 - draught)).toBeLessThan(4);
      expect(ends[1].position.y - ends[0].position.y).toBeCloseTo(30, 0);
      expect([ends[0].motion, entered, isAsleep]).toEqual([0, [], true]);
    },
  );

  it('floats when empty by the density of hull and hold together', () => {
    const bowl = (wall, x) => {
      const [side, floor] = [220 - wall, 90 - wall];
      const inside = ring([-side, -90], [-side, floor], [side, floor], [side, -90]);
      const outline = [HULL[0], ...inside, ...HULL.slice(5)];
      return prop('drawn', x, -70, { outline, material: 'stone' });
    };
    // Of 79,200 px², walls of 30 make 22,200 stone, and walls of 50 make 35,000: 0.70 and 1.10.
    const [thin, thick] = floated([bowl(30, -600), bowl(50, 600)], { seconds: 8 }).ends;
    expect((thin.position.y + 90) / 180).toBeCloseTo(0.7, 1);
    expect(thick.position.y).toBeGreaterThan(BED - 230);
  });

  it('is swamped by three, which go to the bottom', () => {
    const { ends, entered } = floated([boat(), ...anvils(3)], { seconds: 8 });
    expect(ends[0].motion).toBe(1);
    for (const { position } of ends.slice(1)) expect(position.y).toBeGreaterThan(BED - 100);
    expect(entered).toHaveLength(3);
  });

  it('of stone sinks if it starts under water or upside down, as a solid one does', () => {
    const stone = { material: 'stone' };
    const props = [
      { ...boat(stone), position: { x: -1000, y: 200 } },
      boat({ ...stone, rotation: Math.PI }),
      prop('drawn', 1000, -70, { ...stone, outline: block(440, 180) }),
    ];
    for (const { position } of floated(props, { seconds: 8 }).ends)
      expect(position.y).toBeGreaterThan(BED - 230);
  });

  it('drawn as a wobbly U with one stroke carries an anvil that is dropped in', () => {
    for (let seed = 0; seed < howMany(3, 40); seed++) {
      const { roll } = dice(seed);
      const [half, depth] = [roll(220, 320), roll(170, 230)];
      const stroke = Array.from({ length: 25 }, (_, at) => {
        const turn = (Math.PI * at) / 24;
        return {
          x: -half * Math.cos(turn) + roll(-4, 4),
          y: 20 - depth + depth * Math.sin(turn) ** 0.7 + roll(-4, 4),
        };
      });
      const { ends, entered } = floated(
        [{ kind: 'drawn', ...shapeOfStroke(stroke) }, prop('anvil', roll(-30, 30), -100)],
        { seconds: 8 },
      );
      expect([seed, ends[0].motion, entered]).toEqual([seed, 0, []]);
    }
  });

  it('plays the same from a snapshot taken while it fills', () => {
    const simulation = new Simulation(
      sceneOf({ terrain: lake(), props: [boat(), ...anvils(3)], stickmen: [] }),
    );
    while (simulation.frame().props[0].motion < 0.3 && simulation.tick < 600) simulation.step();
    const copy = Simulation.restore(simulation.snapshot());
    for (let tick = 0; tick < 120; tick++) expect(copy.step()).toEqual(simulation.step());
    expect(copy.hash()).toBe(simulation.hash());
  });
});

describe('planks that are glued into a U', () => {
  /** 480 px long and 36 thick, with sides of 240 by 18 that lean as a child might leave them. */
  const planks = (material?) => [
    prop('plank', 0, 0, { scale: 1.5, material }),
    prop('plank', -236, -104, { scale: 0.75, rotation: 1.45, material }),
    prop('plank', 236, -104, { scale: 0.75, rotation: -1.5, material }),
  ];
  const joints = [-224, 228].map((x, at) => {
    const ends = { a_id: FIRST, b_id: FIRST + 1 + at };
    return { id: 900 + at, kind: 'glue', ...ends, position: { x, y: 0 } };
  });
  const cargo = (count) => [0, -132, 132].slice(0, count).map((x) => prop('anvil', x, -60));

  it.each([undefined, 'stone'])('carry an anvil, and keep it dry: %s', (material) => {
    const { ends, entered, isAsleep } = floated([...planks(material), ...cargo(1)], { joints });
    expect(ends[0].position.y).toBeLessThan(200);
    expect(ends[0].position.y - ends[3].position.y).toBeCloseTo(58, -1);
    expect([ends[0].motion, entered.includes(FIRST + 3), isAsleep]).toEqual([0, false, true]);
  });

  it('are swamped by three', () => {
    const { ends } = floated([...planks('stone'), ...cargo(3)], { joints, seconds: 8 });
    expect(ends[0].motion).toBe(1);
    for (const { position } of ends.slice(3)) expect(position.y).toBeGreaterThan(BED - 150);
  });

  it('let the water in with one side loose', () => {
    const props = [...planks(), ...cargo(1)];
    const { ends } = floated(props, { joints: joints.slice(1), seconds: 8 });
    expect(ends[3].position.y).toBeGreaterThan(BED - 150);
  });

  it('play the same from a snapshot', () => {
    const props = [...planks(), ...cargo(1)];
    const simulation = new Simulation(sceneOf({ terrain: lake(), props, joints, stickmen: [] }));
    while (simulation.tick < 20) simulation.step();
    const copy = Simulation.restore(simulation.snapshot());
    for (let tick = 0; tick < 60; tick++) expect(copy.step()).toEqual(simulation.step());
    expect(copy.hash()).toBe(simulation.hash());
  });
});

it.each(['canoe', 'speedboat', 'sailing_boat', 'ship'])(
  'the library’s %s floats level with a figure on deck',
  (kind) => {
    const { deck } = PROPS[kind];
    const figure = { position: { x: 60, y: -110 } };
    const scene = sceneOf({
      terrain: lake(),
      props: [prop(kind, 0, -deck.y - 60)],
      figure,
      queue: [{ type: 'wait', duration: 6 }],
    });
    const { frames, last, events } = play(scene);
    const { position, rotation } = frames.at(-1).props[0];
    expect(Math.abs(rotation)).toBeLessThan(0.1);
    expect(last.position.y).toBeLessThan(-8);
    expect(Math.abs(last.position.y - position.y - deck.y)).toBeLessThan(8);
    expect(events.filter(({ type, id }) => type === 'entered_water' && id === PIP)).toEqual([]);
  },
);

it.each([215, 700])('a figure gets from the bank into a canoe %d px out', (x) => {
  const terrain = [
    piece('ground', -900, -16, 900, 500),
    piece('ground', 0, 400, 2000, 84),
    water(0, 0, 2000, 400),
  ];
  const [figure, queue] = [{ position: { x: -200, y: -16 } }, [go(x, 'walk', -30), wait(2)]];
  const { last, frames, of } = play(
    sceneOf({ terrain, props: [prop('canoe', x, -62)], figure, queue }),
  );
  expect(of('arrived')).toHaveLength(1);
  expect(last.position.y).toBeCloseTo(frames.at(-1).props[0].position.y + PROPS.canoe.deck.y, -1);
});

it('the canoe carries three figures and the ship four anvils, but an anvil puts the canoe under', () => {
  const anvils = [-210, -70, 70, 210, -1000].map((x) =>
    prop('anvil', x - 500, x < -500 ? -76 : -115),
  );
  const boats = [prop('canoe', 1000, -62), prop('ship', -500, -193), prop('canoe', -1500, -62)];
  const crew = [900, 1000, 1100].map((x) => ({ position: { x, y: -34 }, queue: [wait(6)] }));
  const { frames } = play(
    withFigures(sceneOf({ terrain: lake(), props: [...boats, ...anvils] }), crew),
  );
  const { props } = frames.at(-1);
  const decks = boats.map(({ kind }, at) => props[at].position.y + PROPS[kind].deck.y);
  expect(decks.map((y) => y < 0)).toEqual([true, true, false]);
  expect(props.slice(3, 7).map(({ position }) => position.y < 0)).toEqual([true, true, true, true]);
});

it('a paddle wheel drives a boat the way that it would roll', () => {
  const wheel = prop('wheel', -250, -20);
  const joints = [
    { id: 50, kind: 'hinge', a_id: FIRST + 1, b_id: FIRST, position: wheel.position, motor: 8 },
  ];
  const { ends } = floated([prop('canoe', 0, -62), wheel], { joints, seconds: 6 });
  expect(ends[0].position.x).toBeGreaterThan(200);
  expect(Math.abs(ends[0].rotation)).toBeLessThan(0.2);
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
