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

test('figures that are copied together act with each other, and one alone with the originals', () => {
  const [pip] = newScene().stickmen;
  const pipsCards = [
    { id: 5, type: 'pick_up', prop_id: 4 },
    { id: 7, type: 'give', other_id: 3, after_id: 6 },
  ];
  const zoesCards = [{ id: 6, type: 'hug', other_id: 2, with_id: 5 }];
  const scene = {
    ...newScene(),
    props: [{ id: 4, kind: 'ball', position: { x: 900, y: 800 } }],
    stickmen: [
      { ...pip, queue: pipsCards },
      { ...pip, id: 3, name: 'Zoë', queue: zoesCards },
    ],
  };
  const copied = (ids) => copyThings(ids, { x: 200, y: 0 }).run(scene).value;

  const { stickmen, props } = copied([2, 3, 4]);
  const [, , pip2, zoe2] = stickmen;
  expect(pip2.queue).toMatchObject([
    { prop_id: props[1].id },
    { other_id: zoe2.id, after_id: zoe2.queue[0].id },
  ]);
  expect(zoe2.queue).toMatchObject([{ other_id: pip2.id, with_id: pip2.queue[0].id }]);
  expect(stickmen.slice(0, 2)).toEqual(scene.stickmen);
  expect(copied([2]).stickmen[2].queue).toMatchObject([
    { prop_id: 4 },
    { other_id: 3, after_id: 6 },
  ]);
});
