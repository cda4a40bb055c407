import { msg, str } from '../i18n/words.ts';
import { WHICH_MESSAGE } from './actions/story.ts';
import type { Values } from './fields.ts';
import { GAME_TRIGGERS } from './game/triggers.ts';
import type { TriggerEntry } from './trigger-entry.ts';
import { BUTTON_TRIGGERS } from './works/triggers.ts';

const ENTRIES = {
  collided: {
    sentence: ({ who, what }) =>
      what ? msg(str`When ${who} bumps ${what}`) : msg(str`When ${who} bumps anything`),
    label: () => msg('Bumps'),
    icon: 'ph:arrows-in-line-horizontal',
    source: 'thing',
    fields: {
      other_id: {
        kind: 'thing',
        label: () => msg('Bumps what?'),
        hint: () => msg('Tap what gets bumped'),
        filter: 'thing',
        optional: true,
      },
    },
  },
  tapped: {
    sentence: ({ who }) => msg(str`When I tap ${who}`),
    label: () => msg('Is tapped'),
    icon: 'ph:hand-tap',
    source: 'thing',
    fields: {},
  },
  arrived_at_waypoint: {
    sentence: ({ who, what = msg('a flag') }) => msg(str`When ${who} gets to ${what}`),
    label: () => msg('Gets to a flag'),
    icon: 'ph:flag-pennant',
    source: 'figure',
    fields: {
      waypoint_pos: {
        kind: 'waypoint',
        label: () => msg('Which flag?'),
        hint: () => msg('Tap the flag'),
      },
    },
  },
  entered_area: {
    sentence: ({ who }) => msg(str`When ${who} goes into the area`),
    label: () => msg('Enters an area'),
    icon: 'ph:selection',
    source: 'thing',
    fields: {
      area_id: {
        kind: 'thing',
        label: () => msg('Which area?'),
        hint: () => msg('Tap the area'),
        filter: 'area',
        optional: true,
      },
    },
  },
  action_finished: {
    sentence: ({ who, what }) =>
      what ? msg(str`When ${who} finishes ${what}`) : msg(str`When ${who} finishes any card`),
    label: () => msg('Finishes a card'),
    icon: 'ph:check-square',
    source: 'figure',
    fields: {
      action_type: { kind: 'action_type', label: () => msg('Which card?'), optional: true },
    },
  },
  speech_finished: {
    sentence: ({ who }) => msg(str`When ${who} stops talking`),
    label: () => msg('Stops talking'),
    icon: 'ph:chat-circle-slash',
    source: 'figure',
    fields: {},
  },
  queue_finished: {
    sentence: ({ who }) => msg(str`When ${who} is all done`),
    label: () => msg('Is all done'),
    icon: 'ph:flag-checkered',
    source: 'figure',
    fields: {},
  },
  fell_off: {
    sentence: ({ who }) => msg(str`When ${who} falls off the stage`),
    label: () => msg('Falls off'),
    icon: 'ph:arrow-fat-lines-down',
    source: 'thing',
    fields: {},
  },
  entered_water: {
    sentence: ({ who }) => msg(str`When ${who} goes into the water`),
    label: () => msg('Splashes'),
    icon: 'ph:waves',
    source: 'thing',
    fields: {},
  },
  scene_started: {
    sentence: () => msg('When Play starts'),
    label: () => msg('Play starts'),
    icon: 'ph:play',
    source: 'none',
    fields: {},
  },
  timer: {
    sentence: ({ what = '', repeat }) =>
      repeat ? msg(str`Every ${what}`) : msg(str`After ${what}`),
    label: () => msg('Timer'),
    icon: 'ph:timer',
    source: 'none',
    fields: {
      seconds: { kind: 'seconds', label: () => msg('After how long?'), initial: 3 },
      repeat: { kind: 'toggle', label: () => msg('Again and again?'), optional: true },
    },
  },
  message: {
    sentence: ({ what = '' }) => msg(str`When this message comes: ${what}`),
    label: () => msg('Message'),
    icon: 'ph:envelope-simple-open',
    source: 'none',
    fields: { colour: WHICH_MESSAGE },
  },
  ...BUTTON_TRIGGERS,
  ...GAME_TRIGGERS,
} as const satisfies Record<string, TriggerEntry>;

export type TriggerType = keyof typeof ENTRIES;

export type Trigger<Type extends TriggerType = TriggerType> = {
  [T in Type]: {
    readonly type: T;
    readonly source_id?: number;
    readonly params: Values<(typeof ENTRIES)[T]['fields']>;
  };
}[Type];

export const TRIGGERS: Readonly<Record<TriggerType, TriggerEntry>> = ENTRIES;
export const TRIGGER_TYPES = Object.keys(TRIGGERS) as readonly TriggerType[];
