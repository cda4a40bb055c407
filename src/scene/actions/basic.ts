import { msg } from '../../i18n/words.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { MOVE_STYLES } from '../choices.ts';
import { defineAct, defineAction, sequential, takeover } from './entry.ts';

export const HOW_LONG = { kind: 'seconds', label: () => msg('How long?'), initial: 2 } as const;

/** The card begins this much later. Its row waits too, unless the card is an aside. */
export const DELAY = {
  kind: 'seconds',
  label: () => msg('After how long?'),
  initial: 0,
  optional: true,
  acted: true,
} as const;

export const BASIC_ACTIONS = {
  move_to: defineAct({
    label: () => msg('Move To'),
    icon: 'ph:flag-pennant',
    colour: PAINTS.green,
    group: 'basic',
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
      duration: { ...HOW_LONG, optional: true, acted: true },
      delay: DELAY,
    },
  }),
  speak: defineAction({
    label: () => msg('Speak'),
    icon: 'ph:chat-circle-dots',
    colour: PAINTS.blue,
    group: 'basic',
    performer: 'figure',
    summary: 'text',
    fields: {
      text: { kind: 'text', label: () => msg('What do they say?') },
      recording: { kind: 'recording', label: () => msg('Your voice'), optional: true },
      duration: { ...HOW_LONG, followsText: true },
      delay: DELAY,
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
    colour: PAINTS.purple,
    group: 'basic',
    performer: 'figure',
    role: sequential,
    summary: 'duration',
    fields: { duration: { ...HOW_LONG, initial: 1 } },
  }),
  ragdoll: defineAction({
    label: () => msg('Flop'),
    icon: 'ph:smiley-x-eyes',
    colour: PAINTS.red,
    group: 'basic',
    performer: 'figure',
    role: takeover,
    fields: { knock_up: { kind: 'toggle', label: () => msg('Fly up first?'), optional: true } },
  }),
  recover: defineAction({
    label: () => msg('Get Up'),
    icon: 'ph:person-arms-spread',
    colour: PAINTS.teal,
    group: 'basic',
    performer: 'figure',
    role: takeover,
    fields: {},
  }),
};
