import { expect, test } from 'vitest';
import { endsOf, perform, withinBounds } from './support/cast.ts';
import { report } from './support/measure.ts';
import { companyScene } from './support/random-scenes.ts';
import { howMany } from './support/scenes.ts';

const SEEDS = Array.from({ length: howMany(8, 150) }, (_, seed) => seed);

test.each(SEEDS)('three figures get through random cards with each other (seed %d)', (seed) => {
  const scene = companyScene(seed);
  const run = perform(scene, 5 * 60 * 60);
  for (const { id, queue } of scene.stickmen) {
    const hasFallen = run.events.some((event) => event.id === id && event.type === 'fell_off');
    const begun = run.events.filter((event) => event.id === id && event.type === 'action_started');
    expect(endsOf(run, id), `figure ${id}`).toHaveLength(hasFallen ? begun.length : queue.length);
  }
  withinBounds(run, `seed ${seed}`);
  if (seed === SEEDS.at(-1)) report();
});
