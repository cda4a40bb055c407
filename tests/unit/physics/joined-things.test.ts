/** Joined things among everything else that a scene can do to them. */
import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/maths/point.ts';
import { localJobs } from '../../../src/sim/jobs/local-jobs.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { Run } from '../../../src/sim/timeline/run.ts';
import { play } from '../directing/stage.ts';
import { Match, pad } from '../game/support.ts';
import {
  go,
  howMany,
  LEVEL,
  piece,
  PIP,
  play as perform,
  prop,
  wait,
} from '../sim/support/scenes.ts';
import {
  at,
  car,
  chain,
  gapAt,
  glue,
  hinge,
  machineScene,
  spring,
  timed,
} from './support/machines.ts';
import { meddledMachine } from './support/random-machines.ts';

const [PLANK, BACK, FRONT, EXTRA] = [100, 101, 102, 103];
const FIRST_JOINT = 5000;

function carWith(extra, joint, { motor, ...more } = {}) {
  const { props, joints } = car({ motor });
  return machineScene({ props: [...props, extra], joints: [...joints, joint], ...more });
}

function expectWhole(scene, frame) {
  expect(frame.cut ?? []).toEqual([]);
  expect(frame.props.filter(({ hidden }) => hidden)).toEqual([]);
  for (const joint of scene.joints) expect(gapAt(joint, scene, frame)).toBeLessThan(1);
}

describe('what meets what', () => {
  test('a wheel passes through what is glued to its plank, and through a wheel that it was built across', () => {
    const crate = carWith(prop('crate', 100, -108), glue(EXTRA, PLANK, at(100, -60)), { motor: 4 });
    const wheel = carWith(prop('wheel', 60, -48), hinge(EXTRA, PLANK, at(60, -48)), { motor: 4 });
    for (const scene of [crate, wheel]) {
      const run = play(scene, 2);
      expect(run.all('collided')).toEqual([]);
      expect(run.last(PLANK).position.x).toBeGreaterThan(330);
    }
  });

  test('a plank that is hinged inside a pinned crate swings out of it, and stays on its hinge', () => {
    const props = [prop('plank', 160, -600), prop('crate', 0, -600, { pinned: true })];
    const scene = machineScene({ props, joints: [hinge(PLANK, undefined, at(0, -600))] });
    const run = play(scene, 0.5);
    expect(run.last(PLANK).rotation).toBeGreaterThan(1);
    expectWhole(scene, run.simulation.frame());
  });

  test('two hinges hold as two nails would', () => {
    const joints = [at(-20, -400), at(-16, -400)].map((place) => hinge(PLANK, undefined, place));
    const run = play(machineScene({ props: [prop('plank', 100, -400)], joints }), 1);
    expect(run.last(PLANK)).toMatchObject({ position: at(100, -400), rotation: 0 });
  });

  test('a chain of light links swings an anvil of a thousand times their mass, and stays closed', () => {
    const { props, joints } = chain(10, { y: -2500 });
    const scene = machineScene({
      props: [...props, prop('anvil', 1600, -2500, { scale: 4 })],
      joints: [...joints, hinge(110, 109, at(1600, -2500))],
    });
    const { frames } = perform(scene, { ticks: 180 });
    const gaps = frames.flatMap((frame) => scene.joints.map((each) => gapAt(each, scene, frame)));
    expect(Math.max(...gaps)).toBeLessThan(2);
    expect(Math.min(...frames.map((frame) => frame.props[10].position.x))).toBeLessThan(-1400);
  });

  test.each(['basket', 'fan', 'chair', 'trampoline'])(
    'a %s that is glued to a car goes along, unless pinned',
    (kind) => {
      const carrying = (more) => {
        const thing = prop(kind, 0, undefined, more);
        const position = at(0, thing.position.y - 60);
        return carWith({ ...thing, position }, glue(EXTRA, PLANK, at(0, -60)), { motor: 4 });
      };
      const run = play(carrying({}), 2);
      expect(run.last(EXTRA).position.x).toBeGreaterThan(300);
      expectWhole(carrying({}), run.simulation.frame());
      expect(play(carrying({ pinned: true }), 1).last(PLANK).position.x).toBe(0);
    },
  );
});

