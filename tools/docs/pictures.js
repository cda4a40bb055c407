// Retakes the README's pictures from the built app: npm run pictures. The moving one needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { createServer } from 'vite';

const STILLS = { moon: 'Moon ball', thief: 'The cake thief' };
const MOVING = { story: 'The big race', ticksEachFrame: 4, frames: 130 };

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

try {
  await tablet.page.goto(site.url);
  await child.press('Skip');
  await openExample(STILLS.moon);
  await child.press('Things');
  await tablet.page.screenshot({ path: 'docs/images/edit.jpg', quality: 85 });
  await openExample(STILLS.thief);
  await child.press('Direct', 'Rules');
  await child.settled();
  await tablet.page.screenshot({ path: 'docs/images/direct.jpg', quality: 85 });

  await openExample(MOVING.story);
  await child.press('Play');
  // The script keeps the time, so that the film is smooth however slow the machine is.
  await child.read(({ playback }) => {
    playback.restart();
    playback.film = playback.advance;
    playback.advance = () => undefined;
  });
  for (let frame = 0; frame < MOVING.frames; frame++) {
    await child.read(`({ playback }) => playback.film(${MOVING.ticksEachFrame / 60})`);
    await child.settled();
    await tablet.screenshot(`film/${frame}`);
  }
} finally {
  await tablet.close();
  await site.stop();
  await vite.close();
}

const filter =
  'scale=760:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
const input = [
  '-framerate',
  `${60 / MOVING.ticksEachFrame}`,
  '-i',
  '.output/screenshots/film/%d.png',
];
execFileSync('ffmpeg', ['-y', '-v', 'error', ...input, '-vf', filter, 'docs/images/play.gif']);
