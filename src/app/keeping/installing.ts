import { html } from 'lit';
import '../../../components/kit/dialog.ts';
import type { InstallState, Platform } from '../../../components/teacher/install-help.ts';
import { msg } from '../../i18n/words.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Layer } from '../layer.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offered: InstallPrompt | undefined;

/** Chrome makes its offer once, early, so it is caught and kept for the teacher's corner. */
export function watchForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => (offered = event as InstallPrompt));
}

export function platformOf({ userAgent, maxTouchPoints } = navigator): Platform {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isApple =
    /iPad|iPhone/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  if (isApple) return 'ipad';
  return /Android/.test(userAgent) ? 'android' : 'computer';
}

const isOnHomeScreen = () =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;

function installState(): InstallState {
  // An iPad puts any page on its home screen, and there it must fetch every file afresh.
  if (!isSecureContext) return 'insecure';
  if (isOnHomeScreen()) return navigator.serviceWorker?.controller ? 'installed' : 'fetching';
  return offered ? 'offered' : 'by-hand';
}

async function install(): Promise<void> {
  const prompt = offered;
  offered = undefined;
  await prompt?.prompt();
}

/** Whoever shows it loads its element. */
export const installHelp = () =>
  html`<sm-install-help
    .platform=${platformOf()}
    .state=${installState()}
    @sm-install=${install}
  ></sm-install-help>`;

/** Once, before any work is made where the installed app will not find it. */
export function warnOnIpad(dialog: Layer, settings: Settings): void {
  const needed = platformOf() === 'ipad' && !isOnHomeScreen();
  if (!needed || settings.get('installNoticeSeen')) return;

  const close = () => {
    settings.set('installNoticeSeen', true);
    dialog.hide();
  };
  const notice = html`<sm-dialog
    heading=${msg('Grown-ups: install the app first')}
    @sm-close=${close}
  >
    ${installHelp()}
    <sm-button slot="footer" icon="ph:play" label=${msg('Play here')} @click=${close}></sm-button>
  </sm-dialog>`;
  void import('../../../components/teacher/install-help.ts').then(() => dialog.show(notice));
}
