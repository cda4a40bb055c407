import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/sim/simulation.ts';
import { leadsOf, takeOf } from '../../../src/sim/timeline/input-log.ts';
import { go, LEVEL, piece, PIP, prop, sceneOf, withFigures } from '../sim/support/scenes.ts';
import { CHEST, flick, led, lift, press, shaky, sweep } from './support/gestures.ts';

const LEVEL_SCENE = sceneOf();
const speedsIn = ({ figures }) =>
  figures.slice(1).map(({ position }, tick) => (position.x - figures[tick].position.x) * 60);
const expectNear = (value, expected, slack) =>
  expect(Math.abs(value - expected), `${value} for ${expected}`).toBeLessThanOrEqual(slack);

describe('a led figure', () => {
  it('walks after a finger that is near, and runs after one that is far ahead', () => {
    const near = led(LEVEL_SCENE, 240, sweep(1, 150, [0], [600]));
    const far = led(LEVEL_SCENE, 200, sweep(1, 20, [0], [-1000]));
    expectNear(Math.max(...speedsIn(near)), 250, 50);
    expectNear(Math.min(...speedsIn(far)), -500, 1);
    expectNear(near.last.position.x, 600, 4);
    expect(far.last).toMatchObject({ facing: 'left', position: { x: expect.closeTo(-1000, 0) } });
  });

  it('creeps after a slow, shaking finger in one walk, and then stands quite still', () => {
    const inputs = [...sweep(1, 300, [0], [400]), ...sweep(302, 200, [400], [400])];
    const run = led(LEVEL_SCENE, 500, shaky(inputs, 25));
    expect(run.did).toEqual(['move_to']);
    expect(new Set(speedsIn(run).slice(380))).toEqual(new Set([0]));
  });

  it('goes on to where the finger was lifted', () => {
    const { last } = led(LEVEL_SCENE, 150, sweep(1, 10, [0], [600]), lift(12));
    expectNear(last.position.x, 600, 4);
  });

  it('jumps on the spot at a flick up, and over a gap at a flick across', () => {
    const up = led(LEVEL_SCENE, 110, flick(1, 0));
    expect([up.did, up.last.position.x]).toEqual([['jump'], 0]);
    const terrain = [piece('ground', -500, 0, 600, 128), piece('ground', 420, 0, 900, 128)];
    const across = led(sceneOf({ terrain }), 130, flick(1, 0, 150));
    expect(across.did).toEqual(['jump']);
    expect(across.last.position).toEqual({ x: expect.toSatisfy((x) => x > 420), y: 0 });
  });

  it('takes a quick sweep up a ramp for no flick', () => {
    const terrain = [
      LEVEL,
      piece('ramp', 100, -400, 400, 400),
      piece('ground', 500, -400, 600, 400),
    ];
    const run = led(sceneOf({ terrain }), 200, sweep(1, 16, [100], [560, CHEST - 400]));
    expect([run.did, run.last.position.y]).toEqual([['move_to'], -400]);
  });

  it('stops once at a wall, and a flick takes it on top', () => {
    const scene = sceneOf({ terrain: [LEVEL, piece('ground', 300, -200, 900, 200)] });
    const run = led(scene, 330, sweep(1, 60, [0], [450]), flick(200, 450));
    expect([run.did, run.last.position.y]).toEqual([['move_to', 'jump'], -200]);
  });

  it('steps off a low ledge, and stops short of a deep one', () => {
    const over = (depth) =>
      led(
        sceneOf({
          terrain: [
            piece('ground', -300, 0, 600, 64),
            { ...LEVEL, position: { x: -4000, y: depth } },
          ],
        }),
        220,
        sweep(1, 40, [0], [800]),
      ).last.position;
    expect(over(150)).toEqual({ x: expect.closeTo(800, 0), y: 150 });
    expect(over(600)).toEqual({ x: expect.toSatisfy((x) => x > 240 && x < 300), y: 0 });
  });

  it('takes up the thing that the finger rests on, and none that it passes', () => {
    const scene = sceneOf({ props: [prop('cake', 400)] });
    const fetched = led(scene, 220, sweep(1, 60, [0], [400]));
    expect([fetched.did, fetched.frames.at(-1).props[0].heldBy]).toEqual([
      ['move_to', 'pick_up'],
      PIP,
    ]);
    expect(led(scene, 330, sweep(1, 200, [0], [900])).did).toEqual(['move_to']);
  });

  it.each([
    ['drop', sweep(200, 20, [300], [300, 0])],
    ['throw', flick(200, 300, 150)],
    ['throw', press(200, 'throw')],
  ])('lets go of it with a %s, and does not take it up again', (how, inputs) => {
    const run = led(sceneOf({ props: [prop('cake', 300)] }), 380, sweep(1, 40, [0], [300]), inputs);
    expect(run.did).toEqual(['move_to', 'pick_up', how]);
    expect(run.frames.at(-1).props[0].heldBy).toBeUndefined();
  });

  it('waves as it walks, and dances until it is led away', () => {
    const waving = led(LEVEL_SCENE, 150, sweep(1, 100, [0], [400]), press(40, 'wave'));
    expect(waving.did).toEqual(['move_to', 'wave']);
    const dances = [press(1, 'dance'), press(8, 'dance')];
    const run = led(LEVEL_SCENE, 160, dances, sweep(60, 20, [0], [300]));
    expect(run.did).toEqual(['dance', 'move_to']);
    expectNear(run.last.position.x, 300, 4);
  });

  it('lies after a flop until it is led', () => {
    const run = led(LEVEL_SCENE, 640, press(1, 'flop'), sweep(420, 30, [0], [400]));
    expect([run.figures[419].state, run.last.state]).toEqual(['ragdoll', 'animated']);
    expect(run.did).toEqual(['ragdoll', 'recover', 'move_to']);
  });

  it('plays its own cards first, while another is led at once', () => {
    const scene = withFigures(LEVEL_SCENE, [{ queue: [go(-300)] }, {}]);
    const inputs = [PIP, PIP + 1].map((id) => sweep(1, 10, [0], [200], id));
    const { frames } = led(scene, 220, ...inputs);
    const places = (tick) => frames[tick].figures.map(({ position }) => Math.round(position.x));
    expect(places(75)).toEqual([-300, expect.toSatisfy((x) => x > 150)]);
    expect(places(220)).toEqual([200, 200]);
  });

  it('goes on alike from a snapshot', () => {
    const inputs = [...sweep(1, 80, [0], [500]), ...flick(90, 500, 150)];
    const stepTo = (simulation, last) => {
      while (simulation.tick < last)
        simulation.step(inputs.filter(({ tick }) => tick === simulation.tick + 1));
      return simulation;
    };
    const first = stepTo(new Simulation(LEVEL_SCENE), 50);
    const second = Simulation.restore(first.snapshot());
    expect(stepTo(second, 160).hash()).toBe(stepTo(first, 160).hash());
  });

  it('leaves nothing in a take', () => {
    const [tap, wave] = [
      { type: 'tap', id: PIP },
      { type: 'deed', id: PIP, deed: 'wave' },
    ];
    const log = [tap, wave].map((input) => ({ tick: 4, input }));
    expect([takeOf(log), leadsOf(log)]).toEqual([[{ tick: 5, ...tap }], [{ tick: 5, ...wave }]]);
  });
});
