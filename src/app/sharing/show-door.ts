import { focusedElement } from '../../../components/kit/focus.ts';
import '../../../components/player/player.ts';
import type { Story } from '../../scene/types.ts';
import { keepAwake } from '../../share/keep-awake.ts';
import { Show, type ShowOptions } from '../../share/show/show.ts';
import type { Settings } from '../../storage/settings.ts';
import { platformOf } from '../keeping/installing.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import { workerJobs } from '../stage/worker-jobs.ts';

type Listeners = Omit<ShowOptions, 'jobs'>;

/** Where the browser refuses, the show still fills the window. */
async function fillScreen(signal: AbortSignal): Promise<void> {
  // There, quick taps raise a warning about fake keyboards, and the system's own ✕ lies on Close.
  if (platformOf() === 'ipad') return;
  if (!document.fullscreenEnabled || document.fullscreenElement) return;
  signal.addEventListener(
    'abort',
    () => document.fullscreenElement && void document.exitFullscreen(),
  );
  await document.documentElement.requestFullscreen().catch(() => undefined);
}

/** Resolves when the viewer leaves. The show is a step in the history, so that Back leaves it and not the app. */
function untilLeft(player: HTMLElement): Promise<unknown> {
  history.pushState(null, '');
  player.addEventListener('sm-close', () => history.back(), { once: true });
  return new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
}

async function runShow(
  stories: readonly Story[],
  settings: Settings,
  listeners: Listeners,
): Promise<void> {
  const opener = focusedElement();
  const visit = new AbortController();
  const [show] = await Promise.all([
    Show.create(stories, loudspeaker, { ...listeners, jobs: workerJobs }),
    fillScreen(visit.signal),
  ]);
  const player = document.createElement('sm-player');
  player.show = show;
  player.muted = settings.get('mute');
  player.addEventListener('sm-mute', () => settings.set('mute', (player.muted = !player.muted)));
  document.body.append(player);
  keepAwake(visit.signal);
  if (stories.length === 1) show.play();

  await untilLeft(player);
  visit.abort();
  player.remove();
  show.destroy();
  opener?.focus();
}

let running: Promise<void> | undefined;

/**
 * Plays stories one after another over the whole screen, and resolves when the viewer leaves. A
 * second tap on the door opens no second show.
 */
export const openShow = (
  stories: readonly Story[],
  settings: Settings,
  listeners: Listeners = {},
): Promise<void> =>
  (running ??= runShow(stories, settings, listeners).finally(() => (running = undefined)));
