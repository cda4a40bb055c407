import { describe, expect, it } from 'vitest';
import { shapeOfStroke } from '../../../src/editor/shapes/stroke-shape.ts';
import { holdsOf } from '../../../src/scene/geometry/holds.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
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
import {
  anvils,
  BED,
  block,
  boat,
  FIRST,
  floated,
  HULL,
  lake,
  ring,
  water,
} from './support/lake.ts';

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
