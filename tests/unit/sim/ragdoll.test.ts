import { describe, expect, it } from 'vitest';
import { JOINT_NAMES } from '../../../src/sim/frame.ts';
import { placeBody } from '../../../src/sim/physics/bodies.ts';
import { createPhysics } from '../../../src/sim/physics/state.ts';
import { expectWithinBounds, report } from './support/measure.ts';
import { go, howMany, PIP, play, sceneOf, wait } from './support/scenes.ts';
import { rigOf, throwFigure } from './support/throws.ts';

const FLOP = { type: 'ragdoll' };
const RECOVER = { type: 'recover' };
const commands = (byTick) => (tick) =>
  byTick[tick] ? [{ type: 'rig', id: PIP, command: byTick[tick] }] : [];
const states = (run) => run.of('state_changed').map(({ state }) => state);

it('survives seeded throws at ground, ramps and stairs', { timeout: 600_000 }, () => {
  // Fewer than a hundred could not tell 98% from all of them.
  const throws = Array.from({ length: howMany(100, 500) }, (_, seed) => {
    const { scene, figures, ...found } = throwFigure(seed);
    expect(found.last, `throw ${seed}`).toMatchObject({
      state: 'animated',
      support: ['left', 'right'],
    });
    expectWithinBounds({ scene, figures }, `throw ${seed}`);
    return found;
  });
  const most = (name) => Math.max(...throws.map((each) => each[name]));
  const quick = throws.filter(({ ticksToRest }) => ticksToRest <= 240).length / throws.length;
  report({ gap: most('gap'), overshoot: most('overshoot'), buried: most('buried'), quick });
  report();
  // No part's centre gets even halfway through a floor that is 32 px thick.
  expect(most('lowest')).toBeLessThan(16);
  expect(most('buried')).toBeLessThanOrEqual(4);
  expect(most('gap')).toBeLessThanOrEqual(4);
  expect(most('overshoot')).toBeLessThanOrEqual(10);
  expect(quick).toBeGreaterThanOrEqual(0.98);
});

it('leaves no body or joint after 1,000 figures are added, flopped and removed', () => {
  const physics = createPhysics(2000);
  const scene = sceneOf();
  for (let count = 0; count < 1000; count++) {
    const { rig, step } = rigOf(scene, physics);
    rig.flop();
    step();
    expect(physics.joints).toHaveLength(9);
    rig.remove();
  }
  expect(physics.bodies.filter(({ tag }) => tag.kind !== 'terrain')).toEqual([]);
  expect(physics.joints).toEqual([]);
  rigOf(scene, physics).step();
  expect(physics.pairs).toEqual([]);
});

describe('a flop', () => {
  it('starts in exactly the pose shown, and keeps the momentum', () => {
    const scene = sceneOf({ queue: [go(3000, 'run')] });
    const runs = play(scene, { ticks: 50, acts: false });
    const flops = play(scene, {
      ticks: 110,
      after: 60,
      inputs: commands({ 50: 'ragdoll' }),
      acts: false,
    });
    expect(flops.figures[50].state).toBe('ragdoll');
    for (const name of JOINT_NAMES) {
      const { x, y } = runs.last.joints[name];
      expect(flops.figures[50].joints[name]).toEqual({
        x: expect.closeTo(x, 6),
        y: expect.closeTo(y, 6),
      });
    }
    const travelled = (tick) => flops.figures[tick].joints.hip.x - runs.last.joints.hip.x;
    expect(Math.abs(travelled(51) * 60 - 500)).toBeLessThan(75);
    expect(travelled(110)).toBeGreaterThan(150);
  });

  it.each(
    ['left', 'right', 'forward'].flatMap((facing) => [
      [facing, 'meadow'],
      [facing, 'moon'],
    ]),
  )('from standing still, facing %s on the %s, falls over', (facing, backdrop) => {
    const { last } = play(sceneOf({ queue: [FLOP], figure: { facing }, backdrop }));
    expect(last.joints.head.y).toBeGreaterThan(-70);
    expect(last.expression).toBe('dizzy');
  });

  it.each([
    ['right', 1],
    ['left', -1],
  ])('facing %s bends its knees only the human way', (facing, way) => {
    const { figures } = play(sceneOf({ queue: [{ ...FLOP, knock_up: true }], figure: { facing } }));
    const bends = figures.map(({ joints: { hip, left_knee: knee, left_foot: foot } }) => {
      const turn = (knee.x - hip.x) * (foot.y - knee.y) - (knee.y - hip.y) * (foot.x - knee.x);
      return (way * turn) / 71 ** 2;
    });
    expect(Math.min(...bends)).toBeGreaterThan(-Math.sin(Math.PI / 18));
    expect(Math.min(...figures.map(({ joints }) => joints.hip.y))).toBeLessThan(-300);
  });

  it('finishes after 8 s if it is kept moving', () => {
    const inputs = (tick) => commands({ 0: 'knock_up' })(tick % 50);
    const run = play(sceneOf({ queue: [FLOP], figure: { auto_recover: false } }), { inputs });
    expect(run.of('action_finished')[0].tick - run.of('action_started')[0].tick).toBe(480);
  });
});

