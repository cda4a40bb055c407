import { expect, test, vi } from 'vitest';
import { lackedBy, onDemand, untilWhole } from '../../../src/state/on-demand.ts';
import { effect } from '../../../src/state/signals.ts';

test('it loads once, when first asked for, and wakes whoever asked', async () => {
  const load = vi.fn(async () => 'fur');
  const art = onDemand(load);
  expect(load).not.toHaveBeenCalled();
  const seen = [];
  effect(() => void seen.push(art()));
  await Promise.all(lackedBy(art));
  expect(seen).toEqual([undefined, 'fur']);
  expect(load).toHaveBeenCalledOnce();
  expect(lackedBy(art)).toEqual([]);
});

test('a picture waits for what a part of it lacked, and for what that asks for in turn', async () => {
  const image = onDemand(async () => 'image');
  const code = onDemand(async () => image);
  let drawn;
  await untilWhole(() => lackedBy(() => (drawn = code()?.())));
  expect(drawn).toBe('image');
});

test('a failure ends the wait, and the next asking tries again', async () => {
  const art = onDemand(vi.fn(async () => 'fur').mockRejectedValueOnce(new Error('offline')));
  await expect(untilWhole(art)).rejects.toThrow('offline');
  await untilWhole(art);
  expect(art()).toBe('fur');
});
