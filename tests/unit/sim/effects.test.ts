import { describe, expect, it } from 'vitest';
import { putEffects } from '../../../src/render/magic.ts';
import { EFFECTS } from '../../../src/scene/actions/effect.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { LEVEL, piece, PIP, play, prop, sceneOf, wait, withFigures } from './support/scenes.ts';

const magic = (effect, target) => ({ type: 'effect', effect, ...(target && { target }) });
const MIDDLE = { x: 3000, y: -40 };
const after = (seconds, target_id, params, more = {}) => ({
  id: 500,
  trigger: { type: 'timer', params: { seconds, ...more } },
  actions: [{ id: 501, type: 'effect', target_id, params }],
});

function picturesOf(frame) {
  const pieces = [];
  putEffects(
    (drawing, placement) => pieces.push([drawing.key, placement]),
    frame,
    () => 0,
  );
  return pieces;
}

describe.each(Object.keys(EFFECTS))('the effect %s', (effect) => {
  const scene = sceneOf({ queue: [magic(effect)] });

  it('is seen and heard on its figure, and the scene lasts until it has gone', () => {
    const simulation = new Simulation(scene);
    expect(simulation.step().cues.map(({ type }) => type)).toEqual([effect]);
    while (simulation.tick < 20) simulation.step();
    const pieces = picturesOf(simulation.frame());
    expect(pieces.length).toBeGreaterThan(5);
    for (const [, { at }] of pieces) expect(Math.abs(at.x)).toBeLessThan(500);
    while (!simulation.isStill() && simulation.tick < 300) simulation.step();
    expect(simulation.tick).toBeLessThan(300);
    expect(picturesOf(simulation.frame())).toEqual([]);
  });

  it('goes on from a snapshot with the same picture', () => {
    const { simulation } = play(scene, { ticks: 10, after: 100 });
    const copy = Simulation.restore(simulation.snapshot());
    for (let tick = 0; tick < 15; tick++) [simulation, copy].forEach((each) => each.step());
    expect(picturesOf(copy.frame())).toEqual(picturesOf(simulation.frame()));
  });

  it('happens at most three times a second, however fast a rule asks', () => {
    const rules = [after(0.05, PIP, { effect }, { repeat: true })];
    const { cues } = play(sceneOf({ rules }), { ticks: 120 });
    expect(cues.filter(({ type }) => type === effect)).toHaveLength(6);
  });
});

it('is made by a rule on a prop, where the prop is by then', () => {
  const props = [prop('crate', 500, -600)];
  const run = play(sceneOf({ props, rules: [after(2, 100, { effect: 'puff' })] }), { ticks: 125 });
  const [{ at }] = run.frames.at(-1).effects;
  expect(at.x).toBeCloseTo(500, 0);
  expect(Math.abs(at.y + 48)).toBeLessThan(2);
});

describe('a bang', () => {
  const bang = (parts, ticks = 42) =>
    play(sceneOf({ queue: [wait(0.5), magic('bang', MIDDLE), wait(9)], ...parts }), { ticks });
  /** px to the right in a fifth of a second. */
  const flown = (kind, away, parts = {}) => {
    const { frames } = bang({ props: [prop(kind, MIDDLE.x + away)], ...parts });
    return frames.at(-1).props[0].position.x - MIDDLE.x - away;
  };

  it('throws light things farther than heavy ones, and near ones farther than far ones', () => {
    const [ball, crate, anvil] = ['ball', 'crate', 'anvil'].map((kind) => flown(kind, 200));
    expect(ball).toBeGreaterThan(crate);
    expect(crate).toBeGreaterThan(3 * anvil);
    expect(anvil).toBeGreaterThan(5);
    expect(flown('crate', 600)).toBeLessThan(crate / 2);
    expect(flown('crate', -200)).toBeCloseTo(-crate, 0);
    expect(flown('crate', 900)).toBeCloseTo(0, 0);
  });

  it('does not go through a wall, or a fixed prop', () => {
    const terrain = [LEVEL, piece('ground', MIDDLE.x + 100, -300, 32, 300)];
    expect(flown('crate', 250, { terrain })).toBeCloseTo(0, 0);
    const props = [
      prop('ball', MIDDLE.x + 300),
      prop('crate', MIDDLE.x + 150, -48, { pinned: true }),
    ];
    expect(flown('ball', 300, { props })).toBeCloseTo(0, 0);
  });

  it('lifts even what is below it', () => {
    const queue = [wait(0.5), magic('bang', { ...MIDDLE, y: -300 }), wait(9)];
    const { frames } = bang({ queue, props: [prop('crate', MIDDLE.x + 100)] });
    expect(frames.at(-1).props[0].position.y).toBeLessThan(-120);
  });

  it('works when it is put inside the ground', () => {
    const queue = [wait(0.5), magic('bang', { ...MIDDLE, y: 60 }), wait(9)];
    expect(flown('crate', 200, { queue })).toBeGreaterThan(100);
  });

  it('knocks down only a near figure that topples, and never the one that it is on', () => {
    const at = (x, topples) => ({ position: { x, y: 0 }, topples });
    const figures = [
      { ...at(0, true), queue: [wait(0.2), magic('bang'), wait(9)] },
      ...[at(200, true), at(-200, false), at(660, true)],
    ];
    const { frames } = play(withFigures(sceneOf(), figures), { ticks: 60 });
    const [maker, toppler, sturdy, far] = frames.at(-1).figures;
    expect([maker, toppler, sturdy, far].map(({ state }) => state)).toEqual([
      ...['animated', 'ragdoll', 'animated', 'animated'],
    ]);
    expect(maker.position.x).toBe(0);
    expect(toppler.position.x).toBeGreaterThan(400);
    expect(sturdy.position.x).toBeLessThan(-300);
  });
});
