import { expect, it } from 'vitest';
import { openApp } from '../support/open-app.ts';
import { dialog, exportAs, openStory, quickTablet } from '../support/sharing.ts';
import { PIP, runTo, sceneWith, storyOf, wait } from '../support/stories.ts';

/** Runs in the browser. `changes` is the share of the picture that differs from half a second before. */
async function decode(base64) {
  const { ALL_FORMATS, AudioBufferSink, BufferSource, CanvasSink, Input } = window.Mediabunny;
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const input = new Input({ formats: ALL_FORMATS, source: new BufferSource(bytes) });
  const [pictures, sound] = [
    await input.getPrimaryVideoTrack(),
    await input.getPrimaryAudioTrack(),
  ];
  const shots = [];
  for await (const { canvas } of new CanvasSink(pictures, { width: 320 }).canvasesAtTimestamps([
    0, 0.5, 1,
  ])) {
    shots.push(canvas.getContext('2d').getImageData(0, 0, 320, 180).data);
  }
  const changes = shots
    .slice(1)
    .map(
      (shot, at) =>
        shot.filter((value, place) => Math.abs(value - shots[at][place]) > 40).length / shot.length,
    );
  let loudest = 0;
  for await (const { buffer } of new AudioBufferSink(sound).buffers(0, 1))
    loudest = Math.max(loudest, ...buffer.getChannelData(0));
  const { packetCount: frames } = await pictures.computePacketStats();
  const size = [pictures.displayWidth, pictures.displayHeight];
  return {
    size,
    frames,
    changes,
    loudest,
    seconds: [await pictures.computeDuration(), await sound.computeDuration()],
  };
}

it('a video has the length of its story, moving pictures and sound', async () => {
  const { site, tablet } = await openApp(quickTablet());
  const { page } = tablet;
  await openStory(tablet, storyOf([sceneWith(1, [wait(200)])]));
  await tablet.press('Share');
  await tablet.press('Video');
  await page.locator('sm-share-working canvas[style*="dvh"]').waitFor();
  await tablet.hand.tap({ x: 4, y: 4 });
  // The touch outside has not ended it, or there would be no Cancel.
  await tablet.press('Cancel');
  await dialog(tablet, 'Making it…').waitFor({ state: 'detached' });

  // A rule's speech goes on while its figure runs.
  const params = { text: 'Here I come!', duration: 1.5 };
  const speech = {
    id: 9,
    trigger: { type: 'scene_started', params: {} },
    actions: [{ type: 'speak', target_id: PIP, params }],
  };
  await openStory(tablet, storyOf([sceneWith(1, [runTo(900)], { rules: [speech] })]));
  const encodesH264 = await page.evaluate(
    async () =>
      (await VideoEncoder.isConfigSupported({ codec: 'avc1.64001f', width: 1280, height: 720 }))
        .supported,
  );
  const file = await exportAs(tablet, 'Video');
  expect(file.name).toBe(encodesH264 ? 'Picnic.mp4' : 'Picnic.webm');

  await page.addInitScript(() => delete window.VideoEncoder);
  await page.reload();
  await tablet.press('Share');
  await tablet.press('Video');
  await page.getByText('This device cannot make videos.').waitFor();
  expect(tablet.problems).toEqual([]);

  await page.goto(`${site.url}licences.txt`);
  await page.addScriptTag({
    path: 'node_modules/mediabunny/dist/bundles/mediabunny.min.cjs',
    type: 'text/javascript',
  });
  const video = await page.evaluate(decode, file.buffer.toString('base64'));
  expect(video.size).toEqual([1280, 720]);
  // 1.5 s of speech, a beat of 1 s, and 2 s of The End.
  for (const seconds of video.seconds) expect(Math.abs(seconds - 4.5)).toBeLessThan(0.25);
  expect(video.frames).toBe(Math.round(video.seconds[0] * 30));
  // Pip covers about a hundredth of the picture.
  for (const change of video.changes) expect(change).toBeGreaterThan(0.002);
  expect(video.loudest).toBeGreaterThan(0.02);
});
