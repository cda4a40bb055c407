import { expect, it } from 'vitest';
import { outcomeOf } from '../../../src/editor/drafts/commit.ts';
import { changeBackdrop } from '../../../src/scene/commands/backdrop.ts';
import { addProp } from '../../../src/scene/commands/things.ts';
import { GROUND_LEVEL, newScene } from '../../../src/scene/new-scene.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { nameOf } from '../../../src/scene/summary.ts';
import { materialOf } from '../../../src/scene/terrain.ts';

const after = (scene, ...commands) =>
  commands.reduce((before, command) => command.run(before).value, scene);

function withPatchOf(material) {
  const scene = newScene();
  return { ...scene, terrain: [...scene.terrain, { ...scene.terrain[0], id: 9, material }] };
}

it.each([
  ['ice', ['cottage'], ['wood', 'ice']],
  ['ice', ['cottage', 'sea'], ['sand', 'ice']],
  ['ice', ['classroom', 'forest'], ['grass', 'ice']],
  ['stone', ['space', 'meadow'], ['grass', 'stone']],
])('grass with a patch of %s, taken to %j, is %j', (patch, backdrops, materials) => {
  const { terrain } = after(withPatchOf(patch), ...backdrops.map(changeBackdrop));
  expect(terrain.map(materialOf)).toEqual(materials);
});

it.each([
  ['chair', 100, 0],
  ['house', -200, 0],
  ['window', 250, 250],
])('a %s put %d px above the ground ends %d above it', (kind, lift, left) => {
  const standing = GROUND_LEVEL - PROPS[kind].size.y / 2;
  const { props } = after(newScene(), addProp({ kind, position: { x: 0, y: standing - lift } }));
  expect(props[0].position.y).toBe(standing - left);
});

it.each([
  ['at its top', 128, 126],
  ['under it', 30, 4],
])('an apple put by a table, %s, stands at the height that was meant', (_, height, foot) => {
  const put = (kind, up) => addProp({ kind, position: { x: 0, y: GROUND_LEVEL - up } });
  const [, apple] = after(newScene(), put('table', 63), put('apple', height)).props;
  expect(GROUND_LEVEL - apple.position.y - PROPS.apple.size.y / 2).toBe(foot);
});

it('a sign is named apart from its words, and a blank name gives back its kind’s', () => {
  const scene = after(newScene(), addProp({ kind: 'sign', position: { x: 0, y: 0 }, text: 'Hi' }));
  const [{ id }] = scene.props;
  const naming = (text) =>
    outcomeOf({ kind: 'text', thingId: id, namesProp: true, text }, { scene });
  const named = after(scene, naming(' <b>Notice '));
  expect([nameOf(named, id), named.props[0].text]).toEqual(['<b>Notice', 'Hi']);
  expect(nameOf(after(named, naming(' ')), id)).toBe('Sign');
});
