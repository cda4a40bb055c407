import { expect, test } from 'vitest';
import { fitted } from '../../../src/scene/takes.ts';
import { PIP, sceneOf } from '../sim/support/scenes.ts';
import { stroke, xy } from './fingers.ts';

test('a grab of a thing that is gone goes with its drags and its release, and that finger’s next one stays', () => {
  const [gone, kept] = [100, PIP].map((id, turn) =>
    stroke(id, 10 * turn, xy(0, 0), [[xy(9, 9), 3]]),
  );
  expect(fitted(sceneOf(), [...gone, ...kept])).toEqual(kept);
});
