import fc from 'fast-check';
import { expect, it } from 'vitest';
import { moveByTap } from '../../../src/editor/edit/selection-acts.ts';
import { distance } from '../../../src/maths/point.ts';
import { paintTerrain } from '../../../src/scene/commands/landscape.ts';
import { flipThings, moveThings, turnThings } from '../../../src/scene/commands/transform.ts';
import { surfaceFor } from '../../../src/scene/geometry/ground.ts';
import { propOutline } from '../../../src/scene/geometry/outlines.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';

const crates = (places) =>
  places.map(([x, y], index) => ({ ...CRATE, id: 10 + index, position: { x, y } }));
const TOWER = crates([0, 1, 2].map((floor) => [1024, GROUND - 48 - 96 * floor]));
const ROW = crates([0, 1, 2, 3].map((place) => [1024 + 96 * place, GROUND - 48]));

const idsOf = (things) => things.map(({ id }) => id);
const placesOf = ({ props }) => props.map(({ position: { x, y } }) => [x, y]);
const shifted = (props, x, y = 0) =>
  placesOf({ props }).map((place) => [place[0] + x, place[1] + y]);

function withChosen(props) {
  const editor = new TestEditor({ props });
  editor.edit.select(idsOf(props));
  return editor;
}

it.each([0, 1, 2])('a tower dragged sideways by crate %i stays a tower, on the ground', (floor) => {
  const editor = withChosen(TOWER);
  const { y } = TOWER[floor].position;
  for (const x of [1024, 1152, 1280]) {
    editor.drag([x, y], [x + 128, y + (x === 1152 ? -9 : 9)]);
  }
  expect(placesOf(editor.scene)).toEqual(shifted(TOWER, 384));
});

it('Move it, with a tap in the ground, stands the whole tower there', () => {
  const editor = withChosen(TOWER);
  moveByTap(editor.edit.workbench, editor.errands);
  expect(placesOf(editor.tap(1408, 1000).scene)).toEqual(shifted(TOWER, 384));
});

it.each([1, 3, 6, 12])('a row turned %i steps and turned back is the row again', (steps) => {
  const editor = withChosen(ROW);
  for (const way of [1, -1])
    for (let step = 0; step < steps; step++)
      editor.apply(turnThings(idsOf(ROW), (way * Math.PI) / 12));
  expect(placesOf(editor.scene)).toEqual(
    shifted(ROW, 0).map((place) => place.map((value) => expect.closeTo(value, 3))),
  );
  expect(editor.scene.props.filter(({ rotation }) => rotation)).toEqual([]);
});

it('a tap on the turn handle offers its steps, and each counts', () => {
  const editor = withChosen([CRATE]).tapHandle('Turn handle');
  for (let tap = 0; tap < 3; tap++) editor.pressTile('Turn right');
  expect(editor.scene.props[0].rotation).toBeCloseTo(Math.PI / 4);
});

it('land painted under a tower lifts all of it', () => {
  const editor = new TestEditor({ props: TOWER });
  const block = { shape: 'ground', position: { x: 960, y: 768 }, size: { x: 128, y: 128 } };
  editor.apply(paintTerrain([block]));
  expect(placesOf(editor.scene)).toEqual(shifted(TOWER, 0, -128));
});

it('any move, turn or flip keeps a group in shape and out of the land', () => {
  const between = (min, max) => fc.integer({ min, max });
  const hill = { id: 5, shape: 'ramp', position: { x: 900, y: 640 }, size: { x: 512, y: 256 } };
  const group = fc.array(fc.tuple(between(400, 1600), between(0, 500)), {
    minLength: 2,
    maxLength: 5,
  });
  const change = fc.oneof(
    fc.tuple(between(-100, 100), between(-100, 900)).map(
      ([x, y]) =>
        (ids) =>
          moveThings(ids, { x, y }, 16),
    ),
    between(-31, 31).map((tenths) => (ids) => turnThings(ids, tenths / 10)),
    fc.constant(flipThings),
  );
  const deep = {
    id: 1,
    shape: 'ground',
    position: { x: -9000, y: GROUND },
    size: { x: 20_000, y: 9000 },
  };
  const gapsOf = ({ props }) =>
    props.flatMap((a) => props.map((b) => distance(a.position, b.position)));
  fc.assert(
    fc.property(group, fc.array(change, { maxLength: 5 }), (places, changes) => {
      const start = { ...newScene(), terrain: [deep, hill], props: crates(places) };
      const end = changes.reduce((scene, make) => make(idsOf(scene.props)).run(scene).value, start);
      expect(gapsOf(end)).toEqual(gapsOf(start).map((gap) => expect.closeTo(gap, 3)));
      for (const corner of end.props.flatMap(propOutline))
        expect(corner.y).toBeLessThan(surfaceFor(end.terrain, corner).y + 0.01);
    }),
    { seed: 7, numRuns: 150 },
  );
});

it('a tower built by taps or drags with snap has no crate sunk in another', () => {
  const editor = new TestEditor().take({ kind: 'prop', prop: 'crate' });
  editor.tap(1024, 880).tap(1024, 770).tap(1408, 880).drag([1408, 848], [1024, 675]);
  expect(placesOf(editor.scene)).toEqual(placesOf({ props: TOWER }));
});

it.each([
  ['sunk in one another', [848, 768, 672], [592, 512, 416]],
  ['with gaps between', [848, 736, 624], [592, 496, 400]],
  ['with one far above', [848, 752, 200], [592, 496, 200]],
])('new land under crates %s leaves no two on one spot', (_, before, after) => {
  const editor = new TestEditor({ props: crates(before.map((y) => [1024, y])) });
  const block = { shape: 'ground', position: { x: 896, y: 640 }, size: { x: 256, y: 256 } };
  editor.apply(paintTerrain([block]));
  expect(placesOf(editor.scene)).toEqual(after.map((y) => [1024, y]));
});
