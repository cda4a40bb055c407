import { msg, type Words } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import type { Accent } from '../kit/theme.ts';

interface WayOut {
  readonly label: Words;
  /** What it is good for. */
  readonly hint: Words;
  readonly icon: IconName;
  readonly accent: Accent;
}

/** The ways that a story leaves the tablet, in the order that they are offered. */
export const WAYS = {
  video: {
    label: () => msg('Video'),
    hint: () => msg('Anyone can watch it.'),
    icon: 'ph:play',
    accent: 'danger',
  },
  page: {
    label: () => msg('Web page'),
    hint: () => msg('Anyone can watch it and tap it.'),
    icon: 'ph:hand-tap',
    accent: 'play',
  },
  beam: {
    label: () => msg('Beam'),
    hint: () => msg('It goes to the tablet next to you.'),
    icon: 'ph:qr-code',
    accent: 'rule',
  },
  comic: {
    label: () => msg('Comic'),
    hint: () => msg('You can print it.'),
    icon: 'ph:chat-circle-dots',
    accent: 'rule',
  },
  picture: {
    label: () => msg('Picture'),
    hint: () => msg('You can print it.'),
    icon: 'ph:image',
    accent: 'direct',
  },
  story: {
    label: () => msg('Story file'),
    hint: () => msg('Your whole story opens in this app.'),
    icon: 'ph:book-open',
    accent: 'edit',
  },
  scene: {
    label: () => msg('Scene file'),
    hint: () => msg('Just this scene opens in this app.'),
    icon: 'ph:film-slate',
    accent: 'edit',
  },
} as const satisfies Record<string, WayOut>;

export type Way = keyof typeof WAYS;
