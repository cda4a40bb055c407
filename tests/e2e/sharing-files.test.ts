import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PIP } from '../../src/scene/cast.ts';
import { childsWords } from '../../src/scene/file/error.ts';
import { readFile } from '../../src/scene/file/read.ts';
import { writeFigure, writeStory } from '../../src/scene/file/write.ts';
import { INSTALLS, openApp, setUp } from '../support/open-app.ts';
import { dialog, exportAs, hashOf, openFile, openStory, pick } from '../support/sharing.ts';
import { quickTablet, storyOnStage, upload } from '../support/sharing.ts';
import { sceneWith, storyOf, storyWithVoice } from '../support/stories.ts';

const samples = (folder) =>
  readdirSync(`tests/fixtures/scenes/${folder}`).map(
    (name) => `tests/fixtures/scenes/${folder}/${name}`,
  );
const named = (name) => writeStory(storyOf([sceneWith(1)], { name }));
const nameOnStage = (tablet) => expect.poll(async () => (await storyOnStage(tablet)).name);

describe('files', () => {
  it('made offline open on an empty tablet to the same hash', async () => {
    const story = storyWithVoice(3000);
    const { site, tablet } = await openApp({ ...quickTablet(), ...INSTALLS });
    await tablet.installed();
    await site.stop();
    await openStory(tablet, story);
    const files = {};
    for (const way of ['Story file', 'Scene file', 'Web page', 'Picture'])
      files[way] = await exportAs(tablet, way);
    expect(Object.values(files).map(({ name }) => name)).toEqual([
      'Picnic.story.json',
      'Picnic.scene.json',
      'Picnic.html',
      'Picnic.png',
    ]);
    expect(hashOf(files['Story file'].buffer)).toBe(hashOf(writeStory(story)));
    const png = files.Picture.buffer;
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      1920,
      1080,
    ]);
    // A blank picture of this size is far smaller.
    expect(png.length).toBeGreaterThan(100_000);
    expect(tablet.problems).toEqual([]);
    await tablet.context.close();

    const { tablet: other } = await openApp(quickTablet());
    for (const [made, again] of [
      ['Web page', 'Story file'],
      ['Scene file', 'Scene file'],
      ['Story file', 'Story file'],
    ]) {
      await openFile(other, files[made]);
      expect(hashOf((await exportAs(other, again)).buffer), made).toBe(hashOf(files[again].buffer));
    }
    await other.press('Home');
    await expect.poll(() => other.page.locator('sm-story-card').count()).toBe(3);
    expect(other.problems).toEqual([]);
  });

  it('open many at once, and bad ones say why and change nothing', async () => {
    const { tablet } = await openApp(quickTablet());
    const cards = expect.poll(() => tablet.page.locator('sm-story-card').count());
    await openFile(tablet, 'tests/fixtures/scenes/good/tour.scene.json');
    const before = await storyOnStage(tablet);
    await tablet.press('Share');
    await pick(tablet, samples('bad'));
    const report = tablet.page.locator('sm-share-trouble .trouble');
    const errors = samples('bad').map((path) => readFile(readFileSync(path)).error);
    await dialog(tablet, 'That did not open').waitFor();
    expect(await report.locator('p').allInnerTexts()).toEqual(errors.map(childsWords));
    await tablet.press('Why?');
    await expect
      .poll(() => report.locator('.soft').allInnerTexts())
      .toEqual(errors.map(({ detail }) => detail));
    await tablet.press('OK');
    expect(await storyOnStage(tablet)).toEqual(before);

    await tablet.press('Home');
    await cards.toBe(1);
    const good = [...samples('good'), ...samples('legacy')];
    await pick(tablet, [samples('bad')[0], ...good]);
    await tablet.page.getByText('Everything else opened.').waitFor();
    expect(await report.count()).toBe(1);
    await cards.toBe(1 + good.length);
    expect(tablet.problems).toEqual([]);
  });

  it('come by drop, paste, file handler and share target, and leave by the share sheet', async () => {
    const { site, tablet } = await setUp({ ...quickTablet(), ...INSTALLS });
    const { page } = tablet;
    // A headless browser has no system to open a file with it, and no share sheet.
    await page.addInitScript(() => {
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (consume) => (window.launch = consume) },
      });
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        const { isActive } = navigator.userActivation;
        window.shared = { name: file.name, type: file.type, isActive, text: await file.text() };
      };
    });
    await page.goto(site.url);
    await tablet.installed();

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped'));
      return transfer;
    }, named('Dropped'));
    await page.dispatchEvent('body', 'dragover', { dataTransfer });
    await page.getByText('Let go to open it!').waitFor();
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await nameOnStage(tablet).toBe('Dropped');

    await tablet.context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), named('Pasted'));
    await page.keyboard.press('ControlOrMeta+v');
    await nameOnStage(tablet).toBe('Pasted');

    await page.evaluate(
      (text) => window.launch({ files: [{ getFile: async () => new File([text], 'a') }] }),
      named('Launched'),
    );
    await nameOnStage(tablet).toBe('Launched');

    const { share_target: target } = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));
    const reloaded = page.waitForEvent('load');
    await page.evaluate(
      ([{ action, method, enctype, params }, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'shared.txt'));
        const form = Object.assign(document.createElement('form'), { action, method, enctype });
        form.append(
          Object.assign(document.createElement('input'), {
            type: 'file',
            name: params.files[0].name,
            files: transfer.files,
          }),
        );
        document.body.appendChild(form).submit();
      },
      [target, named('Shared')],
    );
    await reloaded;
    await nameOnStage(tablet).toBe('Shared');

    for (const name of ['Share', 'Story file', 'Send']) await tablet.press(name);
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({
        name: 'Shared.story.txt',
        type: 'text/plain',
        isActive: true,
        text: named('Shared'),
      });
    await tablet.press('Home');
    await expect.poll(() => page.locator('sm-story-card').count()).toBe(4);
    expect(
      await page.evaluate(async () => (await caches.open('stickman-stage-inbox')).keys()),
    ).toEqual([]);
    expect(tablet.problems).toEqual([]);
  });

  it('with sharing and the camera off, still bring figures to My cast, and overwrite none', async () => {
    const { site, tablet } = await setUp(quickTablet());
    const { page } = tablet;
    await page.addInitScript(() =>
      localStorage.setItem('stickman-stage:settings', '{"sharing":false,"camera":false}'),
    );
    await page.goto(site.url);
    const button = (name) => page.getByRole('button', { name, exact: true });
    await button('Home').waitFor();
    expect(await button('Share').count()).toBe(0);
    await tablet.press('Home');
    const names = ['Quill', 'Quill', 'Yarrow'];
    await pick(
      tablet,
      names.map((name) => upload(`${name}.stk`, writeFigure({ ...PIP, key: 'same', name }))),
    );
    await page.getByText('Yarrow is in My cast now.').waitFor();
    expect(await button('Catch a beam').count()).toBe(0);
    await tablet.press('Stage');
    await tablet.press('Figures');
    await button('Yarrow').waitFor();
    expect(await button('Quill').count()).toBe(1);
    expect(tablet.problems).toEqual([]);
  });
});
