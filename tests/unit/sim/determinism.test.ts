import { readFileSync } from 'node:fs';
import Matter from 'matter-js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { readFile } from '../../../src/scene/file/read.ts';
import { restingFrame } from '../../../src/sim/resting.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';
import { hikeScene, randomPose } from './support/random-scenes.ts';
import { dice, LEVEL, piece, sceneOf } from './support/scenes.ts';

const TICKS = 240;
const scene = busyScene(3);

function advance(simulation, ticks, each = () => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    simulation.step();
    each(simulation);
  }
  return simulation.hash();
}

const expected = advance(new Simulation(scene), TICKS);

afterEach(() => vi.restoreAllMocks());

describe('one scene gives one hash', () => {
  it('beside another simulation, whatever matter has counted meanwhile', () => {
    const other = new Simulation(hikeScene(1));
    const meddle = () => [other.step(), Matter.Bodies.circle(0, 0, 9), Matter.Body.nextGroup(true)];
    expect(advance(new Simulation(scene), TICKS, meddle)).toBe(expected);
  });

  it.each([30, 120])('when it is looked at %i times a second', (rate) => {
    const look = (simulation) => {
      for (let count = 0; count < rate / 60; count++)
        if (simulation.tick % 2 || rate > 60) simulation.frame();
    };
    expect(advance(new Simulation(scene), TICKS, look)).toBe(expected);
  });

  it('from a snapshot, as often as it is restored', () => {
    const simulation = new Simulation(scene);
    advance(simulation, 170);
    const snapshot = simulation.snapshot();
    const runs = [simulation, Simulation.restore(snapshot), Simulation.restore(snapshot)];
    expect(runs.map((each) => advance(each, TICKS - 170))).toEqual([expected, expected, expected]);
  });

  it('with no call to a function that engines round differently', () => {
    const names = [
      'sin',
      'cos',
      'tan',
      'acos',
      'asin',
      'atan',
      'atan2',
      'pow',
      'exp',
      'log',
      'hypot',
      'random',
    ];
    const spies = names.map((name) => vi.spyOn(Math, name));
    advance(new Simulation(scene), TICKS);
    expect(names.filter((_, index) => spies[index].mock.calls.length)).toEqual([]);
  });

  it('and another scene gives another', () => {
    const [first, ...rest] = scene.props;
    const nudged = { ...first, position: { ...first.position, x: first.position.x + 1e-6 } };
    expect(advance(new Simulation({ ...scene, props: [nudged, ...rest] }), TICKS)).not.toBe(
      expected,
    );
  });
});

describe('the resting frame', () => {
  const crowd = readFile(readFileSync('tests/fixtures/scenes/good/crowd.scene.json')).value.scene;
  const terrain = [LEVEL, piece('ramp', -100, -100, 200, 100)];
  const onRamp = (more) => sceneOf({ terrain, figure: { position: { x: 0, y: -50 }, ...more } });

  it('is exactly tick 0', () => {
    for (const each of [crowd, scene, onRamp({ pose: randomPose(dice(1)), scale: 1.3 })]) {
      expect(new Simulation(each).frame()).toEqual(restingFrame(each));
    }
  });

  it.each([0.75, 1, 1.5])('stands a figure of scale %f on a slope', (scale) => {
    const [{ joints, support }] = restingFrame(onRamp({ scale })).figures;
    expect(support).toEqual(['left', 'right']);
    for (const { x, y } of [joints.left_foot, joints.right_foot])
      expect(y).toBeCloseTo(-50 - x / 2);
  });

  it('bends a knee the other way when told to', () => {
    const kneeOf = (bends) =>
      restingFrame(sceneOf({ figure: { bends } })).figures[0].joints.left_knee.x;
    expect(kneeOf({ left_knee: true })).toBeLessThan(kneeOf({}) - 10);
  });
});
