import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build } from 'vite';
import { offline } from '../../../tools/build/offline.ts';
import type { Scene } from '../../../src/scene/types.ts';
import { openStory } from '../../support/sharing.ts';
import { serveSite, type Site } from '../../support/site.ts';
import { Tablet, type TabletOptions } from '../../support/tablet.ts';
import { picturesFor } from '../varied.ts';
import { installProbe } from './probe.ts';

/** A processor this many times slower stands in for a cheap tablet. */
export const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

let isBuilt = process.env.DIST !== undefined;

/** Serves the app, freshly built unless DIST names a build. */
export function serveApp(): Promise<Site> {
  if (!isBuilt) execSync('npx vite build', { stdio: ['ignore', 'ignore', 'inherit'] });
  isBuilt = true;
  return serveSite();
}

/** Builds and serves a page that has Pixi and nothing else, with the app's service worker. */
export async function serveBare(page: 'still' | 'moving'): Promise<Site> {
  const outDir = resolve('.output/bench', page);
  await build({
    configFile: false,
    root: `tests/bench/browser/bare/${page}`,
    base: './',
    logLevel: 'error',
    plugins: [offline()],
    build: { outDir, emptyOutDir: true },
  });
  return serveSite(outDir);
}

export const slowDown = (tablet: Tablet, rate = SLOWDOWN): Promise<unknown> =>
  tablet.cdp.send('Emulation.setCPUThrottlingRate', { rate });

/** Resolves once the stage is drawn and Play would start at once. */
export const ready = ({ page }: Tablet): Promise<void> =>
  page.evaluate(() => probe.until(() => probe.draws > 0 && probe.editor()?.simulator));

/** Does the work on a new tablet that has the site open, and then puts both away. */
export async function visit<Result>(
  serving: Promise<Site>,
  work: (tablet: Tablet, site: Site) => Promise<Result>,
  options?: TabletOptions,
): Promise<Result> {
  const site = await serving;
  const tablet = await Tablet.start(options);
  try {
    await tablet.context.addInitScript(installProbe);
    await tablet.page.goto(site.url);
    const result = await work(tablet, site);
    if (tablet.problems.length > 0) throw new Error(tablet.problems.join('\n'));
    return result;
  } finally {
    await tablet.close();
    await site.stop();
  }
}

/** The same, with the app installed and the scene on its stage. */
export const withScene = <Result>(
  scene: Scene,
  work: (tablet: Tablet, site: Site) => Promise<Result>,
  options?: TabletOptions,
): Promise<Result> =>
  visit(
    serveApp(),
    async (tablet, site) => {
      await ready(tablet);
      await tablet.installed();
      const pictures = picturesFor(scene);
      await openStory(tablet, { name: scene.name, scenes: [scene], recordings: {}, pictures });
      // The pointing hand of a first visit is not part of any row.
      await tablet.page.evaluate(async () => {
        document.querySelector('sm-pointing-hand')?.dispatchEvent(new Event('sm-done'));
        await probe.frames(10);
      });
      return work(tablet, site);
    },
    options,
  );
