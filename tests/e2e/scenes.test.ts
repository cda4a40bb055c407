import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';

it('goes on with the same cast from Direct, takes a thing along, and dresses every scene', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  const story = () => child.read((editor) => editor.story);
  await child.press('Things', 'Crate');
  await child.tapStage(1100, 840);
  await child.press('Direct');
  await tablet.hand.doubleTap(child.button('Flop'));
  await child.press('Scenes', 'New scene');
  await tablet.screenshot('scenes-in-direct');
  await child.pressIn('sm-scenes-dialog', 'Done');
  const [first, second] = (await story()).scenes;
  expect(second.props).toEqual(first.props);
  expect([first, second].map(({ stickmen }) => stickmen[0].queue.length)).toEqual([1, 0]);
  expect(await child.read(({ mode, document }) => [mode, document.sceneIndex])).toEqual([
    'direct',
    1,
  ]);

  await child.press('Edit', 'Scenes', 'Empty stage', 'Scene 1');
  await child.pressIn('sm-scenes-dialog', 'Done');
  await child.tapStage(1100, 840);
  await child.press('More', 'To a scene');
  await tablet.screenshot('scene-picker');
  await child.press('Scene 3');
  expect((await child.scene()).props).toMatchObject([
    { kind: 'crate', position: first.props[0].position },
  ]);
  expect(await child.read(({ edit }) => edit.selection)).toHaveLength(1);
  await child.pressIn('sm-top-bar', 'Undo');
  expect((await story()).scenes.map(({ props }) => props.length)).toEqual([1, 1, 0]);

  await child.tapStage(576, 760);
  await child.press('Dress up', 'Round');
  await child.pressIn('sm-figure-maker', 'Done');
  await tablet.screenshot('costume-offer');
  await child.press('In every scene');
  const bodies = (await story()).scenes.map(({ stickmen }) => stickmen[0].look.body);
  expect(bodies).toEqual(['round', 'round', 'round']);
  expect(tablet.problems).toEqual([]);
});
