import { msg } from '../../i18n/words.ts';
import { MOVE_STYLES } from '../choices.ts';
import { defineAction, sequential, takeover } from './entry.ts';

export const HOW_LONG = { kind: 'seconds', label: () => msg('How long?'), initial: 2 } as const;

export const BASIC_ACTIONS = {
  move_to: defineAction({
    label: () => msg('Move To'),
    icon: 'ph:flag-pennant',
    group: 'basic',
    performer: 'figure',
    role: sequential,
    summary: 'style',
    fields: {
      style: {
        kind: 'choice',
        label: () => msg('How should they move?'),
        choices: MOVE_STYLES,
        initial: 'walk',
      },
      target: {
        kind: 'place',
        label: () => msg('Place to go:'),
        hint: MOVE_STYLES.walk.hint,
        onGround: true,
      },
    },
  }),
  speak: defineAction({
    label: () => msg('Speak'),
    icon: 'ph:chat-circle-dots',
    group: 'basic',
    performer: 'figure',
    summary: 'text',
    fields: {
      text: { kind: 'text', label: () => msg('What do they say?') },
      recording: { kind: 'recording', label: () => msg('Your voice'), optional: true },
      duration: { ...HOW_LONG, followsText: true },
      interrupt: {
        kind: 'toggle',
        label: () => msg("Stop what they're doing?"),
        optional: true,
        ruleOnly: true,
      },
    },
    role: ({ interrupt }) => (interrupt ? 'sequential' : 'overlay'),
  }),
  wait: defineAction({
    label: () => msg('Wait'),
    icon: 'ph:hourglass-medium',
    group: 'basic',
    performer: 'figure',
    role: sequential,
    summary: 'duration',
    fields: { duration: { ...HOW_LONG, initial: 1 } },
  }),
  ragdoll: defineAction({
    label: () => msg('Flop'),
    icon: 'ph:smiley-x-eyes',
    group: 'basic',
    performer: 'figure',
    role: takeover,
    fields: { knock_up: { kind: 'toggle', label: () => msg('Fly up first?'), optional: true } },
  }),
  recover: defineAction({
    label: () => msg('Get Up'),
    icon: 'ph:person-arms-spread',
    group: 'basic',
    performer: 'figure',
    role: takeover,
    fields: {},
  }),
};
