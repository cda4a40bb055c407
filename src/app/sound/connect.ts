import type { SmApp } from '../../../components/shell/app.ts';
import { msg } from '../../i18n/words.ts';
import type { Settings } from '../../storage/settings.ts';

/** Mute is there from the first picture. The rest of sound loads behind it. */
export function connectSound(app: SmApp, settings: Settings): void {
  app.addDoor({
    key: 'mute',
    side: 'menu',
    inPlay: true,
    icon: () => (settings.get('mute') ? 'ph:speaker-slash' : 'ph:speaker-high'),
    label: () => msg('Mute'),
    pressed: () => settings.get('mute'),
    open: () => settings.set('mute', !settings.get('mute')),
  });
}
