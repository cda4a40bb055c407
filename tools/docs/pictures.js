// Retakes the README's pictures from the built app: npm run pictures. The moving one needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createServer } from 'vite';
import { FILLS, STROKES } from './drawing.js';

const STILLS = { moon: 'Moon ball', thief: 'The cake thief' };
const FRAMES_A_SECOND = 12;
const CARDS = [
  { id: 101, type: 'speak', text: 'You drew me!', duration: 1.5 },
  { id: 102, type: 'gesture', gesture: 'dance', duration: 2.5 },
];

// It stays open, since the tablet imports its driver only when it starts.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const load = (name) => vite.ssrLoadModule(`./tests/support/${name}.ts`);
const [{ serveSite }, { NO_WEBGL, Tablet }, { Child }] = await Promise.all(
  ['site', 'tablet', 'child'].map(load),
);

const site = await serveSite();
const tablet = await Tablet.start(NO_WEBGL);
const child = new Child(tablet);

async function openExample(name) {
  await child.press('Menu', 'Examples');
  await child.pressIn('sm-example-gallery', name);
  await child.until(`({ story }) => story.name === ${JSON.stringify(name)}`);
  await child.settled();
}

let frames = 0;
async function film(count = 1) {
  await child.settled();
  while (count-- > 0) await tablet.screenshot(`film/${frames++}`);
}

async function paint() {
  const { page, hand } = tablet;
  await child.press('Draw', 'Paint box');
  const paper = await page.locator('sm-paper').boundingBox();
  const onPaper = ([x, y]) => ({
    x: paper.x + paper.width / 2 + x,
    y: paper.y + paper.height / 2 + y,
  });
  for (const [first, ...rest] of STROKES) {
    await hand.down(onPaper(first));
    for (const at of rest) await hand.move(onPaper(at));
    await hand.up();
    await film(2);
  }
  await child.pressIn('sm-paint-box', 'Fill');
  for (const [colour, at] of FILLS) {
    await child.pressIn('sm-paint-box', colour);
    await child.tap(onPaper(at));
    await film(3);
  }
}

async function bringAlive() {
  await child.pressIn('sm-paint-box', 'Done');
  await child.pressIn('sm-what-is-it', 'Alive');
  await tablet.page.getByText('Drag each dot').waitFor();
  await film(FRAMES_A_SECOND);
  await child.pressIn('sm-alive', 'Done');
  await child.until(({ scene }) => scene.stickmen.length > 1);
  await child.read(`(editor) => editor.apply({ name: 'direct', run(scene) {
    const [pip, drawn] = scene.stickmen;
    const queue = [...drawn.queue, ...${JSON.stringify(CARDS)}];
    return { ok: true, value: { ...scene, stickmen: [pip, { ...drawn, queue }] } };
  } })`);
}

async function play(seconds) {
  await child.press('Play');
  // The script keeps the time, so that the film is smooth however slow the machine is.
  await child.read(({ playback }) => {
    playback.restart();
    playback.film = playback.advance;
    playback.advance = () => undefined;
  });
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
    await child.read(`({ playback }) => playback.film(${1 / FRAMES_A_SECOND})`);
    await film();
  }
  await child.press('Stop');
}

try {
  rmSync('.output/screenshots/film', { recursive: true, force: true });
  await tablet.page.goto(site.url);
  await child.press('Skip');
  await paint();
  await bringAlive();
  await play(7);
  await openExample(STILLS.moon);
  await child.press('Things');
  await child.settled();
  await tablet.page.screenshot({ path: 'docs/images/edit.jpg', quality: 85 });
  await openExample(STILLS.thief);
  await child.press('Direct', 'Rules');
  await child.settled();
  await tablet.page.screenshot({ path: 'docs/images/direct.jpg', quality: 85 });
} finally {
  await tablet.close();
  await site.stop();
  await vite.close();
}

const filter =
  'scale=760:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
const input = ['-framerate', `${FRAMES_A_SECOND}`, '-i', '.output/screenshots/film/%d.png'];
execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, '-vf', filter, 'docs/images/alive.gif']);
