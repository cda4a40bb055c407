import { msg } from '../../i18n/words.ts';
import { DIRECTIONS, MOVE_STYLES } from '../choices.ts';
import type { Choices } from '../fields.ts';
import { defineAct } from './entry.ts';

const SIDES = {
  left: DIRECTIONS.left,
  near: { label: () => msg('Nearest'), icon: 'ph:arrows-out-line-horizontal' },
  right: DIRECTIONS.right,
} as const satisfies Choices;

const ON_FOOT = {
  side: { kind: 'choice', label: () => msg('Which side?'), choices: SIDES, initial: 'near' },
  style: {
    kind: 'choice',
    label: () => msg('How should they move?'),
    choices: MOVE_STYLES,
    initial: 'walk',
  },
} as const;

/** How a figure comes into the world, and leaves it. */
export const ENTRANCE_ACTIONS = {
  walk_on: defineAct({
    label: () => msg('Walk on'),
    icon: 'ph:sign-in',
    group: 'entrance',
    fields: ON_FOOT,
  }),
  walk_off: defineAct({
    label: () => msg('Walk off'),
    icon: 'ph:sign-out',
    group: 'entrance',
    fields: ON_FOOT,
  }),
  appear: defineAct({
    label: () => msg('Appear'),
    icon: 'ph:shooting-star',
    group: 'entrance',
    fields: {},
  }),
  vanish: defineAct({
    label: () => msg('Vanish'),
    icon: 'ph:ghost',
    group: 'entrance',
    fields: {},
  }),
};

export type EntranceType = keyof typeof ENTRANCE_ACTIONS;

interface Typed {
  readonly type: string;
}

export const comesOrGoes = ({ type }: Typed): boolean => Object.hasOwn(ENTRANCE_ACTIONS, type);
export const comesIn = ({ type }: Typed): boolean => type === 'appear' || type === 'walk_on';
