import { expect, it } from 'vitest';
import { deepCopy } from '../../../src/sim/copy.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { busyScene } from '../../../tools/sim/busy-scene.ts';

it('keeps cycles and sharing, and shares nothing with the original', () => {
  const point = { x: 1, y: -0 };
  const data = { list: [point], byPoint: new Map([[point, point]]), all: new Set([point]) };
  data.self = data;
  const copy = deepCopy(data);
  const [copied] = copy.list;
  expect(copy).toEqual(data);
  expect(copy.self).toBe(copy);
  expect(copied).not.toBe(point);
  expect(copy.byPoint.get(copied)).toBe(copied);
  expect(copy.all.has(copied)).toBe(true);
});

it('makes a snapshot that goes on alike after it has been sent to another thread', () => {
  const simulation = new Simulation(busyScene(2));
  while (simulation.tick < 100) simulation.step();
  const sent = Simulation.restore(structuredClone(simulation.snapshot()));
  for (const each of [simulation, sent]) while (each.tick < 160) each.step();
  expect(sent.hash()).toBe(simulation.hash());
});
