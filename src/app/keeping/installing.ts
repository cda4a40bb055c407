import { html } from 'lit';
import '../../../components/kit/dialog.ts';
import '../../../components/teacher/install-help.ts';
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

function platformOf({ userAgent, maxTouchPoints } = navigator): Platform {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isApple =
    /iPad|iPhone/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  if (isApple) return 'ipad';
  return /Android/.test(userAgent) ? 'android' : 'computer';
}

function installState(): InstallState {
  const standalone = 'standalone' in navigator && navigator.standalone === true;
  if (standalone || matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (!isSecureContext) return 'insecure';
  return offered ? 'offered' : 'by-hand';
}

async function install(): Promise<void> {
  const prompt = offered;
  offered = undefined;
  await prompt?.prompt();
}

export const installHelp = () =>
  html`<sm-install-help
    .platform=${platformOf()}
    .state=${installState()}
    @sm-install=${install}
  ></sm-install-help>`;

/** Once, before any work is made where the installed app will not find it. */
export function warnOnIpad(dialog: Layer, settings: Settings): void {
  const needed = platformOf() === 'ipad' && installState() !== 'installed';
  if (!needed || settings.get('installNoticeSeen')) return;
  const close = () => {
    settings.set('installNoticeSeen', true);
    dialog.hide();
  };
  dialog.show(
    html`<sm-dialog heading=${msg('Grown-ups: install the app first')} @sm-close=${close}>
      ${installHelp()}
      <sm-button slot="footer" icon="ph:play" label=${msg('Play here')} @click=${close}></sm-button>
    </sm-dialog>`,
  );
}
