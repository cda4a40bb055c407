import { expect, it } from 'vitest';
import { settleLayouts } from '../../../src/sim/jobs/settle-layouts.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';
import { hashOfRun } from '../../../tools/sim/hashes.ts';

it('settling the layouts spoils nothing that a run shares', () => {
  const before = hashOfRun(busyScene(1), 1);
  settleLayouts();
  expect(hashOfRun(busyScene(1), 1)).toBe(before);
});
