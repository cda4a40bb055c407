import { expect, test } from 'vitest';
import { copyThingsFrom, sequelTo } from '../../../src/scene/commands/copying.ts';
import { dressInEveryScene } from '../../../src/scene/commands/costume.ts';
import { addPictureThing, repaintThing } from '../../../src/scene/commands/pictures.ts';
import { removeThings } from '../../../src/scene/commands/things.ts';
import { byKey, pictureKey } from '../../../src/scene/pictures.ts';
import { FACE, FACED, HOUSE, paintedStory, SKY } from '../../support/pictures.ts';
import { TestEditor } from '../../support/test-editor.ts';

test('a picture joins the story with its first use and leaves with its last, each in one step', () => {
  const { document } = new TestEditor();
  const place = (x) => addPictureThing(HOUSE, { position: { x, y: 500 }, size: { x: 80, y: 80 } });
  for (const x of [900, 1200]) document.apply(place(x));
  for (const { id } of document.scene.props) {
    expect(document.story.pictures).toEqual(byKey([HOUSE]));
    document.apply(removeThings([id]));
  }
  expect(document.story).not.toHaveProperty('pictures');
  document.undo();
  expect(document.story.pictures).toEqual(byKey([HOUSE]));
  for (let step = 0; step < 3; step++) document.undo();
  expect([document.canUndo, document.story.pictures]).toEqual([false, undefined]);
});

test('what is copied brings its pictures, and the next scene keeps the backdrop', () => {
  const { document } = new TestEditor();
  const [source] = paintedStory().scenes;
  document.apply(copyThingsFrom(source, [2, 10]));
  expect(document.story.pictures).toEqual(byKey([HOUSE, FACE]));
  expect(sequelTo(source).backdrop_picture).toBe(pictureKey(SKY));
});

test("a costume's picture goes into the story, and not into each figure", () => {
  const { document, pip } = new TestEditor();
  document.applyToStory(dressInEveryScene(pip, { ...FACED, pictures: byKey([FACE]) }));
  expect(document.story.pictures).toEqual(byKey([FACE]));
  expect(document.scene.stickmen[0]).not.toHaveProperty('pictures');
});

test('a repainted thing keeps the wheels that it still reaches, and lets go of the others', () => {
  const editor = new TestEditor();
  editor.apply(addPictureThing(HOUSE, { position: { x: 1024, y: 500 }, size: { x: 400, y: 80 } }));
  for (const x of [864, 1088]) editor.take({ kind: 'prop', prop: 'wheel' }).tap(x, 530);
  const [body, , near] = editor.scene.props;
  expect(editor.scene.joints).toHaveLength(2);
  editor.apply(repaintThing(body.id, SKY, { size: { x: 100, y: 80 } }));
  expect(editor.scene.joints).toMatchObject([{ a_id: near.id, b_id: body.id }]);
  expect(editor.scene.joints[0].position.x).toBeLessThanOrEqual(1024 + 50);
});
