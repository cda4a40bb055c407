import { describe, expect, it } from 'vitest';
import { ORIGIN } from '../../../src/maths/point.ts';
import { addBody, spinOf } from '../../../src/sim/physics/bodies.ts';
import { addJoint, removeJoint } from '../../../src/sim/physics/joints.ts';
import { createPhysics, SUBSTEP } from '../../../src/sim/physics/state.ts';
import { stepPhysics } from '../../../src/sim/physics/step.ts';
import { slab } from '../../../src/sim/props/kind.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { stage } from '../directing/stage.ts';

const NOTHING = landscapeOf(stage({ terrain: [] }));
const [MASS, GRAVITY] = [4, 2000];
const WEIGHT = MASS * GRAVITY;

/** A bar from x = 0 to 200, held by one joint to the background. */
function held(settings, at = ORIGIN, to = at) {
  const physics = createPhysics(GRAVITY);
  const bar = addBody(physics, {
    kind: 'prop',
    id: 1,
    shapes: [slab(0, -10, 200, 10)],
    mass: MASS,
  });
  const joint = addJoint(physics, { b: bar, at, to }, settings);
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) stepPhysics(physics, NOTHING);
    return bar;
  };
  return { physics, joint, run };
}

const MIDDLE = { x: 100, y: 0 };
const ABOVE = { x: 100, y: -300 };

it('a pin stops at its limit', () => {
  expect(held({ kind: 'pin', limits: [-0.5, 0.5] }).run(60).angle).toBeCloseTo(0.5, 2);
});

describe('a motor', () => {
  // The bar's weight twists it with 100 px times that weight.
  const driven = (torque) => held({ kind: 'pin', motor: { speed: -1, torque: torque * WEIGHT } });

  it('turns at its speed, and never sleeps', () => {
    const bar = driven(120).run(600);
    expect(spinOf(bar)).toBeCloseTo(-1, 2);
    expect(bar.angle).toBeCloseTo(-10, 0);
  });

  it('gives way to more than its torque', () => {
    expect(driven(80).run(20).angle).toBeGreaterThan(0.05);
  });
});

it('a weld holds a bar out level, bears its weight, and drops it when it is cut', () => {
  const { physics, joint, run } = held({ kind: 'weld', angle: 0 });
  expect(run(30).angle).toBeCloseTo(0, 2);
  expect(joint.rows.pushY / SUBSTEP / WEIGHT).toBeCloseTo(-1, 2);
  expect(run(60).isSleeping).toBe(true);
  removeJoint(physics, joint);
  expect(run(30).position.y).toBeGreaterThan(240);
});

it('a spring stretches by its load over its stiffness', () => {
  const spring = { kind: 'spring', length: 300, stiffness: 200, damping: 40 };
  expect(held(spring, ABOVE, MIDDLE).run(180).position.y).toBeCloseTo(WEIGHT / 200, 0);
});

it('a rope lets a thing fall until it is taut', () => {
  const { run } = held({ kind: 'rope', length: 400 }, ABOVE, MIDDLE);
  expect(run(12).position.y / (0.5 * GRAVITY * 0.2 ** 2)).toBeCloseTo(1, 1);
  expect(run(60).position.y).toBeCloseTo(100, 0);
});

it('a pull draws a thing to its point, unless it is too weak', () => {
  const pulled = (strength) =>
    held({ kind: 'pull', stiffness: 4000, damping: 400, strength }, ABOVE, MIDDLE).run(120);
  expect(pulled(2 * WEIGHT).position.y).toBeCloseTo(-300 + WEIGHT / 4000, 0);
  expect(pulled(WEIGHT / 2).position.y).toBeGreaterThan(1000);
});
