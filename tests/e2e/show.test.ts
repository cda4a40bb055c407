import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { openApp } from '../support/open-app.ts';
import { dialog, exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { goTo, HOSTILE, PIP, say, sceneWith, storyOf, whenTapped } from '../support/stories.ts';

const story = storyOf(
  [
    sceneWith(1, [], { title: '</script>', rules: [whenTapped(PIP, goTo(3))] }),
    sceneWith(2, [say('Not this way')]),
    sceneWith(3, [say(HOSTILE, 2)]),
  ],
  { name: HOSTILE },
);

const captions = (page) => expect.poll(() => page.getByRole('log').locator('p').allTextContents());
const whereItIs = (page) =>
  page.locator('sm-player').evaluate(({ show: { player } }) => [player.scene.key, player.tick]);

it('a story plays in the show, and as a page from a file with no network', async () => {
  const { site, tablet } = await openApp(quickTablet());
  const { page } = tablet;
  await openStory(tablet, story);
  const file = await exportAs(tablet, 'Web page');

  await tablet.press('Cinema');
  const show = page.locator('sm-player');
  const press = (name) => tablet.hand.tap(show.getByRole('button', { name, exact: true }));
  await press('Pause');
  await show.getByRole('button', { name: 'Play' }).waitFor();
  const paused = await whereItIs(page);
  await press('Mute');
  await show.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
  expect(await whereItIs(page)).toEqual(paused);
  await press('Play');
  await show.getByRole('button', { name: 'Pip' }).press('Enter');
  await expect.poll(async () => (await whereItIs(page))[0]).toBe(3);
  await press('Close');
  await dialog(tablet, HOSTILE).waitFor({ state: 'detached' });
  await tablet.press('Menu');
  await page.getByRole('button', { name: 'Mute', pressed: true }).waitFor();
  await tablet.press('Close');

  await site.stop();
  mkdirSync('.output/pages', { recursive: true });
  writeFileSync('.output/pages/story.html', file.buffer);
  const address = pathToFileURL('.output/pages/story.html').href;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.heard ||= this.context.state === 'running';
      start.apply(this, when);
    };
  });
  await page.goto(address);
  await captions(show).toEqual([HOSTILE]);
  await press('Play');
  // On Pip's head, well clear of the button that marks him.
  const mark = await show.getByRole('button', { name: 'Pip' }).boundingBox();
  await tablet.hand.tap({ x: mark.x + mark.width / 2, y: mark.y - 20 });
  await captions(show).toEqual(['The End']);
  expect((await whereItIs(page))[0]).toBe(3);
  expect(await page.title()).toBe(HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.evaluate(() => window.heard)).toBe(true);
  expect(
    await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded')),
  ).toBe(true);
  expect(await page.locator('#licences').textContent()).toMatch(
    /nunito[^]*lit[^]*matter-js[^]*pixi\.js/,
  );
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([address]);
  expect(tablet.problems).toEqual([]);

  // The address is this test's own server, which has stopped.
  const refusal = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(url).catch(() => undefined);
      }),
    site.url,
  );
  expect(refusal).toBe('connect-src');
});
