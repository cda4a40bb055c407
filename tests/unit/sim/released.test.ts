import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readFile } from '../../../src/scene/file/read.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { currentHashes, PINS_PATH } from '../../../tools/sim/pinned.ts';

const RELEASED = 'tests/fixtures/released/0.1';
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Each figure's lines and flops in order, and the rules that fire, in 30 s with no touch. */
function plotOf(scene) {
  const simulation = new Simulation(scene);
  const figures = Object.fromEntries(scene.stickmen.map(({ id }) => [id, []]));
  const rules = new Set();
  while (simulation.tick < 30 * 60) {
    for (const { type, id, text, state } of simulation.step().events) {
      if (type === 'speech_started') figures[id].push(text);
      if (type === 'state_changed' && state === 'ragdoll') figures[id].push('(flops)');
      if (type === 'rule_fired') rules.add(id);
    }
  }
  const acting = Object.entries(figures).filter(([, beats]) => beats.length > 0);
  return { figures: Object.fromEntries(acting), rules: [...rules].sort((a, b) => a - b) };
}

it.each(Object.entries(json(`${RELEASED}/plots.json`)))('%s keeps its plot', (name, plots) => {
  const { story } = readFile(readFileSync(`${RELEASED}/stories/${name}`)).value;
  expect(story.scenes.map(plotOf)).toEqual(plots);
});

it('runs change only together with the engine number', () => {
  expect(currentHashes()).toEqual(json(PINS_PATH).hashes);
});
