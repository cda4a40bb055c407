import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD } from '../../support/site.ts';
import { median, ms, times, type Row } from '../row.ts';
import { USUAL } from '../scenes.ts';
import { ready, serveApp, serveBare, slowDown, SLOWDOWN, visit, withScene } from './session.ts';

const STARTS = 7;

const gzipped = (paths: readonly string[]) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(BUILD, path))).length, 0);

const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} kB`;

async function fetchedOnFirstVisit(tablet, site) {
  await ready(tablet);
  await tablet.installed();
  const [early, cached] = await tablet.page.evaluate(async () => {
    const fetched = performance.getEntriesByType('resource');
    const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
    return [
      fetched.filter(({ startTime }) => startTime < probe.firstDrawAt).map(({ name }) => name),
      (await cache.keys()).map(({ url }) => url),
    ];
  });
  const pathOf = (url) => url.slice(site.url.length).split('?')[0];
  const scripts = [...new Set(early.map(pathOf))].filter((path) => path.endsWith('.js'));
  return { script: gzipped(scripts), precached: gzipped([...cached.map(pathOf), 'sw.js']) };
}

export const size: Row = async () => {
  const firstVisit = (options) => visit(serveApp(), fetchedOnFirstVisit, options);
  const { script, precached } = await firstVisit({});
  const others = {
    'without WebGL': await firstVisit({ args: ['--disable-3d-apis'] }),
    'in Ukrainian': await firstVisit({ locale: 'uk' }),
  };
  const asides = Object.entries(others).map(([how, each]) => `${kilobytes(each.script)} ${how}`);
  return [
    {
      what: 'script fetched before the stage shows, gzipped',
      target: '220 kB',
      figure: `${kilobytes(script)} (${asides.join(', ')})`,
      met: script <= 220_000,
    },
    {
      what: 'everything precached, gzipped',
      target: '5000 kB',
      figure: kilobytes(precached),
      met: precached <= 5_000_000,
    },
  ];
};

/** Milliseconds from asking for the page to the frame after its first picture, and to Play's being ready. */
export async function startOnce(tablet, site) {
  await tablet.page.goto('about:blank');
  await tablet.page.goto(site.url, { waitUntil: 'commit' });
  return tablet.page.evaluate(async () => {
    await probe.until(() => probe.draws > 0);
    await probe.frame();
    const shown = performance.now();
    await probe.until(() => !probe.editor() || probe.editor().simulator);
    return { shown, playable: performance.now() };
  });
}

async function startsOffline(tablet, site) {
  await tablet.installed();
  await site.stop();
  await slowDown(tablet);
  const starts = [];
  while (starts.length < STARTS) starts.push(await startOnce(tablet, site));
  const [shown, playable] = ['shown', 'playable'].map((key) => median(starts.map((it) => it[key])));
  return { shown, playable };
}

export const start: Row = async () => {
  const bare = await visit(serveBare('still'), startsOffline);
  const app = await withScene(USUAL, startsOffline);
  return [
    {
      what: `offline start to a usable stage at ${SLOWDOWN}×, against a bare Pixi page`,
      target: '1.5× the time',
      figure: `${times(app.shown / bare.shown)}: ${ms(app.shown)}, against ${ms(bare.shown)} (Play is ready at ${ms(app.playable)})`,
      met: app.shown <= 1.5 * bare.shown,
    },
  ];
};
