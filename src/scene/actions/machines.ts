import { msg } from '../../i18n/words.ts';
import type { Choices } from '../fields.ts';
import { defineAction, overlay, sequential } from './entry.ts';

export const PACES = {
  slow: { label: () => msg('Slow', { id: 'Slow #pace' }), icon: 'ph:person-simple-walk' },
  medium: { label: () => msg('Medium', { id: 'Medium #pace' }), icon: 'ph:bicycle' },
  fast: { label: () => msg('Fast'), icon: 'ph:rocket-launch' },
} as const satisfies Choices;
export type Pace = keyof typeof PACES;

const HOW_FAST = {
  kind: 'choice',
  label: () => msg('How fast?'),
  choices: PACES,
  initial: 'medium',
} as const;

const WHICH_MACHINE = {
  kind: 'thing',
  label: () => msg('Which machine?'),
  hint: () => msg('Tap a machine, or one of its motors'),
  filter: 'switchable',
} as const;

const WHICH_THING = {
  kind: 'thing',
  label: () => msg('Which thing?'),
  hint: () => msg('Tap the thing'),
  filter: 'movable',
} as const;

const atOnce = { group: 'machines', performer: 'stage', role: overlay } as const;
const switching = { ...atOnce, summary: 'machine_id', fields: { machine_id: WHICH_MACHINE } };
const moving = { ...atOnce, role: sequential, summary: 'prop_id' };

/** What makes machines go. Nobody has to walk there, so a figure, the narrator or a rule can ask. */
export const MACHINE_ACTIONS = {
  switch_on: defineAction({ ...switching, label: () => msg('Switch on'), icon: 'ph:power' }),
  switch_off: defineAction({ ...switching, label: () => msg('Switch off'), icon: 'ph:hand-palm' }),
  reverse: defineAction({
    ...switching,
    label: () => msg('Other way'),
    icon: 'ph:arrows-left-right',
    fields: { machine_id: { ...WHICH_MACHINE, filter: 'reversible' } },
  }),
  slide: defineAction({
    ...moving,
    label: () => msg('Slide'),
    icon: 'ph:arrows-out-cardinal',
    fields: {
      prop_id: WHICH_THING,
      target: {
        kind: 'place',
        label: () => msg('Where to?'),
        hint: () => msg('Tap where it should slide'),
        onGround: false,
        moves: 'slide',
      },
      speed: HOW_FAST,
    },
  }),
  swivel: defineAction({
    ...moving,
    label: () => msg('Swivel'),
    icon: 'ph:arrow-arc-right',
    fields: {
      prop_id: WHICH_THING,
      target: {
        kind: 'place',
        label: () => msg('Where to?'),
        hint: () => msg('Tap where it should point'),
        onGround: false,
        moves: 'swivel',
      },
      speed: HOW_FAST,
    },
  }),
  cut: defineAction({
    ...atOnce,
    label: () => msg('Snip'),
    icon: 'ph:scissors',
    summary: 'link_id',
    fields: {
      link_id: {
        kind: 'thing',
        label: () => msg('Which rope or joint?'),
        hint: () => msg('Tap the rope or the joint'),
        filter: 'link',
      },
    },
  }),
  fire: defineAction({
    ...atOnce,
    label: () => msg('Fire', { id: 'Fire #cannon' }),
    icon: 'ph:meteor',
    summary: 'shot_id',
    fields: {
      cannon_id: {
        kind: 'thing',
        label: () => msg('Which cannon?'),
        hint: () => msg('Tap the cannon'),
        filter: 'cannon',
      },
      shot_id: {
        kind: 'thing',
        label: () => msg('What flies out?'),
        hint: () => msg('Tap who or what flies out'),
        filter: 'shot',
        optional: true,
        unset: () => msg('What is inside'),
      },
      speed: HOW_FAST,
    },
  }),
};

export type MachineActionType = keyof typeof MACHINE_ACTIONS;
