import { expect, it, vi } from 'vitest';
import { Bubbles } from '../../../src/art/speech/bubbles.ts';
import { restingFrame } from '../../../src/sim/resting.ts';
import { sceneWith } from '../../support/stories.ts';

// Measuring words needs a canvas.
vi.mock('../../../src/art/text.ts', () => ({
  fitText: (text) => ({ lines: [text], width: 120, height: 30 }),
}));

const VIEW = { centre: { x: 960, y: 540 }, zoom: 0.6, size: { x: 1180, y: 820 } };

/** Where each line's bubble and each face at the edge is, when figures at these places all speak. */
function shownFor(...xs) {
  const stickmen = xs.map((x, at) => ({
    id: 10 + at,
    name: '',
    position: { x, y: 896 },
    facing: 'left',
    queue: [],
  }));
  const scene = sceneWith(1, [], { stickmen });
  const still = restingFrame(scene);
  const figures = still.figures.map((figure, at) => ({
    ...figure,
    speech: { kind: 'speak', text: `line${at}`, age: 1, duration: 2 },
  }));
  const drawn = [];
  new Bubbles().put(
    ({ key }, { at }) => drawn.push({ key, ...at }),
    scene,
    { ...still, figures },
    VIEW,
  );
  const named = (word) => drawn.filter(({ key }) => key.includes(word));
  return { lines: xs.map((_, at) => named(`line${at}`)[0]), faces: named('portrait') };
}

it('shows a line that is spoken out of sight, by a face at that edge of the screen', () => {
  const { lines, faces } = shownFor(900, 11_000, -5000);
  expect(faces.map(({ x }) => Math.round(x / 1180))).toEqual([1, 0]);
  expect(lines[1].x).toBeGreaterThan(900);
  expect(lines[2].x).toBeLessThan(280);
  for (const { x, y } of [...lines, ...faces])
    expect(x > 30 && x < 1150 && y > 30 && y < 790).toBe(true);
});

it('keeps the faces of a far crowd apart, and few', () => {
  const ys = shownFor(...Array.from({ length: 9 }, (_, at) => 9000 + at)).faces.map(({ y }) => y);
  expect(ys).toHaveLength(4);
  ys.slice(1).forEach((y, at) => expect(Math.abs(y - ys[at])).toBeGreaterThanOrEqual(72));
});
