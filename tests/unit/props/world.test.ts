import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { after, at, by, figure, FLOOR, ground, OTHER, PIP } from '../directing/stage.ts';
import { THING, wait, walk } from '../directing/stage.ts';
import { peakOf, perform, prop } from './support.ts';

const tell = (seconds, id, type, more) => after(seconds, by(id, { type, ...more }));
const rope = (from_id, to_id) => ({ id: 100 + from_id * 20 + to_id, from_id, to_id });
const apart = (a, b) => Math.hypot(a.position.x - b.position.x, a.position.y - b.position.y);

/** A body that is awake always trembles in its last digits. */
function isFrozen(simulation) {
  const before = simulation.frame().props;
  simulation.step();
  return JSON.stringify(simulation.frame().props) === JSON.stringify(before);
}

describe('a rope', () => {
  const hook = prop(10, 'hook', 500, 600);

  it('swings an anvil from a hook without stretching', () => {
    const anvil = { ...prop(THING, 'anvil', 800), position: at(800, hook.position.y) };
    const frames = perform(3, [hook, anvil], { ropes: [rope(10, THING)] }).path(THING);
    expect(Math.max(...frames.map((frame) => apart(frame, hook)))).toBeLessThan(301);
    expect(Math.min(...frames.map(({ position }) => position.x))).toBeLessThan(300);
  });

  it('goes slack, and never pushes', () => {
    const { path } = perform(0.5, [hook, prop(THING, 'ball', 500, 900)], {
      ropes: [rope(10, THING)],
    });
    expect(path(THING)[30].position.y - path(THING)[0].position.y).toBeCloseTo(250, -1.3);
  });

  it('lets go when an end is hidden, and holds again when both are back', () => {
    const rules = [tell(1, 10, 'hide'), tell(2, 10, 'show'), tell(2, THING, 'reset')];
    const heights = perform(3, [hook, prop(THING, 'crate', 500, 300)], {
      ropes: [rope(10, THING)],
      rules,
    })
      .path(THING)
      .map(({ position }) => Math.round(FLOOR - position.y));
    expect([heights[59], heights[119], heights[180]]).toEqual([348, 48, 348]);
  });

  it.each([
    [1, 'ball', true],
    [1, 'crate', false],
    [3, 'crate', true],
  ])('with %d balloons lifts a %s: %s', (count, kind, lifts) => {
    const balloons = Array.from({ length: count }, (_, i) =>
      prop(10 + i, 'balloon', 500 + (i - (count - 1) / 2) * 90, 300),
    );
    const ropes = balloons.map(({ id }) => rope(id, THING));
    const { path } = perform(3, [prop(THING, kind, 500), ...balloons], { ropes });
    expect(peakOf(path(THING)) > 100).toBe(lifts);
  });
});

describe('materials', () => {
  const on = (material, kind, lift, rules = []) =>
    perform(2, [prop(THING, kind, 0, lift)], {
      terrain: [ground(-3000, 6000, { material })],
      rules,
    });
  const shove = [tell(0, THING, 'launch', { target: at(100, 850) })];
  const travel = (material, kind) => on(material, kind, 0, shove).last(THING).position.x;

  it('a crate slides far on ice, and a ball rolls farther on stone than on grass', () => {
    expect(travel('ice', 'crate')).toBeGreaterThan(3 * travel('grass', 'crate'));
    expect(travel('stone', 'ball')).toBeGreaterThan(travel('grass', 'ball') + 20);
  });

  it('even an anvil bounces on bouncy ground', () => {
    expect(peakOf(on('bouncy', 'anvil', 400).path(THING).slice(45))).toBeGreaterThan(250);
  });
});

it('things fall six times as gently on the Moon', () => {
  const drop = (backdrop) =>
    448 - peakOf([perform(0.5, [prop(THING, 'crate', 0, 400)], { backdrop }).last(THING)]);
  expect(drop('meadow') / drop('moon')).toBeCloseTo(6, 1);
});

it.each(['anvil', 'beach_ball', 'balloon'])(
  'a %s in mid-air on the Moon is never still',
  (kind) => {
    const { simulation } = perform(0, [prop(THING, kind, 0, 800)], { backdrop: 'moon' });
    while (simulation.tick < 60) {
      simulation.step();
      expect(simulation.isStill()).toBe(false);
    }
  },
);

