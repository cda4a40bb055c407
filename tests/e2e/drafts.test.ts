import { expect, test } from 'vitest';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';
import { everyRecord, typeName } from './keeping/steps.ts';

const MICROPHONE = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

async function open(args: string[] = []) {
  const { tablet } = await openApp({ args: [...args, ...NO_WEBGL.args] });
  const child = new Child(tablet);
  /** Waits only for the writes that have begun, as a page that is closed would. */
  const reload = async () => {
    await child.settled();
    await everyRecord(tablet);
    await tablet.page.reload();
    await child.settled();
  };
  return { tablet, child, reload };
}

test('a title being typed, half a rule and a pose each outlast a reload', async () => {
  const { tablet, child, reload } = await open();
  await child.press('Scenes');
  await tablet.page.getByRole('textbox').first().pressSequentially('The big race');
  await reload();
  expect((await child.scene()).title).toBe('The big race');

  await child.press('Direct', 'Rules', 'New rule');
  await child.pressIn('sm-rule-editor', 'Is tapped');
  await reload();
  await child.press('Direct');
  await child.button('Change when').waitFor();
  await child.press('Edit');
  await child.tapStage(576, 760);
  await child.press('Pose');
  await tablet.screenshot('posing');
  await child.press('Left knee');
  await reload();
  expect((await child.scene()).stickmen[0].pose.bends).toEqual({ left_knee: true });

  await child.press('Direct', 'Rules');
  await tablet.screenshot('rule-put-by');
  await child.press('Carry on');
  await child.pressIn('sm-rule-editor', 'Flop');
  await child.press('Play');
  expect((await child.scene()).rules).toMatchObject([
    { trigger: { type: 'tapped' }, actions: [{ type: 'ragdoll' }] },
  ]);
  expect(tablet.problems).toEqual([]);
});

test('a shape that was still being drawn is there again after going back in time, and Undo', async () => {
  const { tablet, child } = await open();
  await child.press('Draw', 'Shapes');
  await child.tapStage(900, 500);
  await child.tapStage(1100, 500);
  await child.tapStage(1000, 700);
  await child.press('Menu', 'Go back in time');
  await child.tap(tablet.page.locator('sm-history button.card').last());
  await child.until(({ scene }) => scene.props.length === 0);
  await child.pressIn('sm-toast', 'Undo');
  expect((await child.scene()).props).toMatchObject([{ kind: 'drawn' }]);
});

test('a figure outlasts a tap outside its maker, and a reload', async () => {
  const { tablet, child, reload } = await open();
  const myCast = () =>
    child.read(({ edit }) => edit.myCast.map(({ name, look }) => [name, look.hat]));
  await child.press('Figures');
  await child.pressIn('sm-tray', 'My cast');
  await child.pressIn('sm-cast-shelf', 'New');
  await typeName(tablet, 'Nori');
  await child.pressIn('sm-figure-maker', 'Hat', 'Crown');
  await tablet.screenshot('figure-draft');
  await child.tap({ x: 4, y: 400 });
  await expect.poll(myCast).toEqual([['Nori', 'crown']]);

  await child.press('Carry on');
  await child.pressIn('sm-figure-maker', 'Hat', 'Cap');
  await reload();
  await child.button('Carry on').waitFor();
  expect(await myCast()).toEqual([['Nori', 'cap']]);
  expect(tablet.problems).toEqual([]);
});

test('a voice outlasts a tap outside while it is recorded, and a reload', async () => {
  const { tablet, child, reload } = await open(MICROPHONE);
  await child.press('Direct', 'Speak', 'Record my voice');
  const used = () => tablet.page.locator('sm-take-dialog').evaluate((it) => it.take.meter().used);
  await expect.poll(used).toBeGreaterThan(0.12);
  await tablet.screenshot('voice-draft');
  await child.tap({ x: 4, y: 400 });
  await child.button('Listen').waitFor();
  await reload();
  const { recordings, scenes } = await child.read(({ story }) => story);
  expect(Object.keys(recordings)).toHaveLength(1);
  expect(scenes[0].stickmen[0].queue).toMatchObject([{ recording: Object.keys(recordings)[0] }]);
});

test('a voice that is still being recorded goes on Cancel, and outlasts a reload', async () => {
  const { child, reload } = await open(MICROPHONE);
  const voice = ({ direct }) => direct.actionDraft.fields.values.recording;
  await child.press('Direct', 'Speak', 'Record my voice');
  await child.until(voice);
  await child.pressIn('sm-take-dialog', 'Cancel');
  expect(await child.read(voice)).toBeUndefined();
  await child.press('Record my voice');
  await child.until(voice);
  await reload();
  await child.until(({ scene }) => scene.stickmen[0].queue.length > 0);
  const { recordings, scenes } = await child.read(({ story }) => story);
  expect(Object.keys(recordings)).toEqual([scenes[0].stickmen[0].queue[0].recording]);
});

test('a double tap opens Rules or Scenes, removes one rule and one scene, and what went along is named until Undo', async () => {
  const { tablet, child } = await open();
  await child.press('Direct');
  await tablet.hand.doubleTap(child.button('Rules'));
  await child.press('New rule');
  await child.pressIn('sm-rule-editor', 'Is tapped', 'Flop');
  await child.press('Done', 'Done', 'Copy');
  for (let copy = 0; copy < 2; copy++) await child.tap(child.button('Copy').first());
  await tablet.hand.doubleTap(child.button('Remove').first());
  expect((await child.scene()).rules).toHaveLength(3);
  await child.button('Remove').first().focus();
  for (let held = 0; held < 3; held++) await tablet.page.keyboard.down('Enter');
  await tablet.page.keyboard.up('Enter');
  expect((await child.scene()).rules).toHaveLength(2);

  await child.press('Edit', 'Erase');
  await child.tapStage(576, 760);
  const notice = tablet.page.locator('sm-toast').getByText('When I tap Pip');
  await notice.first().waitFor();
  await tablet.screenshot('went-along');
  await child.pressIn('sm-top-bar', 'Undo');
  await notice.first().waitFor({ state: 'detached' });

  await tablet.hand.doubleTap(child.button('Scenes'));
  await child.press('New scene', 'New scene');
  await tablet.hand.doubleTap(child.button('Remove').first());
  expect(await child.read(({ story }) => story.scenes.length)).toBe(2);
});
