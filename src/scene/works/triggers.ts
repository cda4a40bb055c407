import { msg, str } from '../../i18n/words.ts';
import type { TriggerEntry } from '../trigger-entry.ts';

export const BUTTON_TRIGGERS = {
  button_pressed: {
    sentence: ({ who }) => msg(str`When ${who} is pressed`),
    label: () => msg('Button down'),
    icon: 'ph:arrow-line-down',
    source: 'button',
    fields: {},
  },
  button_released: {
    sentence: ({ who }) => msg(str`When ${who} comes up again`),
    label: () => msg('Button up'),
    icon: 'ph:arrow-line-up',
    source: 'button',
    fields: {},
  },
} as const satisfies Record<string, TriggerEntry>;
