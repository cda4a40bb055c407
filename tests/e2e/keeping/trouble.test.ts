import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INSTALLS, openApp, setUp } from '../../support/open-app.ts';
import { downloadBy } from '../../support/sharing.ts';
import { NO_WEBGL } from '../../support/tablet.ts';
import { addBalls, ballsOnDisk, ballsOnStage, enterCorner } from './steps.ts';
import { spot, storiesAtHome } from './steps.ts';

const ballsInFile = (path: string) => JSON.parse(readFileSync(path, 'utf8')).scenes[0].props.length;

test('a full disk is shown, gives the file from memory, and saves once there is room', async () => {
  const { site, tablet } = await setUp(NO_WEBGL);
  const { origin } = new URL(site.url);
  // Chromium remembers the room that it has seen, so the limit must come before the first write.
  await tablet.cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await tablet.page.goto(site.url);
  await addBalls(tablet, 2);
  const warning = tablet.page.getByText('The tablet is full.');
  await warning.waitFor();
  await tablet.screenshot('full-disk');
  expect(ballsInFile(await downloadBy(tablet, 'Save a file'))).toBe(2);

  await tablet.cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await warning.waitFor({ state: 'detached' });
  await tablet.page.reload();
  expect(await ballsOnStage(tablet)).toBe(2);
});

test('when the database dies, the page reloads by itself and the work is saved', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  await addBalls(tablet, 1);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([1]);
  // A stand-in for Safari without its network process, which lasts as long as the page.
  await tablet.page.evaluate(() => {
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await Promise.all([tablet.page.waitForEvent('load'), tablet.hand.tap(spot(1))]);
  expect(await ballsOnStage(tablet)).toBe(2);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([2]);
  expect(tablet.problems).toEqual([]);
});

test('on plain HTTP with no IndexedDB it runs, and says what it cannot do', async () => {
  const args = [
    ...NO_WEBGL.args,
    '--host-resolver-rules=MAP laptop.test 127.0.0.1',
    '--no-proxy-server',
  ];
  const { site, tablet } = await setUp({ args, ...INSTALLS });
  await tablet.page.addInitScript(() => Reflect.deleteProperty(window, 'indexedDB'));
  // As on an iPad's home screen, which takes such a page too.
  await tablet.page.addInitScript(() => (navigator.standalone = true));
  await tablet.page.goto(site.url.replace('127.0.0.1', 'laptop.test'));
  expect(await tablet.page.evaluate(() => [isSecureContext, 'indexedDB' in window])).toEqual([
    false,
    false,
  ]);
  await addBalls(tablet, 1);
  await tablet.page.getByText('This tablet cannot keep stories').waitFor();
  await tablet.press('Hide');
  await tablet.press('Home');
  expect(await storiesAtHome(tablet)).toEqual(['My story']);
  await enterCorner(tablet, 'Install');
  await tablet.page.getByText('cannot be installed from this address').waitFor();
  expect(tablet.problems).toEqual([]);
});

test('on the home screen, it promises to work offline only once it holds its files', async () => {
  const { site, tablet } = await setUp({ ...NO_WEBGL, ...INSTALLS });
  await tablet.page.addInitScript(() => {
    navigator.standalone = true;
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (url) =>
      new Promise((done) => (window.fetchFiles = () => done(register(url))));
  });
  await tablet.page.goto(site.url);
  await tablet.press('Home');
  await enterCorner(tablet, 'Install');
  await tablet.page.getByText('The app still needs the network.').waitFor();
  await tablet.page.evaluate(() => window.fetchFiles());
  await tablet.installed();
  await tablet.press('Install');
  await tablet.page.getByText('It works with no network.').waitFor();
});

test('two windows that edit one story both keep their work', async () => {
  const { site, tablet } = await openApp(NO_WEBGL);
  const first = tablet.page;
  await addBalls(tablet, 1);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([1]);
  await tablet.use(await tablet.context.newPage());
  await tablet.page.goto(site.url);
  await addBalls(tablet, 2);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([3]);

  // Playwright has both windows focused, as if side by side, so the first has not caught up.
  const second = tablet.page;
  await tablet.use(first);
  await addBalls(tablet, 1);
  await first.getByText('Yours is now a copy.').waitFor();
  expect(await ballsOnDisk(tablet)).toEqual([2, 3]);

  // A window that is returned to takes up what the other did.
  await first.reload();
  await tablet.press('Home');
  await tablet.hand.tap(first.locator('sm-story-card sm-story-picture').last());
  await addBalls(tablet, 1);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([2, 4]);
  await tablet.use(second);
  await second.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => ballsOnStage(tablet)).toBe(4);
  expect(tablet.problems).toEqual([]);
});

test.each([
  ['the page', (page) => page],
  ['the simulation', (page) => page.workers()[0] ?? page.waitForEvent('worker')],
])(
  'a crash in %s says sorry, keeps the work, and does not reopen the story',
  async (where, threadOf) => {
    const { tablet } = await openApp(NO_WEBGL);
    await addBalls(tablet, 2);
    const thread = await threadOf(tablet.page);
    await thread.evaluate((isPage) => {
      const error = new Error('Planted');
      if (isPage) void Promise.reject(error);
      else reportError(error);
    }, where === 'the page');
    await tablet.page.getByText('Your story is safe.').waitFor();
    await tablet.screenshot('sorry');
    await Promise.all([tablet.page.waitForEvent('load'), tablet.press('Start again')]);
    expect(await storiesAtHome(tablet)).toEqual(['My story']);
    expect(
      await tablet.page.evaluate(() => document.querySelector('sm-app')!.editor.scene.props),
    ).toEqual([]);
    await tablet.press('OK');
    await tablet.press('My story');
    expect(await ballsOnStage(tablet)).toBe(2);
  },
);
