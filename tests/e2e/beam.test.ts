import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { writeStory } from '../../src/scene/file/write.ts';
import { openApp, WHOLE_BROWSER } from '../support/open-app.ts';
import { dialog, exportAs, hashOf, openStory, quickTablet } from '../support/sharing.ts';
import { storyWithVoice } from '../support/stories.ts';

const [WIDTH, HEIGHT] = [640, 480];

/** Runs in the browser: the next different codes on the sender's screen, as greys. */
async function watchCodes(canvas, count) {
  const codes = new Set();
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  while (codes.size < count) {
    await new Promise(requestAnimationFrame);
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    codes.add(data.filter((_, at) => at % 4 === 0).join());
  }
  return [...codes].map((code) => code.split(',').map(Number));
}

/** A film for Chromium's fake camera, of a dim screen held a little crooked. */
function filmOf(codes) {
  const [cos, sin, pixelsASquare] = [Math.cos(0.12), Math.sin(0.12), 5.3];
  const frames = codes.flatMap((greys) => {
    const side = Math.sqrt(greys.length);
    const picture = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [x, y] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
      const place = [x * cos + y * sin, y * cos - x * sin].map((along) =>
        Math.floor(along / pixelsASquare + side / 2),
      );
      if (place.every((square) => square >= 0 && square < side))
        picture[at] = 50 + greys[place[1] * side + place[0]] * 0.6;
    }
    return [Buffer.from('FRAME\n'), picture];
  });
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`),
    ...frames,
  ]);
}

it("a story goes from one tablet's screen through another's camera", async () => {
  const story = storyWithVoice(2000);
  const { tablet: sender } = await openApp({
    ...quickTablet('--use-fake-device-for-media-stream', '--deny-permission-prompts'),
    ...WHOLE_BROWSER,
  });
  await openStory(sender, story);
  await sender.press('Share');
  await sender.press('Beam');
  const codes = await sender.page.locator('sm-beam canvas').evaluate(watchCodes, 36);
  await sender.press('Close');

  await sender.press('Share');
  await sender.press('Catch a beam');
  await sender.page.getByText('The camera is not allowed here.').waitFor();
  await sender.press('OK');

  await openStory(sender, storyWithVoice(100_000));
  await sender.press('Share');
  await sender.press('Beam');
  await sender.press('Beam without voices');
  await dialog(sender, 'Beam your story').waitFor();
  expect(sender.problems).toEqual([]);
  await sender.context.close();

  // The camera comes late, misses every third code, and sees the rest backwards.
  mkdirSync('.output/beam', { recursive: true });
  const film = resolve('.output/beam/camera.y4m');
  writeFileSync(
    film,
    filmOf(
      codes
        .slice(5)
        .filter((_, at) => at % 3)
        .reverse(),
    ),
  );
  const { tablet } = await openApp({
    ...quickTablet(
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${film}`,
    ),
    ...WHOLE_BROWSER,
    permissions: ['camera'],
  });
  await tablet.page.evaluate(() => {
    const { mediaDevices } = navigator;
    const open = mediaDevices.getUserMedia.bind(mediaDevices);
    mediaDevices.getUserMedia = async (wishes) => (window.stream = await open(wishes));
  });
  await tablet.press('Share');
  await tablet.press('Catch a beam');
  await tablet.page.waitForFunction(
    () => document.querySelector('sm-app').editor.story.name === 'Picnic',
  );
  expect(await tablet.page.evaluate(() => window.stream.active)).toBe(false);
  expect(hashOf((await exportAs(tablet, 'Story file')).buffer)).toBe(hashOf(writeStory(story)));
  expect(tablet.problems).toEqual([]);
});
