import { focusedElement } from '../../../components/kit/focus.ts';
import '../../../components/player/player.ts';
import type { Story } from '../../scene/types.ts';
import { keepAwake } from '../../share/keep-awake.ts';
import { Show } from '../../share/show/show.ts';
import type { Settings } from '../../storage/settings.ts';
import { loudspeaker } from '../sound/loudspeaker.ts';
import { workerJobs } from '../stage/worker-jobs.ts';

/** Where the browser refuses, the show still fills the window. */
async function fillScreen(signal: AbortSignal): Promise<void> {
  if (!document.fullscreenEnabled || document.fullscreenElement) return;
  signal.addEventListener(
    'abort',
    () => document.fullscreenElement && void document.exitFullscreen(),
  );
  await document.documentElement.requestFullscreen().catch(() => undefined);
}

async function runShow(stories: readonly Story[], settings: Settings): Promise<void> {
  const opener = focusedElement();
  const visit = new AbortController();
  const [show] = await Promise.all([
    Show.create(stories, loudspeaker, workerJobs),
    fillScreen(visit.signal),
  ]);
  const player = document.createElement('sm-player');
  player.show = show;
  player.muted = settings.get('mute');
  player.addEventListener('sm-mute', () => settings.set('mute', (player.muted = !player.muted)));
  document.body.append(player);
  keepAwake(visit.signal);
  if (stories.length === 1) show.play();

  await new Promise((resolve) => player.addEventListener('sm-close', resolve));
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
export const openShow = (stories: readonly Story[], settings: Settings): Promise<void> =>
  (running ??= runShow(stories, settings).finally(() => (running = undefined)));
