import { expect, test } from 'vitest';
import { lookOf } from '../../../src/scene/cast.ts';
import { copyThings } from '../../../src/scene/commands/copying.ts';
import { newScene } from '../../../src/scene/new-scene.ts';

test('copied figures look the same, and have names that a rule can tell apart', () => {
  const { look, ...plain } = newScene().stickmen[0];
  const stickmen = [
    { ...plain, look },
    { ...plain, id: 3, name: 'Pip 2' },
    { ...plain, id: 4, name: 'Zoë' },
  ];
  const { value } = copyThings([2, 3, 4], { x: 200, y: 0 }).run({ ...newScene(), stickmen });
  const copies = value.stickmen.slice(3);
  expect(copies.map(({ name }) => name)).toEqual(['Pip 3', 'Pip 4', 'Zoë 2']);
  expect(copies.map(lookOf)).toEqual(stickmen.map(lookOf));
});
