import { readFileSync } from 'node:fs';
import { readFile } from '../../src/scene/file/read.ts';
import { asStory } from '../../src/scene/file/story.ts';
import type { Scene } from '../../src/scene/types.ts';

const crowd = readFile(readFileSync('tests/fixtures/scenes/good/crowd.scene.json'));
if (!crowd.ok) throw new Error(crowd.error.detail);

/** 30 figures who walk, fall, get up and run among 100 crates and balls. */
export const BUSY: Scene = asStory(crowd.value).scenes[0];

/** The busy scene's left end. */
export const USUAL: Scene = {
  ...BUSY,
  name: 'Usual',
  stickmen: BUSY.stickmen.slice(0, 5),
  props: BUSY.props.toSorted((a, b) => a.position.x - b.position.x).slice(0, 20),
};

const [GROUND] = BUSY.terrain;
export const GROUND_LEVEL = GROUND.position.y;

export const groundOf = (width: number) => [
  { ...GROUND, position: { x: -width, y: GROUND_LEVEL }, size: { ...GROUND.size, x: 3 * width } },
];

/** Copies of the usual scene side by side, each doing the same. */
export function usualTimes(copies: number): Scene {
  const pitch = 4000;
  let id = 1;
  const copied = (things, copy) =>
    Array.from({ length: copies }, (_, index) =>
      things.map((thing) => copy(thing, ({ x, y }) => ({ x: x + index * pitch, y }))),
    ).flat();
  const moved = (thing, shift) => ({ ...thing, id: ++id, position: shift(thing.position) });
  return {
    ...USUAL,
    terrain: groundOf(copies * pitch),
    props: copied(USUAL.props, moved),
    stickmen: copied(USUAL.stickmen, (figure, shift) => ({
      ...moved(figure, shift),
      queue: figure.queue.map((card) => ({
        ...card,
        id: ++id,
        ...(card.target && { target: shift(card.target) }),
      })),
    })),
  };
}

/** Crates and balls by turns, in one row on the ground. */
export function propsInARow(count: number): Scene {
  const pitch = 160;
  const props = Array.from({ length: count }, (_, index) => ({
    id: index + 2,
    kind: index % 2 ? ('ball' as const) : ('crate' as const),
    position: { x: index * pitch, y: GROUND_LEVEL - 60 },
  }));
  return { ...BUSY, terrain: groundOf(count * pitch), stickmen: [], props };
}