describe('getting up', () => {
  it.each([
    [undefined, 90],
    [3, 180],
  ])('happens by itself after rest_timeout %s', (rest_timeout, ticks) => {
    const run = play(sceneOf({ queue: [FLOP], figure: { rest_timeout } }), { after: 300 });
    expect(states(run)).toEqual(['ragdoll', 'recovering', 'animated']);
    expect(run.of('state_changed')[1].tick - run.of('action_finished')[0].tick).toBe(ticks);
    expectWithinBounds(run);
  });

  it('waits for a Get Up that is still to come, or for ever without auto_recover', () => {
    const told = play(sceneOf({ queue: [FLOP, wait(4), RECOVER] }));
    expect(told.of('state_changed')[1].tick).toBeGreaterThanOrEqual(
      told.of('action_started')[2].tick,
    );
    expect(
      states(play(sceneOf({ queue: [FLOP], figure: { auto_recover: false } }), { after: 400 })),
    ).toEqual(['ragdoll']);
  });

  it('comes before a move, and is nothing to a figure that stands', () => {
    const run = play(sceneOf({ queue: [RECOVER, FLOP, go(400)], figure: { auto_recover: false } }));
    expect(run.of('action_finished')[0].tick).toBe(run.of('action_started')[0].tick);
    expect(run.last).toMatchObject({ state: 'animated', position: { x: 400 } });
  });

  it('is refused in mid-air, as is every change that the states do not allow', () => {
    const { rig, step, events } = rigOf(sceneOf({ figure: { position: { x: 0, y: -900 } } }));
    expect([rig.recover(), rig.snapUpright(), rig.flop(), rig.flop()]).toEqual([
      false,
      false,
      true,
      false,
    ]);
    for (let tick = 0; tick < 30; tick++) step();
    expect(rig.recover()).toBe(false);
    expect(events).toEqual([{ type: 'state_changed', id: PIP, state: 'ragdoll' }]);
  });

  it('can be knocked down again, or snapped upright', () => {
    const inputs = commands({ 1: 'ragdoll', 120: 'recover', 160: 'ragdoll', 300: 'snap_upright' });
    const run = play(sceneOf({ figure: { auto_recover: false } }), { ticks: 300, inputs });
    expect(states(run)).toEqual(['ragdoll', 'recovering', 'ragdoll', 'animated']);
    expect(run.last).toMatchObject({ support: ['left', 'right'], position: { y: 0 } });
    expect(run.simulation.inspect().jointCount).toBe(0);
    expectWithinBounds({ ...run, figures: run.figures.slice(0, 300) });
  });
});

it('begins to get up with its feet out of the ground, however they were pressed in', () => {
  const { rig, physics, step } = rigOf(sceneOf());
  rig.flop();
  while (!rig.isAtRest) step();
  const lowestFoot = ({ joints }) => Math.max(joints.left_foot.y, joints.right_foot.y);
  const drop = 4 - lowestFoot(rig.frame());
  for (const body of physics.bodies.filter(({ tag }) => tag.kind === 'ragdoll')) {
    placeBody(physics, body, { x: body.position.x, y: body.position.y + drop }, body.angle);
  }
  expect(rig.recover()).toBe(true);
  expect(lowestFoot(rig.frame())).toBeLessThan(0.1);
});
