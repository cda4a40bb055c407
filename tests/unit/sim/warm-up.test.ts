import { expect, it, vi } from 'vitest';
import { startJob } from '../../../src/sim/jobs/local-jobs.ts';
import { settleLayouts } from '../../../src/sim/jobs/settle-layouts.ts';
import { warmUpTicksOf } from '../../../src/sim/jobs/warm-up.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';
import { hashOfRun } from '../../../tools/sim/hashes.ts';

it('only a busy scene is worth a warm-up, and the busiest get the fewest ticks', () => {
  const [light, busy, huge] = [3, 20, 100].map((figures) => warmUpTicksOf(busyScene(figures)));
  expect(light).toBe(0);
  expect(huge).toBeGreaterThan(0);
  expect(huge).toBeLessThan(busy);
});

it('a warm-up gives way after each tick, and says nothing', () => {
  const [reply, steps] = [vi.fn(), vi.spyOn(Simulation.prototype, 'step')];
  const job = startJob({ job: 'warm_up', scene: busyScene(7) }, reply);
  job.work(() => false);
  expect([steps.mock.calls.length, job.hasWork, reply.mock.calls]).toEqual([1, true, []]);
  steps.mockRestore();
});

it('settling the layouts spoils nothing that a run shares', () => {
  const before = hashOfRun(busyScene(1), 1);
  settleLayouts();
  expect(hashOfRun(busyScene(1), 1)).toBe(before);
});
