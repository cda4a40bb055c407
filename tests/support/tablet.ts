import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, BrowserType, CDPSession, Page } from 'playwright-core';
import { CHROMIUM_FLAGS, chromiumPath } from '../../tools/run/chromium.js';
import { Hand } from './hand.ts';

export const LANDSCAPE = { width: 1180, height: 820 };
export const PORTRAIT = { width: 820, height: 1180 };

/** Without a GPU the canvas renderer is far quicker, so tests that are not about WebGL use it. */
export const NO_WEBGL = { args: ['--disable-3d-apis'] };

/** Playwright's own launch options; `args` are added to the usual flags. */
export type TabletOptions = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;

/** Software WebGL and Playwright say this of themselves. Its trial tap cancels a touch without asking if it can. */
const DRIVER_CHATTER = /GL Driver Message|GPU stall|blocked by Playwright|cancel a touchstart/;

/**
 * The browser's own toolbar is drawn by web pages that cost a third of a short test. This flag
 * replaces Playwright's, so the second line keeps off what that had off.
 */
const FEATURES_OFF = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton',
  'Translate,MediaRouter,OptimizationHints,PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose',
];

function flagsWith(args: readonly string[] = []): string[] {
  // Without WebGL there is no reason to imitate a GPU either.
  const software = args.includes('--disable-3d-apis')
    ? ['--disable-gpu', '--disable-software-rasterizer']
    : [];
  return [...CHROMIUM_FLAGS, `--disable-features=${FEATURES_OFF.join()}`, ...software, ...args];
}

/** A touch-screen Chromium whose profile lasts, like a tablet's, until `close`. */
export class Tablet {
  context!: BrowserContext;
  page!: Page;
  cdp!: CDPSession;
  hand!: Hand;
  /** Every console error or warning and every uncaught error, from all windows. */
  readonly problems: string[] = [];
  private readonly profile = mkdtempSync(join(tmpdir(), 'stickman-tablet-'));

  private constructor(private readonly options: TabletOptions) {}

  static async start(options: TabletOptions = {}): Promise<Tablet> {
    const tablet = new Tablet(options);
    await tablet.switchOn();
    return tablet;
  }

  async switchOn(): Promise<void> {
    // Once it is loaded V8 allocates at each write to a point, which would spoil the bench's physics rows.
    const { chromium } = await import('playwright-core');
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: chromiumPath(),
      viewport: LANDSCAPE,
      hasTouch: true,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      ...this.options,
      args: flagsWith(this.options.args),
    });
    this.context.setDefaultTimeout(60_000);
    this.context.on('weberror', (event) => this.problems.push(String(event.error().stack)));
    this.context.on('console', (message) => {
      const serious = ['error', 'warning'].includes(message.type());
      if (serious && !DRIVER_CHATTER.test(message.text())) this.problems.push(message.text());
    });
    await this.use(this.context.pages()[0] ?? (await this.context.newPage()));
  }

  /** Turns `page`, `cdp` and `hand` to another window. */
  async use(page: Page): Promise<void> {
    this.page = page;
    this.cdp = await this.context.newCDPSession(page);
    this.hand = new Hand(this.cdp);
    await page.bringToFront();
  }

  /** Touches the button with this accessible name. */
  async press(name: string | RegExp): Promise<void> {
    await this.hand.tap(this.page.getByRole('button', { name, exact: true }));
  }

  /** Resolves once the service worker holds the whole app and serves this page. */
  async installed(): Promise<void> {
    if (this.options.serviceWorkers === 'block') throw new Error('Open this app with INSTALLS.');
    await this.page.evaluate(async () => {
      const workers = navigator.serviceWorker;
      if (!workers.controller) await new Promise((done) => (workers.oncontrollerchange = done));
    });
  }

  async installabilityErrors(): Promise<string[]> {
    const { installabilityErrors } = await this.cdp.send('Page.getInstallabilityErrors');
    return installabilityErrors.map(({ errorId }) => errorId);
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `.output/screenshots/${name}.png` });
  }

  async restart(): Promise<void> {
    await this.context.close();
    await this.switchOn();
  }

  /** Returns a way to end every process of this browser at once, with no goodbye. */
  async prepareToDie(): Promise<() => Promise<unknown>> {
    const session = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const { id } = processInfo.find(({ type }) => type === 'browser')!;
    return () => {
      const closed = this.context.waitForEvent('close');
      // Playwright starts the browser as the leader of a process group of its own.
      process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL');
      return closed;
    };
  }

  async close(): Promise<void> {
    await this.context.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
