import { expect, test } from 'vitest';
import { Child } from '../../support/child.ts';
import { openApp } from '../../support/open-app.ts';
import { chooseFiles, downloadBy } from '../../support/sharing.ts';
import { NO_WEBGL } from '../../support/tablet.ts';
import { addBalls, ballsOnStage, enterCorner, passGate } from './steps.ts';
import { everyRecord, storiesAtHome, typeName } from './steps.ts';

const MARKUP = '</script><img onerror=alert(1)>';
const scene = (name: string) => `tests/fixtures/scenes/${name}.scene.json`;

test('a child renames, copies, removes and goes back in time', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const { page } = tablet;
  const change = (name: string) =>
    tablet.hand.tap(
      page.getByRole('group', { name, exact: true }).getByRole('button', { name: 'Change' }),
    );
  await addBalls(tablet, 2);
  await tablet.press('Home');
  await change('My story');
  await typeName(tablet, MARKUP);
  await tablet.press('Copy');
  await expect.poll(() => storiesAtHome(tablet)).toEqual([MARKUP, `${MARKUP} 2`]);

  await change(MARKUP);
  await tablet.press('Remove');
  await expect.poll(() => storiesAtHome(tablet)).toEqual([`${MARKUP} 2`]);
  await tablet.hand.tap(page.locator('sm-toast').getByRole('button', { name: 'Undo' }));
  await expect.poll(() => storiesAtHome(tablet)).toHaveLength(2);
  await change(MARKUP);
  await tablet.press('Remove');
  await expect.poll(() => storiesAtHome(tablet)).toHaveLength(1);
  await tablet.press('Bin');
  await tablet.press('Put back');
  await expect.poll(() => storiesAtHome(tablet)).toHaveLength(2);

  await page.reload();
  await tablet.hand.tap(
    page.getByRole('group', { name: MARKUP, exact: true }).getByRole('button', { name: 'Go back' }),
  );
  await tablet.hand.tap(page.locator('sm-history button.card').last());
  expect(await ballsOnStage(tablet)).toBe(1);
  await tablet.hand.tap(page.locator('sm-toast').getByRole('button', { name: 'Undo' }));
  await expect.poll(() => ballsOnStage(tablet)).toBe(2);
  expect(tablet.problems).toEqual([]);
});

test('a teacher sets up a class, backs up, wipes, restores and erases', async () => {
  const { site, tablet } = await openApp(NO_WEBGL);
  const { page } = tablet;
  await addBalls(tablet, 2);
  await tablet.press('Home');
  await enterCorner(tablet, 'Switches');
  const microphone = page.getByRole('checkbox', { name: /microphone/ });
  await tablet.hand.tap(microphone);
  await tablet.press('Children');
  for (const name of ['Ana', 'Ben']) {
    await tablet.press('Add a child');
    await typeName(tablet, name);
    // To put the keyboard away.
    await tablet.hand.tap({ x: 4, y: 400 });
    await tablet.press('Done');
  }
  await tablet.press('Lesson');
  await tablet.press('Put it on every shelf');
  await tablet.press('OK');
  await chooseFiles(
    tablet,
    'Choose files',
    ['good/ledge', 'bad/cut-off', 'good/ledge', 'good/hills'].map(scene),
  );
  await page.getByText('Part of this file is missing.').waitFor();
  await page.getByText('New hand-ins: 2. Already here: 1.').waitFor();
  await tablet.press('Play them all');
  await page.locator('sm-player').getByText('1 / 2').waitFor();
  await page.keyboard.press('Escape');
  await tablet.press('Lesson');
  await tablet.press('Backup');
  await tablet.press('Make a backup');
  const backup = await downloadBy(tablet, 'Save the backup');
  const before = await everyRecord(tablet);
  expect(before.summaries).toHaveLength(5);

  await page.goto('about:blank');
  await tablet.cdp.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
  await page.goto(site.url);
  await tablet.press('Home');
  expect(await storiesAtHome(tablet)).toEqual([]);
  await chooseFiles(tablet, 'Open a file', [backup]);
  await page.getByText('This file is a backup of a whole tablet.').waitFor();
  await passGate(tablet);
  await tablet.press('Restore this one');
  await page.getByText('Stories restored: 5. Already here: 0.').waitFor();
  await chooseFiles(tablet, 'Restore a backup', [backup]);
  await page.getByText('Stories restored: 0. Already here: 5.').waitFor();
  expect(await everyRecord(tablet)).toEqual(before);
  await tablet.press('Switches');
  expect(await microphone.isChecked()).toBe(false);

  await tablet.press('Children');
  const ben = page.getByRole('group', { name: 'Ben' });
  await tablet.hand.tap(ben.getByRole('button', { name: 'Erase' }));
  await tablet.press('Erase for good');
  await ben.waitFor({ state: 'detached' });
  expect((await everyRecord(tablet)).summaries).toHaveLength(4);

  await tablet.restart();
  await tablet.page.goto(site.url);
  await tablet.press('Ana');
  await tablet.page.getByRole('img', { name: 'Shelf: Ana' }).waitFor();
  expect(await ballsOnStage(tablet)).toBe(2);
  expect(tablet.problems).toEqual([]);
});

test('a new name outlasts Undo, and no notice follows on to the next child', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const [{ page }, child] = [tablet, new Child(tablet)];
  const notice = page.locator('sm-toast .panel');
  await addBalls(tablet, 2);
  await tablet.press('Home');
  await tablet.press('Change');
  await typeName(tablet, 'Apollo 11');
  await tablet.press('Copy');
  await expect.poll(() => storiesAtHome(tablet)).toEqual(['Apollo 11', 'Apollo 11 (2)']);
  await child.press('Stage', 'Undo');
  expect(await child.read(({ story, scene }) => [story.name, scene.props.length])).toEqual([
    'Apollo 11',
    1,
  ]);

  await child.press('Select');
  await child.tapStage(576, 760);
  await child.press('Dress up');
  await child.pressIn('sm-figure-maker', 'Robot', 'Done');
  await notice.waitFor();
  await child.press('Home');
  await storiesAtHome(tablet);
  expect(await notice.count()).toBe(0);

  await enterCorner(tablet, 'Children');
  await tablet.press('Add a child');
  await typeName(tablet, 'Ben');
  await child.press('Done', 'Home', 'Everyone', 'Home');
  await tablet.hand.tap(child.button('Change').last());
  await tablet.press('Remove');
  await notice.waitFor();
  await child.press('Everyone');
  await page.locator('sm-who').waitFor();
  expect(await notice.count()).toBe(0);
  expect(tablet.problems).toEqual([]);
});

test('an iPad is told to install before work begins, once', async () => {
  const { tablet } = await openApp({
    ...NO_WEBGL,
    userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0) Safari',
  });
  await tablet.page.getByText('Add to Home Screen').waitFor();
  await tablet.screenshot('ipad-notice');
  await tablet.press('Play here');
  await tablet.page.reload();
  await addBalls(tablet, 1);
  expect(await tablet.page.getByText('Add to Home Screen').count()).toBe(0);
});
