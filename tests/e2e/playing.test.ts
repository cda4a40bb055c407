import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { fitVoices } from '../support/ears.ts';
import { openApp, setUp } from '../support/open-app.ts';
import { dialog, exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { goTo, PIP, say, sceneWith, storyOf, wait, whenTapped } from '../support/stories.ts';

const prop = (kind, x, y) => ({ id: 9, kind, position: { x, y } });

it('a choice made in the show is there after a reload, for the video and the files', async () => {
  const { tablet } = await openApp(quickTablet());
  const [{ page }, child] = [tablet, new Child(tablet)];
  const first = sceneWith(1, [], { rules: [whenTapped(PIP, goTo(3))] });
  await openStory(tablet, storyOf([first, sceneWith(2), sceneWith(3, [wait(200)])]));
  await child.press('Share', 'Video');
  await page.getByText('You have not played it yet.').waitFor();
  expect(await child.button('As I played it').isDisabled()).toBe(true);
  await child.press('Close', 'Cinema');
  await child.pressIn('sm-player', 'Pip');
  const show = page.locator('sm-player');
  await expect.poll(() => show.evaluate(({ show }) => show.player.scene.key)).toBe(3);

  const canvases = await show.evaluateHandle(({ show }) => show.canvases);
  await page.evaluate(() => history.back());
  await show.waitFor({ state: 'detached' });
  expect(await canvases.evaluate((all) => all.map(({ width, height }) => width + height))).toEqual([
    0, 0,
  ]);

  await page.reload();
  await child.settled();
  await child.until(({ takes }) => takes.all.size > 0);
  const { scenes } = JSON.parse(String((await exportAs(tablet, 'Story file')).buffer));
  expect(scenes[0].take).toMatchObject([{ type: 'tap', id: PIP }]);

  await child.press('Share', 'Video', 'As I played it');
  const preview = page.locator('sm-share-working canvas[style*="dvh"]');
  await preview.waitFor();
  await child.tap({ x: 20, y: 300 });
  await child.settled();
  expect(await preview.isVisible()).toBe(true);
  await child.press('Cancel');
  await dialog(tablet, 'Making it…').waitFor({ state: 'detached' });
  expect(tablet.problems).toEqual([]);
});

it('on a stand-in for an iPad, a show is not full screen, and its title and result are read out', async () => {
  const { site, tablet } = await setUp({
    ...quickTablet(),
    userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X)',
  });
  const [{ page }, child] = [tablet, new Child(tablet)];
  await page.addInitScript(fitVoices, [{ lang: 'en-GB', localService: true }]);
  await page.addInitScript(() => {
    navigator.standalone = true;
    localStorage['stickman-stage:settings'] ??= JSON.stringify({ readAloud: true });
  });
  await page.goto(site.url);
  const level = sceneWith(1, [], { title: 'Level one', props: [prop('goal_flag', 576, 800)] });
  await openStory(
    tablet,
    storyOf([{ ...level, stickmen: [{ ...level.stickmen[0], part: 'hero' }] }]),
  );
  await child.press('Share', 'Video');
  await page.getByText('This game has not been played yet.').waitFor();
  await child.press('Close', 'Cinema');
  await expect
    .poll(() => page.evaluate(() => window.spoken.slice(-2)))
    .toEqual(['Level one', 'You win!']);
  expect(
    await page.evaluate(() => [document.fullscreenEnabled, document.fullscreenElement]),
  ).toEqual([true, null]);
  await child.pressIn('sm-player', 'Close');
  await page.locator('sm-player').waitFor({ state: 'detached' });
  expect(tablet.problems).toEqual([]);
});

it('Stop ends a simulation that is stuck, and the page never loads one of its own to play', async () => {
  const { tablet } = await openApp(quickTablet());
  const [{ page }, child] = [tablet, new Child(tablet)];
  await openStory(tablet, storyOf([sceneWith(1, [say('Hello', 60)])]));
  await child.until(({ simulator }) => simulator);
  const stuck = page.workers()[0] ?? (await page.waitForEvent('worker'));
  // As a tick that never ends would hold it.
  await stuck.evaluate(() =>
    addEventListener('message', () => {
      for (;;);
    }),
  );
  await child.press('Play');
  await Promise.all([stuck.waitForEvent('close'), child.press('Stop')]);
  await child.press('Play');
  await child.until(({ playback }) => playback.tick > 10);

  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/assets\/.*\.js$/) ?? []),
  );
  const withPhysics = new Set(
    scripts.filter((name) => readFileSync(`dist/${name}`, 'utf8').includes('matter-js')),
  );
  expect([...withPhysics]).toEqual([expect.stringContaining('simulation-worker')]);
  expect(tablet.problems).toEqual([]);
});

it('an empty stage asks for a figure, but a ball experiment does not, and an older one says what is new', async () => {
  const { tablet } = await openApp(quickTablet());
  const [{ page }, child] = [tablet, new Child(tablet)];
  const toast = page.locator('sm-toast').getByRole('status');
  const experiment = { stickmen: [], engine: 1, props: [prop('crate', 900, 700)] };
  await openStory(tablet, storyOf([sceneWith(1, [], experiment)]));
  await child.press('Play');
  await toast.getByText('Things may tumble a little differently now').waitFor();
  await child.press('OK', 'Stop', 'Play');
  await child.until(({ playback }) => playback.run.isOver(playback.tick));
  expect(await toast.innerText()).toBe('');
  await child.press('Stop');
  await openStory(tablet, storyOf([sceneWith(1, [], { stickmen: [] })]));
  await child.press('Play');
  await toast.getByText('Add a figure, and tell them').waitFor();
  await child.press('Stop');
  await openStory(tablet, storyOf([sceneWith(1)]));
  expect(await toast.innerText()).toBe('');
});
