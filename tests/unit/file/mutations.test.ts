import fc from 'fast-check';
import { expect, it } from 'vitest';
import { childsWords } from '../../../src/scene/file/error.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { figureValue, storyValue, writeFile } from '../../../src/scene/file/write.ts';
import { PIP } from '../../../src/scene/cast.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { bytesOf, fullScene, nodesOf, RECORDINGS, sample } from './support.ts';

const MUTATIONS = Number(process.env.MUTATIONS ?? 300);
const TICKS_PLAYED = 20;

const ORIGINALS = [
  ...['good/tour.scene.json', 'good/hills.scene.json', 'good/relay.scene.json'].map(sample),
  ...['good/bump-flop.scene.json', 'legacy/walk-to.scene'].map(sample),
  JSON.stringify(fullScene()),
  JSON.stringify(storyValue({ name: 'S', scenes: [fullScene()], recordings: RECORDINGS })),
  JSON.stringify(figureValue(PIP)),
].map(String);

const oddValue = fc.oneof(
  fc.constantFrom(null, 0, -1, 2, 3, 0.5, 1e-9, 3600, 1e6, -1e6, 1e308, '', 'walk_to', 'run', true),
  fc.constantFrom('repeat', 'step', 'ramp', 'seesaw', 'swing', 'drawn', '__proto__', [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Replaces, removes or repeats one value. */
function changeValue(text, [nodeAt, keyAt, how], value) {
  const root = JSON.parse(text);
  const nodes = nodesOf(root);
  const node = nodes[nodeAt % nodes.length];
  const keys = Object.keys(node);
  const key = keys[keyAt % keys.length] ?? '0';
  if (how % 4 > 1) node[key] = value;
  else if (!Array.isArray(node)) delete node[key];
  else node.splice(Number(key), how % 2, ...(how % 2 ? [] : [node[key]]));
  return bytesOf(JSON.stringify(root));
}

/** Overwrites one byte, cuts a stretch out, or cuts the file short. */
function changeBytes(text, [where, what, how]) {
  const bytes = Buffer.from(text);
  const at = where % bytes.length;
  if (how % 4 > 1) return bytes.fill(what % 256, at, at + 1);
  const rest = how % 2 ? [] : [bytes.subarray(at + (what % 40))];
  return Buffer.concat([bytes.subarray(0, at), ...rest]);
}

const mutation = fc
  .tuple(
    fc.constantFrom(...ORIGINALS),
    fc.constantFrom(changeValue, changeValue, changeBytes),
    fc.noBias(fc.array(fc.nat(), { minLength: 3, maxLength: 3 })),
    oddValue,
  )
  .map(([text, change, dice, value]) => change(text, dice, value));

function expectToPlay(scene) {
  const simulation = new Simulation(scene);
  for (let tick = 0; tick < TICKS_PLAYED; tick++) simulation.step();
  const numbers = nodesOf(simulation.frame()).flatMap(Object.values);
  expect(numbers.filter((each) => typeof each === 'number' && !isFinite(each))).toEqual([]);
}

it(
  'answers any damaged file with a scene that plays and saves, or with a clear error',
  { timeout: 60_000 + MUTATIONS * 100 },
  () => {
    let opened = 0;
    const property = fc.property(mutation, (bytes) => {
      const { ok, value, error } = readFile(bytes);
      if (!ok) {
        expect(error.detail).toMatch(/^[^\n]{10,300}$/);
        expect(error.detail).not.toMatch(/undefined|Invalid |\[object/);
        return void expect(childsWords(error)).not.toBe('');
      }
      opened++;
      const saved = writeFile(value);
      expect(writeFile(readFile(bytesOf(saved)).value)).toBe(saved);
      if (value.kind !== 'figure') asStory(value).scenes.forEach(expectToPlay);
    });
    fc.assert(property, { seed: 2026, numRuns: MUTATIONS, endOnFailure: true });
    expect(opened).toBeGreaterThan(MUTATIONS / 10);
    expect(opened).toBeLessThan(MUTATIONS / 2);
  },
);