describe('rules', () => {
  const driving = (...steps) => machineScene({ ...car({ motor: 4 }), rules: timed(...steps) });

  test('a wheel that is hidden and shown comes back on its axle', () => {
    const scene = driving([0.5, FRONT, { type: 'hide' }], [1.5, FRONT, { type: 'show' }]);
    const run = play(scene, 4);
    expect(run.path(PLANK)[85].rotation).toBeGreaterThan(0.1);
    expectWhole(scene, run.simulation.frame());
    expect(Math.abs(run.last(PLANK).rotation)).toBeLessThan(0.02);
  });

  test('a car that begins hidden is shown whole', () => {
    const shown = driving([0.5, PLANK, { type: 'show' }]);
    const scene = { ...shown, props: shown.props.map((each) => ({ ...each, hidden: true })) };
    expectWhole(scene, play(scene, 1).simulation.frame());
  });

  test('a launch throws all of it', () => {
    const scene = machineScene({
      ...car(),
      rules: timed([0.1, BACK, { type: 'launch', target: at(1000, -48) }]),
    });
    const run = play(scene, 1);
    expect(run.last(FRONT).position.x).toBeGreaterThan(700);
    expectWhole(scene, run.simulation.frame());
  });

  test('cut glue lets go, and a reset puts the whole machine back, mended', () => {
    const scene = machineScene({
      props: [prop('plank', 0, -400), prop('crate', 0, -350)],
      joints: [glue(PLANK, undefined, at(0, -400)), glue(BACK, PLANK, at(0, -394))],
      rules: timed(
        [0.5, undefined, { type: 'cut', link_id: FIRST_JOINT }],
        [2, BACK, { type: 'reset' }],
      ),
    });
    const run = play(scene, 3);
    expect(run.path(BACK)[110].position.y).toBeCloseTo(-48, 0);
    expect(run.path(PLANK)[110].position.y).toBeCloseTo(-98, 0);
    expect(run.last(PLANK).position).toEqual(at(0, -400));
    const film = new Run(scene, { jobs: localJobs });
    film.advanceTo(150);
    expect([10, 60, 150].map((tick) => film.frameAt(tick).cut)).toEqual([
      undefined,
      [FIRST_JOINT],
      [],
    ]);
    expectWhole(scene, run.simulation.frame());
  });

  test('what is glued to a thing that slides goes with it', () => {
    const scene = machineScene({
      props: [prop('plank', 0, -400, { pinned: true }), prop('crate', 100, -450)],
      joints: [glue(BACK, PLANK, at(100, -406))],
      rules: timed([
        0.1,
        undefined,
        { type: 'slide', prop_id: PLANK, target: at(300, -700), speed: 'fast' },
      ]),
    });
    const run = play(scene, 3);
    expect(distance(run.last(BACK).position, at(400, -750))).toBeLessThan(1);
    expectWhole(scene, run.simulation.frame());
  });

  test('a car that drives off the world is lost whole', () => {
    const run = play(
      machineScene({ ...car({ motor: 8 }), terrain: [piece('ground', -300, 0, 600, 64)] }),
      4,
    );
    expect(
      run
        .all('fell_off')
        .map(({ id }) => id)
        .sort(),
    ).toEqual([PLANK, BACK, FRONT]);
    expect(run.simulation.inspect()).toMatchObject({ bodyCount: 0, jointCount: 0 });
  });
});

