import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { asStory } from '../../src/scene/file/story.ts';
import { byKey, pictureKey } from '../../src/scene/pictures.ts';
import { openBytes } from '../../src/share/files/parse.ts';
import { openApp } from '../support/open-app.ts';
import { INKS as PAINTED_INKS, paintedStory, png } from '../support/pictures.ts';
import { downloadBy, exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { PIP, whenTapped } from '../support/stories.ts';
import { enterCorner, everyRecord } from './keeping/steps.ts';

/** Runs in the browser: the inks that cover more than a speck of an image, or of a video's first frame. */
async function inksIn([base64, inks, isVideo]) {
  const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const source = document.createElement(isVideo ? 'video' : 'img');
  await new Promise((done, fail) => {
    source.onload = source.onseeked = done;
    source.onerror = fail;
    Object.assign(source, { src: URL.createObjectURL(file), currentTime: 0.01 });
  });
  const pen = new OffscreenCanvas(320, 180).getContext('2d');
  pen.drawImage(source, 0, 0, 320, 180);
  const { data } = pen.getImageData(0, 0, 320, 180);
  return Object.keys(inks).filter((name) => {
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (inks[name].every((part, index) => Math.abs(part - data[at + index]) < 48)) count++;
    return count > 20;
  });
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
  await openStory(tablet, story);
  await expect.poll(async () => (await everyRecord(tablet)).pictures).toHaveLength(4);
  await tablet.restart();
  const { page, context } = tablet;
  // The app's own page may not load a video.
  const viewer = await context.newPage();
  const inks = (bytes, isVideo = false) =>
    viewer.evaluate(inksIn, [bytes.toString('base64'), INKS, isVideo]);
  const showsAll = (target = page) =>
    expect.poll(async () => inks(await target.screenshot({ type: 'jpeg' }))).toEqual(ALL);
  await page.bringToFront();
  await page.goto(site.url);
  await page.locator('sm-app:not([inert])').waitFor();
  await showsAll();

  const files = {};
  for (const way of ['Story file', 'Scene file', 'Web page']) {
    files[way] = (await exportAs(tablet, way)).buffer;
    expect(asStory(openBytes(files[way]).value).pictures).toEqual(story.pictures);
  }
  expect(await inks((await exportAs(tablet, 'Picture')).buffer)).toEqual(ALL);
  expect(await inks((await exportAs(tablet, 'Video', 'By itself')).buffer, true)).toEqual(ALL);

  await tablet.press('Home');
  await showsAll(page.locator('sm-story-picture').first());
  await enterCorner(tablet, 'Backup');
  await tablet.press('Make a backup');
  const backup = await downloadBy(tablet, 'Save the backup');
  // tests/unit/storage/pictures.test.ts restores such a backup on an empty tablet.
  for (const { data } of Object.values(story.pictures))
    expect(String(gunzipSync(readFileSync(backup)))).toContain(data);

  writeFileSync(`${backup}.html`, files['Web page']);
  await context.setOffline(true);
  await page.goto(pathToFileURL(`${backup}.html`).href);
  await tablet.press('Play');
  await showsAll();
  expect(tablet.problems).toEqual([]);
});
