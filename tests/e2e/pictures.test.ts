import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { asStory } from '../../src/scene/file/story.ts';
import { byKey, pictureKey } from '../../src/scene/pictures.ts';
import { openBytes } from '../../src/share/files/open.ts';
import { openApp } from '../support/open-app.ts';
import { INKS as PAINTED_INKS, paintedStory, png } from '../support/pictures.ts';
import { chooseFiles, downloadBy, exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { PIP, whenTapped } from '../support/stories.ts';
import { enterCorner, everyRecord, passGate } from './keeping/steps.ts';

/** Runs in the browser: the inks that cover more than a speck of an image, or of a video's first frame. */
async function inksIn([base64, inks, isVideo]) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const pen = new OffscreenCanvas(320, 180).getContext('2d');
  if (isVideo) {
    const { ALL_FORMATS, BufferSource, CanvasSink, Input } = window.Mediabunny;
    const input = new Input({ formats: ALL_FORMATS, source: new BufferSource(bytes) });
    const { canvas } = await new CanvasSink(await input.getPrimaryVideoTrack()).getCanvas(0);
    pen.drawImage(canvas, 0, 0, 320, 180);
  } else pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 320, 180);
  const { data } = pen.getImageData(0, 0, 320, 180);
  const pixels = Array.from({ length: 320 * 180 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
  const covers = (ink) =>
    pixels.filter((pixel) => pixel.every((part, at) => Math.abs(part - ink[at]) < 48)).length > 20;
  return Object.keys(inks).filter((name) => covers(inks[name]));
}

const INKS = { ...PAINTED_INKS, alive: [0, 255, 255] };
const BLOB = png(8, 8, () => INKS.alive);
const joints = { head: { x: 4, y: 2 }, neck: { x: 4, y: 4 }, hip: { x: 4, y: 6 } };
const HOPPER = {
  ...{
    id: 11,
    name: 'Blob',
    species: 'drawn_hopper',
    position: { x: 340, y: 896 },
    facing: 'right',
  },
  look: { ...PLAIN_LOOK, drawing: { picture: pictureKey(BLOB), joints } },
  queue: [],
};

it('a picture thing, a face, a backdrop and a drawn figure survive a restart, a backup and every export', async () => {
  const { site, tablet } = await openApp(quickTablet());
  const painted = paintedStory();
  const [scene] = painted.scenes;
  // It waits for a tap, so that the page still shows it however slow the machine is.
  const rules = [whenTapped(PIP, { type: 'jump' })];
  const story = {
    ...painted,
    scenes: [{ ...scene, stickmen: [...scene.stickmen, HOPPER], rules }],
    pictures: { ...painted.pictures, ...byKey([BLOB]) },
  };
  const ALL = Object.keys(INKS);
  const inks = (bytes, isVideo = false) =>
    tablet.page.evaluate(inksIn, [bytes.toString('base64'), INKS, isVideo]);
  const showsAll = (target = tablet.page) =>
    expect.poll(async () => inks(await target.screenshot()), { timeout: 60_000 }).toEqual(ALL);

  await openStory(tablet, story);
  await expect.poll(async () => (await everyRecord(tablet)).pictures).toHaveLength(4);
  await tablet.restart();
  const { page } = tablet;
  await page.goto(site.url);
  await showsAll();
  await tablet.press('Home');
  await enterCorner(tablet, 'Backup');
  await tablet.press('Make a backup');
  const backup = await downloadBy(tablet, 'Save the backup');

  await page.goto('about:blank');
  const origin = new URL(site.url).origin;
  await tablet.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.goto(site.url);
  await tablet.press('Home');
  await chooseFiles(tablet, 'Open a file', [backup]);
  await passGate(tablet);
  await tablet.press('Restore this one');
  await page.getByText('Stories restored: 1.').waitFor();
  await tablet.press('Home');
  const thumbnail = page.locator('sm-story-picture');
  await showsAll(thumbnail);
  await tablet.hand.tap(thumbnail);

  const files = {};
  for (const way of ['Story file', 'Scene file', 'Web page', 'Picture'])
    files[way] = (await exportAs(tablet, way)).buffer;
  files.Video = (await exportAs(tablet, 'Video', 'By itself')).buffer;
  for (const way of ['Story file', 'Scene file', 'Web page'])
    expect(asStory(openBytes(files[way]).value).pictures).toEqual(story.pictures);
  expect(await inks(files.Picture)).toEqual(ALL);

  writeFileSync(`${backup}.html`, files['Web page']);
  await tablet.context.setOffline(true);
  await page.goto(pathToFileURL(`${backup}.html`).href);
  await tablet.press('Play');
  await showsAll();
  expect(tablet.problems).toEqual([]);

  await tablet.context.setOffline(false);
  await page.goto(`${site.url}licences.txt`);
  await page.addScriptTag({
    path: 'node_modules/mediabunny/dist/bundles/mediabunny.min.cjs',
    type: 'text/javascript',
  });
  expect(await inks(files.Video, true)).toEqual(ALL);
});
