export interface UpdateHost {
  /** Whether a reload now would interrupt nothing. */
  isIdle(): boolean;
  /** Says whether all work is on the disk. */
  save(): Promise<boolean>;
}

/** Back after this long, a child has lost the thread anyway. A file picker takes far less. */
const LONG_ABSENCE_MS = 30 * 60 * 1000;
const IDLE_POLL_MS = 500;

/** Installs the app for offline use, and lets a new version take over only at a natural break. */
export class Updates {
  private registration?: ServiceWorkerRegistration;

  constructor(private readonly host: UpdateHost) {}

  /** Plain HTTP has no service worker, and the app runs without. */
  async start(): Promise<void> {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    const workers = navigator.serviceWorker;
    let controller = workers.controller;
    workers.addEventListener('controllerchange', () => {
      if (controller) void this.reloadWhenSafe();
      controller = workers.controller;
    });
    this.registration = await workers.register('./sw.js').catch(() => undefined);
    this.watchForReturn();
    // Any other start may be bringing a file in, which a reload would drop.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival?.type === 'reload') await this.takeBreak();
  }

  /** Call at a moment when nothing is in hand. The worker refuses while another window is open. */
  async takeBreak(): Promise<void> {
    if (this.registration?.waiting && (await this.host.save()) && this.host.isIdle()) {
      this.registration.waiting?.postMessage('take-over');
    }
  }

  private watchForReturn(): void {
    let leftAt = Infinity;
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return void (leftAt = Date.now());
      if (Date.now() - leftAt < LONG_ABSENCE_MS) return;
      void this.takeBreak();
      // An installed app may run for weeks without the reload that would look for a new version.
      if (navigator.onLine) this.registration?.update().catch(() => undefined);
    });
  }

  private async reloadWhenSafe(): Promise<void> {
    if ((await this.host.save()) && this.host.isIdle()) location.reload();
    else setTimeout(() => void this.reloadWhenSafe(), IDLE_POLL_MS);
  }
}
