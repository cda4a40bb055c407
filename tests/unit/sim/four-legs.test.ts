import { afterAll, describe, expect, it } from 'vitest';
import { upTo } from '../../../src/maths/scatter.ts';
import { restingFrame } from '../../../src/sim/resting.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { SPECIES_NAMES, withAnimals } from './support/animals.ts';
import { perform, withinBounds } from './support/cast.ts';
import { expectEachActionToEndOnce, expectWithinBounds, report } from './support/measure.ts';
import { clutterScene, companyScene, hikeScene, jumbleScene } from './support/random-scenes.ts';
import { go, howMany, LEVEL, piece, play, prop, sceneOf, wait } from './support/scenes.ts';

afterAll(() => report());

const dog = (queue, { figure, ...more } = {}) =>
  sceneOf({ queue, figure: { species: 'dog', ...figure }, ...more });
const slopeOf = ({ joints: { hip, neck } }) => (hip.y - neck.y) / Math.abs(neck.x - hip.x);

/** The feet in the order in which they come down, from the left hind one's. */
function footfallsIn(figures) {
  const falls = figures
    .slice(1)
    .flatMap(({ support }, tick) =>
      support.filter((foot) => !figures[tick].support.includes(foot)),
    );
  return falls.slice(falls.indexOf('left_hind')).slice(0, 8);
}

describe.each(SPECIES_NAMES)('a %s', (species) => {
  const underWay = (style) =>
    play(dog([go(3000, style)], { figure: { species } }), { ticks: 190 }).figures.slice(40);
  const paceOf = (figures) => figures[60].position.x - figures[0].position.x;

  it('walks in four beats, hind then front on each side, with two feet always down', () => {
    const figures = underWay('walk');
    const beats = ['left_hind', 'left_front', 'right_hind', 'right_front'];
    expect(footfallsIn(figures)).toEqual([...beats, ...beats]);
    expect(Math.min(...figures.map(({ support }) => support.length))).toBe(2);
    expect(paceOf(figures)).toBeCloseTo(300);
  });

  it('gallops: both hind feet, both front feet, and a moment in the air', () => {
    const figures = underWay('run');
    const beats = ['left_hind', 'right_hind', 'left_front', 'right_front'];
    expect(footfallsIn(figures)).toEqual([...beats, ...beats]);
    const aloft = figures.filter(({ support }) => support.length === 0).length / figures.length;
    expect(aloft).toBeGreaterThan(0.05);
    expect(aloft).toBeLessThan(0.35);
    expect(paceOf(figures)).toBeCloseTo(500);
  });
});

describe('over random terrain', () => {
  /** Outside a turn, which is a hop. */
  function longestAloft({ figures }) {
    let [longest, ticks] = [0, 0];
    for (const { support, breadth } of figures) {
      ticks = support.length > 0 || Math.abs(breadth) < 1 ? 0 : ticks + 1;
      longest = Math.max(longest, ticks);
    }
    return longest;
  }

  // In 86 a giant meets a step at the top of a slope.
  it.each(howMany([3, 86], upTo(96)))('hike %i arrives everywhere, and never floats', (seed) => {
    const run = play(withAnimals(hikeScene(seed), seed));
    expect([run.of('arrived').length, run.of('landed')]).toEqual([4, []]);
    expect(longestAloft(run)).toBeLessThanOrEqual(20);
    expectWithinBounds(run);
  });

  // In 25 it grows beside a wall, and in 28 it falls past the end of the land.
  // In 54 it flops while it is turned, in 137 it lands as it gets up, and in 331 a leg is caught.
  it.each(howMany([25, 28, 54, 137, 331], upTo(400)))('any queue over jumble %i ends', (seed) => {
    const run = play(withAnimals(jumbleScene(seed), seed), { ticks: 30_000 });
    expectEachActionToEndOnce(run);
    expectWithinBounds(run);
  });

  it.each(upTo(howMany(0, 16)))('any queue among the props of clutter %i ends', (seed) => {
    const run = play(withAnimals(clutterScene(seed), seed), { ticks: 30_000 });
    expectEachActionToEndOnce(run);
    expectWithinBounds(run, '', ['hover', 'drift']);
  });

  it.each(upTo(howMany(0, 16)))('people and animals in company %i keep the bounds', (seed) => {
    withinBounds(perform(withAnimals(companyScene(seed), seed)));
  });
});

it.each([0.5, -0.5, 1])('its back lies along a slope of %d, and it stands on all fours', (rise) => {
  const terrain = [
    LEVEL,
    piece('ramp', -400, -800 * Math.abs(rise), 800, 800 * Math.abs(rise), { flip: rise < 0 }),
  ];
  const scene = dog([wait(0.5)], {
    terrain,
    figure: { position: { x: 0, y: -400 * Math.abs(rise) } },
  });
  const { figures, last } = play(scene);
  expect(figures[0]).toEqual(restingFrame(scene).figures[0]);
  expect(slopeOf(last)).toBeCloseTo(rise, 0);
  expect(Math.abs(slopeOf(last) - rise)).toBeLessThan(0.2);
  expect(last.support).toHaveLength(4);
});

it('turns round through being seen end on, and looks to the front with its head alone', () => {
  const run = play(dog(['left', 'forward'].map((facing) => ({ type: 'turn', facing }))), {
    after: 30,
  });
  expect(Math.min(...run.figures.map(({ breadth }) => Math.abs(breadth)))).toBeLessThan(0.15);
  expect(run.figures[run.of('action_finished')[0].tick].breadth).toBe(-1);
  const placed = restingFrame(dog([], { figure: { facing: 'forward' } })).figures[0];
  for (const figure of [run.last, placed])
    expect(figure).toMatchObject({ breadth: 1, turn: 1, manner: { glance: -1 } });
  expectWithinBounds(run);
});

it('leaves the ground nose up, and comes down nose first', () => {
  const run = play(dog([{ type: 'jump', target: { x: 500, y: 0 } }]));
  const [up, down] = [run.cues.find(({ type }) => type === 'jump').tick, run.of('landed')[0].tick];
  expect(slopeOf(run.figures[up + 6])).toBeGreaterThan(0.3);
  expect(slopeOf(run.figures[down - 3])).toBeLessThan(-0.3);
  expect(run.last.position.x).toBe(500);
});

it('stops with its nose at a wall', () => {
  const { last } = play(dog([go(900)], { terrain: [LEVEL, piece('ground', 400, -400, 99, 400)] }));
  expect(Math.abs(last.position.x + last.skeleton.front - 400)).toBeLessThan(12);
});

it('rides a cart down a hill with its feet on it', () => {
  const { frames } = play(
    dog([wait(2)], {
      terrain: [LEVEL, piece('ramp', -300, -200, 1000, 200, { flip: true })],
      props: [prop('cart', 0, -189, { rotation: 0.2 })],
      figure: { position: { x: 0, y: -205 } },
    }),
  );
  const { figures, props } = frames.at(-1);
  expect(props[0].position.x).toBeGreaterThan(300);
  expect(Math.abs(figures[0].position.x - props[0].position.x)).toBeLessThan(40);
  expect(figures[0].support.length).toBeGreaterThanOrEqual(3);
});

it('goes on alike from a snapshot taken at a gallop', () => {
  const { simulation } = play(dog([go(400, 'run'), go(0)]), { ticks: 30 });
  const fork = Simulation.restore(simulation.snapshot());
  for (let tick = 0; tick < 80; tick++) [simulation, fork].forEach((each) => each.step());
  expect(fork.frame()).toEqual(simulation.frame());
});
