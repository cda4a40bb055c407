import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { Child } from '../support/child.ts';
import { inked } from '../support/inked.ts';
import { openApp, WHOLE_BROWSER } from '../support/open-app.ts';
import { NO_WEBGL } from '../support/tablet.ts';
import { everyRecord } from './keeping/steps.ts';

const ALIVE = 'sm-alive';
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const ring = Array.from({ length: 15 }, (_, at) => [
  44 * Math.sin(at * 0.45),
  -130 + 44 * Math.cos(at * 0.45),
]);

/** About the middle of the paper, and no neater than a child's. */
const SIX_STROKES = [
  points(...ring),
  points([0, -84], [3, -20], [1, 50]),
  points([0, -50], [-50, -30], [-100, -16]),
  points([3, -48], [54, -56], [104, -70]),
  points([1, 50], [-30, 112], [-56, 176]),
  points([3, 52], [36, 110], [62, 172]),
];

/** For Chromium's fake camera: the same man in felt pen, on paper that darkens to one side. */
function filmOfPaper(): string {
  const [width, height] = [640, 480];
  const lines = SIX_STROKES.map((stroke) => [
    6,
    ...stroke.map(({ x, y }) => ({ x: x + 320, y: y + 240 })),
  ]);
  const { data } = inked(width, height, lines);
  const picture = Buffer.alloc(width * height * 1.5, 128);
  for (let at = 0; at < width * height; at++)
    picture[at] = (data[4 * at + 3] ? 0.3 : 1) * (210 - (70 * (at % width)) / width);
  const head = `YUV4MPEG2 W${width} H${height} F2:1 Ip A1:1 C420jpeg\nFRAME\n`;
  mkdirSync('.output/alive', { recursive: true });
  const path = resolve('.output/alive/camera.y4m');
  writeFileSync(path, Buffer.concat([Buffer.from(head), picture]));
  return path;
}

async function pressWhenReady(child: Child, name: string, within: string) {
  await child
    .button(name, within)
    .and(child.tablet.page.locator(':enabled:not([aria-disabled=true])'))
    .waitFor();
  await child.pressIn(within, name);
}

/** From a painting that is finished to the newest figure walking in Play. Gives the taps. */
async function tapsToWalk(child: Child): Promise<number> {
  await pressWhenReady(child, 'Done', 'sm-paint-box');
  await child.pressIn('sm-what-is-it', 'Alive');
  await pressWhenReady(child, 'Done', ALIVE);
  await child.tablet.page
    .locator('sm-paint-box, sm-what-is-it, sm-alive')
    .waitFor({ state: 'detached' });
  const figure = (await child.scene()).stickmen.at(-1);
  expect(await child.read((editor) => editor.edit.selection)).toEqual([figure.id]);
  expect(figure).toMatchObject({ species: 'person', queue: [{ type: 'move_to', style: 'walk' }] });
  expect(figure.queue[0].after_id).toBeUndefined();
  await child.press('Play');
  const { taps } = child;
  await child.until((editor) => {
    const now = editor.playback?.frame.figures.at(-1);
    return now && Math.abs(now.position.x - editor.scene.stickmen.at(-1).position.x) > 100;
  });
  await child.press('Stop');
  return taps;
}

it('a stick man of six strokes walks within 5 taps, and a photographed one within 8', async () => {
  const { tablet } = await openApp({
    args: [
      ...NO_WEBGL.args,
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${filmOfPaper()}`,
    ],
    ...WHOLE_BROWSER,
    permissions: ['camera'],
  });
  const child = new Child(tablet);
  const { page, hand } = tablet;
  await child.press('Draw', 'Paint box');
  const paper = await page.locator('sm-paper').boundingBox();
  for (const stroke of SIX_STROKES) {
    const [first, ...rest] = stroke.map(({ x, y }) => ({
      x: paper.x + paper.width / 2 + x,
      y: paper.y + paper.height / 2 + y,
    }));
    await hand.down(first);
    for (const at of rest) await hand.move(at);
    await hand.up();
  }
  child.taps = 0;
  expect(await tapsToWalk(child)).toBeLessThanOrEqual(5);

  await child.press('Edit', 'Draw', 'Paint box');
  child.taps = 0;
  await child.pressIn('sm-paint-box', 'Photo');
  await pressWhenReady(child, 'Snap!', 'sm-camera');
  await page.locator('sm-camera').waitFor({ state: 'detached' });
  expect(await tapsToWalk(child)).toBeLessThanOrEqual(8);

  const { stickmen } = await child.scene();
  const keys = stickmen.slice(1).map(({ look }) => look.drawing.picture);
  expect(keys).toEqual([expect.stringMatching(/^paint/), expect.stringMatching(/^photo/)]);
  await child.press('Undo');
  expect((await child.scene()).stickmen).toEqual(stickmen.slice(0, -1));
  await child.press('Redo', 'Edit');

  // It opens again from the stage, and a reload halfway loses neither the figures nor a change.
  async function reopen() {
    await child.tapStage(stickmen[1].position.x, stickmen[1].position.y - 150);
    await child.press('Repaint');
    await pressWhenReady(child, 'Done', 'sm-paint-box');
  }
  await reopen();
  await pressWhenReady(child, 'No legs', ALIVE);
  const hasNoLegs = child.button('No legs', ALIVE).and(page.locator('[aria-pressed=true]'));
  await hasNoLegs.waitFor();
  await expect.poll(async () => JSON.stringify(await everyRecord(tablet))).toContain('no_legs');
  await page.reload();
  await child.until((editor) => editor.scene.stickmen.length === 3);
  await reopen();
  await hasNoLegs.waitFor();
  expect((await child.scene()).stickmen).toEqual(stickmen);
  expect(Object.keys(await child.read((editor) => editor.story.pictures))).toEqual(keys);
  await child.pressIn(ALIVE, 'Done');
  await child.until((editor) => editor.scene.stickmen[1].species === 'drawn_hopper');
  await child.until((editor) => editor.edit.myCast[0]?.species === 'drawn_hopper');
  expect(await child.read((editor) => editor.edit.myCast.length)).toBe(2);
  expect(tablet.problems).toEqual([]);
});
