import { onTestFinished } from 'vitest';
import { chromiumPath, lightChromiumPath } from '../../tools/run/chromium.js';
import { serveSite, type Site } from './site.ts';
import { Tablet, type TabletOptions } from './tablet.ts';

/** The headless shell installs nothing, asks for no permission, and cannot be killed as one. */
export const WHOLE_BROWSER = { executablePath: chromiumPath() };

/** Precaching the whole app is a third of a short test's work, so only tests of it ask for it. */
export const INSTALLS = { serviceWorkers: 'allow', ...WHOLE_BROWSER } as const;

/** A served build and a blank tablet, both put away when the test ends. */
export async function setUp(options?: TabletOptions): Promise<{ site: Site; tablet: Tablet }> {
  const site = await serveSite();
  onTestFinished(() => site.stop());
  const tablet = await Tablet.start({
    serviceWorkers: 'block',
    executablePath: lightChromiumPath(),
    ...options,
  });
  onTestFinished(() => tablet.close());
  return { site, tablet };
}

/** The same, with the app opened for the first time. */
export async function openApp(options?: TabletOptions): Promise<{ site: Site; tablet: Tablet }> {
  const { site, tablet } = await setUp(options);
  await tablet.page.goto(site.url);
  return { site, tablet };
}
