import { expect, it } from 'vitest';
import { distance } from '../../../src/maths/point.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { report } from './support/measure.ts';
import { playgroundScene } from './support/playground.ts';
import { howMany } from './support/scenes.ts';

const LONGEST = 120 * 60;

it('in seeded playgrounds queues end, nobody jumps or sinks, and a snapshot resumes alike', () => {
  const worst = { jump: 0, sunk: 0, ticks: 0 };
  for (let seed = 0; seed < howMany(2, 200); seed++) {
    const simulation = new Simulation(playgroundScene(seed));
    const forksAt = 40 + ((seed * 37) % 120);
    let [before, fork, ended] = [simulation.frame(), undefined, 0];
    while (ended < 3 && simulation.tick < LONGEST) {
      ended += simulation.step().events.filter(({ type }) => type === 'queue_finished').length;
      const frame = simulation.frame();
      frame.figures.forEach(({ joints, position, state }, index) => {
        worst.jump = Math.max(worst.jump, distance(joints.hip, before.figures[index].joints.hip));
        if (state !== 'ragdoll') worst.sunk = Math.max(worst.sunk, position.y);
      });
      before = frame;
      fork?.step();
      if (simulation.tick === forksAt) fork = Simulation.restore(simulation.snapshot());
      if (simulation.tick !== forksAt + 90) continue;
      expect(fork.hash(), `seed ${seed}`).toBe(simulation.hash());
      fork = undefined;
    }
    worst.ticks = Math.max(worst.ticks, simulation.tick);
    expect(ended, `seed ${seed}`).toBe(3);
    expect(worst.jump, `seed ${seed}`).toBeLessThan(60);
    expect(worst.sunk, `seed ${seed}`).toBeLessThan(1);
  }
  report(worst);
}, 600_000);
