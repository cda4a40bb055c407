import { msg } from '../../i18n/words.ts';
import type { Choices } from '../fields.ts';
import { defineAct } from './entry.ts';

const RESIZINGS = {
  grow: { label: () => msg('Grow'), icon: 'ph:arrows-out' },
  shrink: { label: () => msg('Shrink'), icon: 'ph:arrows-in' },
} as const satisfies Choices;

export const ALONE_ACTIONS = {
  flip: defineAct({
    label: () => msg('Somersault'),
    icon: 'ph:arrow-clockwise',
    group: 'body',
    fields: {
      target: {
        kind: 'place',
        label: () => msg('On the spot, or to a place:'),
        hint: () => msg('Tap where they should land'),
        onGround: true,
        optional: true,
      },
    },
  }),
  sneak: defineAct({
    label: () => msg('Sneak'),
    icon: 'ph:detective',
    group: 'body',
    fields: {
      target: {
        kind: 'place',
        label: () => msg('Place to go:'),
        hint: () => msg('Tap where they should sneak'),
        onGround: true,
      },
    },
  }),
  climb: defineAct({
    label: () => msg('Climb'),
    icon: 'ph:ladder-simple',
    group: 'body',
    fields: {
      target: {
        kind: 'place',
        label: () => msg('Climb what is in front, or to a place:'),
        hint: () => msg('Tap where they should climb to'),
        onGround: true,
        optional: true,
      },
    },
  }),
  resize: defineAct({
    label: () => msg('Change size'),
    icon: 'ph:resize',
    group: 'body',
    summary: 'size',
    fields: {
      size: {
        kind: 'choice',
        label: () => msg('Bigger or smaller?'),
        choices: RESIZINGS,
        initial: 'grow',
      },
    },
  }),
};
