import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { INSTALLS, openApp } from '../../support/open-app.ts';
import { BUILD } from '../../support/site.ts';
import { NO_WEBGL, type Tablet } from '../../support/tablet.ts';
import { addBalls, ballsOnDisk, ballsOnStage, enterCorner } from './steps.ts';

/** The build again, with every script under a new name, as after a change to the source. */
function nextRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), 'stickman-release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(BUILD, folder, { recursive: true });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    scripts.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  for (const name of ['index.html', 'sw.js', ...scripts.map((script) => `assets/${script}`)]) {
    const text = renamed(readFileSync(join(folder, name), 'utf8'));
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), text.replaceAll('"revision":"', '"revision":"2'));
  }
  return folder;
}

/** Resolves with how the new worker's installation ended. */
const lookForUpdate = ({ page }: Tablet) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });

const release = async ({ page }: Tablet) =>
  (await page.locator('script[src]').getAttribute('src'))?.includes('next-') ? 'next' : 'first';

test('from a sub-path it is installable, and reopens on the last story with no server', async () => {
  const { site, tablet } = await openApp({ ...NO_WEBGL, ...INSTALLS });
  await addBalls(tablet, 2);
  await tablet.installed();
  expect(await tablet.installabilityErrors()).toEqual([]);
  await site.stop();
  await tablet.restart();
  await tablet.page.goto(`${site.url}?from=home-screen`);
  expect(await ballsOnStage(tablet)).toBe(2);
  await tablet.press('Home');
  await enterCorner(tablet, 'Backup');
  expect(tablet.problems).toEqual([]);
});

test('an update in mid-edit arrives whole, breaks no window, and takes over at Home', async () => {
  const { site, tablet } = await openApp({ ...NO_WEBGL, ...INSTALLS });
  const first = tablet.page;
  await addBalls(tablet, 1);
  await tablet.installed();

  const halfUploaded = nextRelease();
  rmSync(join(halfUploaded, 'licences.txt'));
  site.publish(halfUploaded);
  expect(await lookForUpdate(tablet)).toBe('redundant');
  tablet.problems.length = 0;

  site.publish(nextRelease());
  expect(await lookForUpdate(tablet)).toBe('installed');
  await addBalls(tablet, 1);
  await expect.poll(() => ballsOnDisk(tablet)).toEqual([2]);

  // A second window asks for the update at Home, and is refused because the first is open.
  await tablet.use(await tablet.context.newPage());
  await tablet.page.goto(site.url);
  await tablet.press('Home');
  await enterCorner(tablet, 'Backup');
  expect(await release(tablet)).toBe('first');
  await tablet.page.close();

  await tablet.use(first);
  await addBalls(tablet, 1);
  expect(await release(tablet)).toBe('first');
  await Promise.all([first.waitForEvent('load'), tablet.press('Home')]);
  expect(await release(tablet)).toBe('next');
  await tablet.press('Stage');
  expect(await ballsOnStage(tablet)).toBe(3);
  expect(tablet.problems).toEqual([]);
});