describe('figures and fingers', () => {
  test('a finger lifts a whole car by a wheel', () => {
    const scene = machineScene(car());
    const touches = {
      1: { type: 'grab', id: FRONT, finger: 0, at: at(120, -48) },
      5: { type: 'drag', finger: 0, at: at(120, -800) },
    };
    const { frames } = perform(scene, {
      ticks: 120,
      inputs: (tick) => (touches[tick] ? [touches[tick]] : []),
    });
    expect(distance(frames.at(-1).props[2].position, at(120, -800))).toBeLessThan(20);
    expectWhole(scene, frames.at(-1));
  });

  test('a figure carries a car off, vanishes and appears with it, and puts it down whole', () => {
    const queue = [
      ...[{ type: 'pick_up', prop_id: PLANK }, go(1200), { type: 'vanish' }, wait(0.3)],
      ...[{ type: 'appear' }, { type: 'drop' }],
    ];
    const scene = machineScene({ ...car({ on: at(500, 0) }), figure: {}, queue });
    const run = perform(scene, { ticks: 900, after: 90 });
    expect(run.of('action_interrupted')).toEqual([]);
    expect(run.frames.at(-1).props[0].position.x).toBeGreaterThan(1100);
    expectWhole(scene, run.frames.at(-1));
  });

  test('it cannot pick up what is hinged to the background', () => {
    const joints = [hinge(PLANK, undefined, at(300, -48))];
    const queue = [{ type: 'pick_up', prop_id: PLANK }];
    const run = perform(
      machineScene({ props: [prop('wheel', 300, -49)], joints, figure: {}, queue }),
      { ticks: 300 },
    );
    expect(run.of('action_interrupted')).toMatchObject([{ reason: 'blocked' }]);
  });

  test('one that is put over a wheel rides on the plank', () => {
    const run = play(machineScene({ ...car({ motor: 4 }), figure: { position: at(120, -96) } }), 3);
    expect(distance(run.last(PIP).position, run.last(FRONT).position)).toBeLessThan(50);
    expect(run.last(PIP).position.y).toBeCloseTo(-60, 0);
  });

  test('it crosses a bridge of hinged planks', () => {
    const terrain = [piece('ground', -600, 0, 600, 400), piece('ground', 960, 0, 600, 400)];
    const bridge = chain(6, { isBridge: true, y: -8 });
    const run = perform(
      machineScene({ ...bridge, terrain, figure: { position: at(-200, 0) }, queue: [go(1200)] }),
      { ticks: 600 },
    );
    expect(run.of('arrived')).toHaveLength(1);
  });

  test('it weighs down a plank that hangs on springs', () => {
    const joints = [-140, 140].map((x) =>
      spring(PLANK, undefined, at(x, -400), { b_position: at(2 * x, -3400) }),
    );
    const scene = machineScene({
      props: [prop('plank', 0, -400)],
      joints,
      figure: { position: at(0, -412) },
    });
    const heights = play(scene, 6)
      .path(PIP)
      .map(({ position }) => position.y + 412);
    const mean = heights.reduce((sum, each) => sum + each) / heights.length;
    expect(Math.abs(mean - ((4 + 16.5) * 2000) / (2 * 400))).toBeLessThan(6);
  });
});

describe('a Hero on a car', () => {
  const aboard = (more) => {
    const { deck, ...built } = car({ motor: 8, stopped: true, ...more });
    return new Match(
      machineScene({ ...built, terrain: [LEVEL], figure: { position: deck, part: 'hero' } }),
    );
  };
  const carOf = (match) => match.simulation.frame().props[0].position.x;

  test.each([8, -8])(
    'drives it either way, stops it and stays aboard, with motors built to turn at %d',
    (motor) => {
      const match = aboard({ motor }).wait(10);
      match.step(pad({ move: 1 })).wait(120);
      expect(carOf(match)).toBeGreaterThan(600);
      const braked = carOf(match.step(pad()).wait(40));
      expect(carOf(match.wait(20))).toBeCloseTo(braked, 0);
      match.step(pad({ move: -1 })).wait(120);
      expect(carOf(match)).toBeLessThan(braked - 600);
      expect(match.figure(PIP).facing).toBe('left');
      expect(Math.abs(match.figure(PIP).position.x - carOf(match))).toBeLessThan(20);
    },
  );

  test('jumps off, and leaves it standing', () => {
    const match = aboard()
      .step(pad({ move: 1 }))
      .wait(60);
    match.press('jump', { move: 1 }).wait(90);
    const left = carOf(match);
    expect(match.wait(30).figure(PIP).position.x).toBeGreaterThan(left + 400);
    expect(carOf(match)).toBeCloseTo(left, 0);
  });
});

test(
  'whatever is joined, and whatever is done to it, stays finite and goes on alike from a snapshot',
  () => {
    for (let seed = 0; seed < howMany(6, 300); seed++) {
      const { scene, inputs } = meddledMachine(seed);
      const simulation = new Simulation(scene);
      const playUntil = (run, tick) => {
        while (run.tick < tick) run.step(inputs[run.tick] ?? []);
      };
      playUntil(simulation, 90);
      const restored = Simulation.restore(simulation.snapshot());
      for (const run of [simulation, restored]) playUntil(run, 200);
      const { props, figures } = simulation.frame();
      const places = [...props, ...figures].map(({ position }) => position.x + position.y);
      expect(places.every(Number.isFinite), `seed ${seed}`).toBe(true);
      expect(restored.hash(), `seed ${seed}`).toBe(simulation.hash());
    }
  },
  howMany(undefined, 600_000),
);
