import { expect, it } from 'vitest';
import { copyThingsFrom, sequelTo } from '../../../src/scene/commands/copying.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { at, by, figure, FLOP, ground, PIP, say, stage, when } from '../directing/stage.ts';

const prop = (id, kind, x, more) => ({ id, kind, position: at(x, 848), ...more });
const WOOD = stage({
  backdrop: 'night',
  title: 'In the wood',
  props: [prop(4, 'crate', 700), prop(5, 'crate', 900), prop(6, 'ball', 1100, { hidden: true })],
  ropes: [
    { id: 7, from_id: 4, to_id: 5 },
    { id: 8, from_id: 5, to_id: 6 },
  ],
  stickmen: [figure(PIP, 300, [say('Hi'), { type: 'kick', prop_id: 4 }], { name: 'Red' })],
  rules: [when('tapped', PIP, {}, by(PIP, FLOP))],
});
const opens = (scene) => readFile(new TextEncoder().encode(writeScene(scene))).ok;

it('a new scene has the cast and the place, and nothing of the plot', () => {
  const { terrain, props, ropes, backdrop, stickmen, ...rest } = sequelTo(WOOD);
  expect([terrain, props, ropes, backdrop]).toEqual([
    WOOD.terrain,
    WOOD.props.slice(0, 2),
    [WOOD.ropes[0]],
    'night',
  ]);
  expect(stickmen).toEqual([{ ...WOOD.stickmen[0], queue: [] }]);
  expect([rest.rules, rest.title, opens(sequelTo(WOOD))]).toEqual([[], undefined, true]);
});

it('things copied into another scene keep their ropes and names, and stand on its ground', () => {
  const hill = stage({
    terrain: [ground(0, 2000, { position: at(0, 800), size: { x: 2000, y: 300 } })],
  });
  const { value } = copyThingsFrom(WOOD, [PIP, 4, 5]).run(hill);
  expect(value.stickmen).toMatchObject([{ name: 'Red', queue: [], position: at(300, 800) }]);
  expect(value.props.map(({ position }) => position)).toEqual([at(700, 752), at(900, 752)]);
  expect(value.ropes).toMatchObject([{ from_id: value.props[0].id, to_id: value.props[1].id }]);
  expect(opens(value)).toBe(true);
});