describe('rules on props', () => {
  it('a pinned prop holds in the air and bears a load, until it is launched', () => {
    const props = [
      prop(THING, 'plank', 500, 300, { pinned: true }),
      prop(OTHER, 'crate', 500, 330),
    ];
    const { path } = perform(3, props, {
      rules: [tell(1, THING, 'launch', { target: at(500, 800) })],
    });
    expect(path(THING)[60].position).toEqual(props[0].position);
    expect(peakOf([path(OTHER)[60]])).toBeCloseTo(300 + 24 + 48, 0);
    expect(peakOf([path(THING)[180]])).toBeCloseTo(12, 0);
  });

  it('a hidden prop is not in the way, and falls once it is shown', () => {
    const more = { stickmen: [figure(PIP, 300, [walk(700)])], rules: [tell(2, THING, 'show')] };
    const { path, all, cues } = perform(
      3,
      [prop(THING, 'anvil', 500, 100, { hidden: true })],
      more,
    );
    expect([all('collided'), all('arrived').length]).toEqual([[], 1]);
    expect([path(THING)[119].hidden, path(THING)[120].hidden]).toEqual([true, false]);
    expect(peakOf([path(THING)[180]])).toBeCloseTo(40, 0);
    expect(cues.filter(({ type }) => type === 'poof')).toHaveLength(1);
  });

  it.each(['ball', 'beach_ball', 'anvil'])('a launched %s passes through its aim', (kind) => {
    const target = at(600, 500);
    const { path } = perform(2, [prop(THING, kind, 0)], {
      rules: [tell(1, THING, 'launch', { target })],
    });
    expect(
      Math.min(...path(THING).map((frame) => apart(frame, { position: target }))),
    ).toBeLessThan(15);
  });

  it('a prop falls off the world once, and can be put back at its start', () => {
    const ball = prop(THING, 'ball', -3500);
    const { all, path, simulation } = perform(2.5, [ball], { rules: [tell(2.5, THING, 'reset')] });
    expect(all('fell_off')).toHaveLength(1);
    expect(path(THING)[149].hidden).toBe(true);
    expect(path(THING)[150]).toMatchObject({ hidden: false, position: ball.position });
    expect(simulation.inspect().bodyCount).toBe(1);
  });

  it('hiding takes a prop out of the hands that hold it', () => {
    const stickmen = [figure(PIP, 300, [{ type: 'pick_up', prop_id: THING }, wait(2), walk(0)])];
    const rules = [tell(2.5, THING, 'hide'), tell(2.6, THING, 'show')];
    const { path } = perform(3, [prop(THING, 'ball', 400)], { stickmen, rules });
    expect([path(THING)[149].heldBy, path(THING)[180].heldBy]).toEqual([PIP, undefined]);
  });

  it('showing and hiding leaves no body or joint behind', () => {
    const props = ['cart', 'swing', 'seesaw', 'hook'].map((kind, i) => prop(10 + i, kind, i * 600));
    const rules = props.flatMap(({ id }) => [tell(0.1, id, 'reset'), tell(0.2, id, 'hide')]);
    const { simulation } = perform(0.3, props, { rules, ropes: [rope(10, 13), rope(11, 12)] });
    expect(simulation.inspect()).toMatchObject({ bodyCount: 0, jointCount: 0 });
  });
});

describe('settled props', () => {
  const tower = [0, 96, 192].map((lift, i) => prop(10 + i, 'crate', 500, lift));

  it('fall asleep, joined ones too', () => {
    const props = [
      ...tower,
      prop(13, 'cart', 900),
      prop(14, 'ball', 1300),
      prop(15, 'balloon', 1600, 300),
      prop(16, 'anvil', 1600),
    ];
    expect(isFrozen(perform(3, props, { ropes: [rope(15, 16)] }).simulation)).toBe(true);
  });

  it('have met only once, however long they sleep against each other', () => {
    const { all } = perform(4, tower, { rules: [tell(2.5, 12, 'hide'), tell(3.5, 12, 'show')] });
    expect(
      all('collided', 11)
        .map(({ other_id }) => other_id)
        .sort(),
    ).toEqual([10, 12, 12]);
  });

  it('wake when what bears them is hidden', () => {
    const { last } = perform(4, tower, { rules: [tell(2, 10, 'hide')] });
    expect([11, 12].map((id) => Math.round(peakOf([last(id)])))).toEqual([48, 144]);
  });

  it('wake when what bears them is pushed away', () => {
    const stickmen = [figure(PIP, 300, [wait(2), walk(700)])];
    expect(perform(5, tower, { stickmen }).last(12).position).not.toEqual(tower[2].position);
  });
});

it('a restored snapshot goes on exactly as the original, with every kind of machine', () => {
  const kinds = ['fan', 'ball', 'trampoline', 'cart', 'seesaw', 'swing', 'balloon', 'drawn'];
  const props = kinds.map((kind, i) => prop(10 + i, kind, i * 330, i % 2 ? 150 : 0));
  const more = {
    ropes: [rope(11, 16)],
    stickmen: [figure(PIP, 500, [walk(2500)])],
    rules: [tell(1.5, 13, 'reset')],
  };
  const { simulation } = perform(1, props, more);
  const copy = Simulation.restore(simulation.snapshot());
  for (let tick = 0; tick < 120; tick++) expect(copy.step()).toEqual(simulation.step());
  expect(copy.hash()).toBe(simulation.hash());
});

describe.each([0.75, 1, 1.5])('a figure of scale %f bumps a pinned plank', (scale) => {
  const bumpsOf = (lift, action) =>
    perform(1.5, [prop(THING, 'plank', 500, lift, { pinned: true })], {
      stickmen: [figure(PIP, action.type === 'jump' ? 500 : 200, [action], { scale })],
    }).all('collided', PIP);

  it.each([2, 8, 20, 60])('once, when it jumps into it from %i px below', (gap) => {
    expect(bumpsOf(288 * scale + gap, { type: 'jump' })).toMatchObject([{ other_id: THING }]);
  });

  it('once, when it is just too low to walk under', () => {
    expect(bumpsOf(278 * scale, walk(900))).toMatchObject([{ other_id: THING }]);
  });

  it('never, when it is out of reach', () => {
    expect(bumpsOf(480 * scale, { type: 'jump' })).toEqual([]);
  });
});

it('shows a prop that has not changed with the very same object', () => {
  const props = [prop(THING, 'crate', 300), prop(OTHER, 'ball', 600, 4000), prop(6, 'tree', 900)];
  const { path } = perform(1.5, props);
  expect(path(THING)[90]).toBe(path(THING)[89]);
  expect(path(6)[90]).toBe(path(6)[0]);
  expect(path(OTHER)[90].position.y).toBeGreaterThan(path(OTHER)[89].position.y);
});
