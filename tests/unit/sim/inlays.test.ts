import { describe, expect, it } from 'vitest';
import { Landscape } from '../../../src/sim/terrain/landscape.ts';
import { go, LEVEL, piece, play, sceneOf, wait } from './support/scenes.ts';

const patch = (material, y = 0) => piece('ground', 400, y, 1200, 64, { material });
/** The same surface, with nothing under the patch. */
const butted = (material) => [
  piece('ground', -4000, 0, 4400, 128),
  patch(material),
  piece('ground', 1600, 0, 4000, 128),
];

describe.each([
  ['after', (material) => [LEVEL, patch(material)]],
  ['before', (material) => [patch(material), LEVEL]],
])('a patch painted level %s the grass', (_, terrainOf) => {
  it('of ice slows the start and stop of a runner as a block of ice does', () => {
    const arrival = (terrain) =>
      play(sceneOf({ terrain, queue: [go(1400, 'run')] })).of('arrived')[0].tick;
    expect(arrival(terrainOf('ice'))).toBe(arrival(butted('ice')));
    expect(arrival(terrainOf('ice'))).toBeGreaterThan(arrival([LEVEL]) + 15);
  });

  it('of ice lets a crate slide to its far end', () => {
    const { frames } = play(
      sceneOf({
        terrain: terrainOf('ice'),
        props: [{ kind: 'crate', position: { x: 300, y: -48 } }],
        queue: [go(600, 'run'), wait(5)],
      }),
    );
    expect(frames.at(-1).props[0].position.x).toBeGreaterThan(1400);
  });

  it('of bouncy throws a figure and a crate back up', () => {
    const { frames } = play(
      sceneOf({
        terrain: terrainOf('bouncy'),
        props: [{ kind: 'crate', position: { x: 1200, y: -448 } }],
        figure: { position: { x: 700, y: -400 } },
      }),
      { ticks: 80 },
    );
    // Both land at tick 38.
    const after = frames.slice(45);
    expect(Math.min(...after.map(({ figures }) => figures[0].position.y))).toBeLessThan(-150);
    expect(Math.min(...after.map(({ props }) => props[0].position.y))).toBeLessThan(-200);
  });
});

it.each([
  ['a hair low', [LEVEL, patch('ice', 2)], 'ice'],
  ['buried', [LEVEL, patch('ice', 32)], 'grass'],
  ['under bouncy', [patch('bouncy'), patch('ice'), LEVEL], 'bouncy'],
  [
    'along a ramp',
    [piece('ramp', 0, -512, 1024, 512), piece('ramp', 512, -384, 256, 128, { material: 'ice' })],
    'ice',
  ],
])('ice that is %s gives the surface that is drawn', (_, pieces, material) => {
  const landscape = new Landscape(pieces);
  const at = (x) => landscape.floorAt({ x, y: -1000 }).solid.material;
  expect([at(300), at(600)]).toEqual(['grass', material]);
});
